"""Checking the numbers that plugins hand in."""

from operator import index
from typing import Any, SupportsIndex, TypeAlias

# Not `int`: compiled code would refuse or convert a plugin's value before `whole` could see it.
Whole: TypeAlias = SupportsIndex


def as_whole(value: Any) -> int | None:
    """The plain `int` for any integer, NumPy's too. A bool is none."""
    return None if isinstance(value, bool) or not hasattr(value, "__index__") else index(value)


def whole(value: object, what: str) -> int:
    number = value if type(value) is int else as_whole(value)
    if number is None:
        raise TypeError(f"{what} must be a whole number, not {value!r}")
    return number


def amount(number: object, what: str) -> int:
    checked = whole(number, what)
    if not 0 <= checked <= 1000:
        raise ValueError(f"{what} must be from 0 to 1000, not {checked}")
    return checked
