"""Sums over matches, and the 95% intervals that follow from them.

All sums are integers, so they come out the same in whatever order they are merged.
"""

from dataclasses import dataclass, field
from math import sqrt

Estimate = dict[str, float | None]

_Z = 1.959964
_T_FEW = (12.706, 4.303, 3.182, 2.776)


def _t(freedom: int) -> float:
    """Student's 97.5% quantile: tabled, then by the Cornish-Fisher expansion."""
    if freedom <= len(_T_FEW):
        return _T_FEW[freedom - 1]
    return _Z + 2.3723 / freedom + 2.8225 / freedom**2 + 2.5558 / freedom**3


def _estimate(mean: float | None, low: float | None = None, high: float | None = None) -> Estimate:
    values = {"mean": mean, "low": low, "high": high}
    return {key: None if v is None else round(v, 6) + 0.0 for key, v in values.items()}


@dataclass(slots=True)
class Ratio:
    """Σx / Σy, with one (x, y) a match: rounds of one match are not independent samples."""

    n: int = 0
    x: int = 0
    y: int = 0
    xx: int = 0
    xy: int = 0
    yy: int = 0

    def add(self, x: int, y: int) -> None:
        self.merge(Ratio(1, x, y, x * x, x * y, y * y))

    def merge(self, other: "Ratio") -> None:
        self.n += other.n
        self.x += other.x
        self.y += other.y
        self.xx += other.xx
        self.xy += other.xy
        self.yy += other.yy

    def _variance(self) -> float:
        """Of the ratio, by the delta method."""
        residuals = self.xx * self.y**2 - 2 * self.xy * self.x * self.y + self.yy * self.x**2
        return self.n * residuals / ((self.n - 1) * self.y**4)

    def mean(self) -> Estimate:
        """For a quantity of either sign."""
        if not self.y or self.n < 2:
            return _estimate(self.x / self.y if self.y else None)
        mean, margin = self.x / self.y, _t(self.n - 1) * sqrt(self._variance())
        return _estimate(mean, mean - margin, mean + margin)

    def rate(self) -> Estimate:
        """For a count. One that stayed at 0 gets the rule of three, not a certain zero."""
        if self.y and self.n > 1 and not self.x:
            return _estimate(0, 0, 3 / self.n)
        estimate = self.mean()
        return estimate | {"low": estimate["low"] and max(0.0, estimate["low"])}

    def share(self, less: float = 0) -> Estimate:
        """For a part of a whole: Wilson's interval, at the effective size of the sample."""
        if not self.y or self.n < 2:
            return _estimate(self.x / self.y - less if self.y else None)
        share, variance = self.x / self.y, self._variance()
        size = share * (1 - share) / variance if variance else self.n
        pull = _Z**2 / size
        middle = (share + pull / 2) / (1 + pull)
        margin = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
        return _estimate(share - less, middle - margin - less, middle + margin - less)


@dataclass
class Tally:
    """What some matches of one variant add up to. Its size does not grow with their number."""

    ratios: dict[str, Ratio] = field(default_factory=dict)
    largest: dict[str, int] = field(default_factory=dict)

    def __getitem__(self, key: str) -> Ratio:
        return self.ratios.setdefault(key, Ratio())

    def reach(self, key: str, value: int) -> None:
        self.largest[key] = max(self.largest.get(key, 0), value)

    def merge(self, other: "Tally") -> None:
        for key, ratio in other.ratios.items():
            self[key].merge(ratio)
        for key, value in other.largest.items():
            self.reach(key, value)
