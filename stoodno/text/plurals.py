"""CLDR's plural rules, for whole numbers."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

CATEGORIES = ("zero", "one", "two", "few", "many")  # and `other`, for whatever is left
_RELATION = re.compile(
    r"([nivwftce])(?: *(?:%|mod) *([1-9]\d*))? *(!=|=|is not|is|not in|in|not within|within)"
    r" *(\d+(?:\.\.\d+)?(?: *, *\d+(?:\.\.\d+)?)*)"
)


class _Relation(NamedTuple):
    is_of_size: bool  # the other operands are about fractions, and are 0
    modulus: int
    is_negated: bool
    spans: tuple[range, ...]

    def holds(self, size: int) -> bool:
        operand = size if self.is_of_size else 0
        operand = operand % self.modulus if self.modulus else operand
        return any(operand in span for span in self.spans) != self.is_negated


def _relation(text: str) -> _Relation:
    found = _RELATION.fullmatch(text.strip())
    if found is None:
        raise ValueError(text)
    operand, modulus, sign, numbers = found.groups()
    ends = [span.split("..") for span in numbers.split(",")]
    spans = tuple(range(int(span[0]), int(span[-1]) + 1) for span in ends)
    return _Relation(operand in "ni", int(modulus or 0), sign == "!=" or "not" in sign, spans)


class PluralRule:
    """Raises ValueError, with the part that it cannot read."""

    def __init__(self, rules: Mapping[str, str]) -> None:
        if unknown := set(rules).difference(CATEGORIES, ["other"]):
            raise ValueError(min(unknown))
        self.categories = tuple(name for name in CATEGORIES if name in rules)
        self._tests = [
            [list(map(_relation, both.split(" and "))) for both in either.split(" or ")]
            for either in (rules[name].partition("@")[0] for name in self.categories)
        ]
        self.place = lru_cache(maxsize=256)(self._place)

    def _place(self, number: int) -> int:
        """That of its category among this rule's, or -1 for `other`."""
        for place, either in enumerate(self._tests):
            if any(all(relation.holds(abs(number)) for relation in both) for both in either):
                return place
        return -1
