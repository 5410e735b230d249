"""Finding the lines of a plugin that an exception passed through."""

import re
import sys
import sysconfig
import traceback
from pathlib import Path

_FRAME = re.compile(r'^  File "(.+)", line (\d+), in (.+)$', re.MULTILINE)
_LIBRARIES = ("stoodno", "pydantic", "pydantic_core", "yaml", "rich", "matplotlib")


def plugin_frames(error: BaseException) -> list[str]:
    """As `file:line, in function`, the innermost last."""
    # Read from the text, which is all that is left of the traceback of a worker process.
    frames = _FRAME.findall("".join(traceback.format_exception(error)))
    own = (f"{file}:{line}, in {name}" for file, line, name in frames if _is_outside(Path(file)))
    return list(dict.fromkeys(own))


def failure(error: BaseException) -> str:
    """The exception on one line, with the place in the plugin if there is one."""
    place = "".join(f" (at {frame})" for frame in plugin_frames(error)[-1:])
    return f"{type(error).__name__}: {error}{place}"


def _is_outside(file: Path) -> bool:
    if not file.is_absolute():  # frozen or compiled code
        return False
    for name in _LIBRARIES:
        if any(map(file.is_relative_to, getattr(sys.modules.get(name), "__path__", ()))):
            return False
    installed = not {"site-packages", "dist-packages"}.isdisjoint(file.parts)
    return installed or not file.is_relative_to(sysconfig.get_path("stdlib"))
