"""What the compiled build needs, and the plain one does without."""

from typing import Any, Final

COMPILED: Final = not __file__.endswith(".py")

try:
    from mypy_extensions import mypyc_attr
except ImportError:  # only the compiler needs it

    def mypyc_attr(*attrs: str, **options: object) -> Any:  # type: ignore[misc]
        return lambda cls: cls


__all__ = ["COMPILED", "mypyc_attr"]
