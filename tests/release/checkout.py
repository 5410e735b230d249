"""The released version, taken from git history, and running a script on it."""

import io
import os
import subprocess
import sys
import tarfile
from pathlib import Path

RELEASE = "7a7ce63"
TESTS = Path(__file__).parents[1]


def _git(*arguments):
    return subprocess.run(["git", "-C", TESTS.parent, *arguments], capture_output=True)


def is_in_history():
    """False in a shallow clone, or in a copy without git."""
    try:
        return _git("cat-file", "-e", f"{RELEASE}^{{commit}}").returncode == 0
    except FileNotFoundError:
        return False


def unpack(folder):
    if not is_in_history():
        raise SystemExit(f"the release {RELEASE} is not in this clone: run `git fetch --unshallow`")
    with tarfile.open(fileobj=io.BytesIO(_git("archive", RELEASE).stdout)) as archive:
        archive.extraction_filter = getattr(tarfile, "data_filter", None)
        archive.extractall(folder)
    return Path(folder)


def start(folder, module, *arguments):
    """Run a module of `tests/` in a process that imports stoodno from `folder`."""
    return subprocess.Popen(
        [sys.executable, "-m", module, *map(str, arguments)],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (folder, TESTS)))},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    )
