"""Commands that the user is told to run, written for the shell and the installation at hand."""

import shlex
import subprocess
import sys
from collections.abc import Iterable
from importlib.metadata import requires

from stoodno.text.message import Message


def command_line(words: Iterable[str]) -> str:
    """Quoted for the user's shell. On Windows, cmd.exe knows double quotes alone."""
    if sys.platform != "win32":
        return shlex.join(words)
    special = set("&|<>^(),;=")
    return " ".join(
        f'"{word}"' if special & set(word) else subprocess.list2cmdline([word]) for word in words
    )


def missing_extra(extra: str, module: str | None) -> Message:
    """Names the extra's own packages, as those can be added wherever stoodno came from."""
    listed = (line.partition(";") for line in requires("stoodno") or ())
    marker = f"extra=={extra}"
    packages = [name.strip() for name, _, when in listed if _bare(when) == marker]
    return Message("missing_extra", extra=extra, name=module, packages=command_line(packages))


def _bare(marker: str) -> str:
    return marker.translate(str.maketrans("", "", " '\""))
