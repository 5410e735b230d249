"""Ctrl-C while the command is still importing the library ends it quietly, as it would later.

The package imports this first. A program that only imports the package is left alone.
"""

import os
import signal
import sys
from contextlib import suppress


def _is_the_command() -> bool:
    program = sys.argv[0] if getattr(sys, "argv", None) else ""
    if program == "-m":  # Python has yet to put the module's file there
        return sys.orig_argv[-len(sys.argv)] in ("stoodno", "-mstoodno")
    return os.path.basename(program) in ("stoodno", "stoodno.exe")


def _end(*_: object) -> None:
    os._exit(130)  # an exception would be wrapped by whichever extension is loading


def has_started() -> None:
    """From here on, Ctrl-C raises as usual."""
    if signal.getsignal(signal.SIGINT) is _end:
        signal.signal(signal.SIGINT, signal.default_int_handler)


if _is_the_command() and signal.getsignal(signal.SIGINT) is signal.default_int_handler:
    with suppress(ValueError):  # on any thread but the main one
        signal.signal(signal.SIGINT, _end)
