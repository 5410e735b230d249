"""Writing files for the user, so that a failure never costs them the file that was there."""

import os
import shutil
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from stoodno.errors import SetupError
from stoodno.text.message import Message, file_fault


def write_whole(path: Path, text: str) -> None:
    """As UTF-8. The new file takes the old one's place only once it is complete."""
    if path.exists() and not path.is_file():  # such as /dev/null, which must not be replaced
        path.write_bytes(text.encode())
        return
    path = Path(os.path.realpath(path))
    with TemporaryDirectory(dir=path.parent) as folder:
        (whole := Path(folder, "new")).write_bytes(text.encode())
        if path.exists():
            shutil.copymode(path, whole)
        whole.replace(path)


def write_output(path: Path, text: str) -> None:
    """For `--output`. A shell's `>` may change the encoding, as Windows PowerShell 5.1 does."""
    try:
        write_whole(path, text)
    except OSError as error:
        raise _cannot_write(path, error) from None


def check_writable(path: Path, inputs: Iterable[str | None] = ()) -> None:
    """Fail now, rather than after a long run. The command's own `inputs` are never written over."""
    path_itself = Path(os.path.realpath(path))
    if path_itself in (Path(os.path.realpath(name)) for name in inputs if name) and path.exists():
        raise SetupError(Message("output_is_input", path=path))
    try:
        if not path.exists():
            path_itself.touch()
            path_itself.unlink()
        elif path.is_file() or path.is_dir():  # opening a pipe would end it for its reader
            path.open("ab").close()
    except OSError as error:
        raise _cannot_write(path, error) from None


def _cannot_write(path: Path, error: OSError) -> SetupError:
    return SetupError(Message("cannot_write", path=path, why=file_fault(error)))
