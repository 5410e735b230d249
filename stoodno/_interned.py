"""A base for values of which only one copy ever exists."""

from threading import Lock
from typing import Any, NoReturn, Self
from weakref import WeakValueDictionary

_living: WeakValueDictionary[tuple[object, ...], Any] = WeakValueDictionary()
_lock = Lock()


class Interned:
    """Equal values are the same object, so comparing and hashing them costs next to nothing."""

    __slots__ = ("__weakref__",)
    __match_args__: tuple[str, ...] = ()

    @classmethod
    def _intern(cls, *values: object) -> Self:
        with _lock:
            found: Self | None = _living.get((cls, *values))
            if found is None:
                found = _living[cls, *values] = object.__new__(cls)
                for field, value in zip(cls.__match_args__, values, strict=True):
                    object.__setattr__(found, field, value)
            return found

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"{type(self).__name__} objects cannot be changed")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError(f"{type(self).__name__} objects cannot be changed")

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return type(self), tuple(getattr(self, field) for field in self.__match_args__)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self}>"
