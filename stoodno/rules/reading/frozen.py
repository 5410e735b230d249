"""Lists and dicts that cannot change, for plugins whose parameters have those types.

Lines of effects are shared between games and used as keys, so all that they hold must hash.
"""

from typing import Any, NoReturn


def _refuse(*arguments: Any, **keywords: Any) -> NoReturn:
    raise TypeError("the parameters of a plugin cannot be changed")


class _List(list[Any]):
    append = extend = insert = remove = pop = clear = sort = reverse = _refuse
    __setitem__ = __delitem__ = __iadd__ = __imul__ = _refuse

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(tuple(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return _List, (list(self),)


class _Dict(dict[Any, Any]):
    update = setdefault = pop = popitem = clear = _refuse
    __setitem__ = __delitem__ = __ior__ = _refuse

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[Any, ...]:
        return _Dict, (dict(self),)


def frozen(value: Any) -> Any:
    """An equal value that hashes."""
    if isinstance(value, list):
        return _List(map(frozen, value))
    if isinstance(value, dict):
        return _Dict({key: frozen(item) for key, item in value.items()})
    if type(value) is tuple:
        return tuple(map(frozen, value))
    return frozenset(value) if isinstance(value, set) else value
