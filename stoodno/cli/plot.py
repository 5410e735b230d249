"""`--plot`: a report as a picture. matplotlib is imported only when one is asked for."""

import warnings
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from textwrap import shorten
from typing import Any, NamedTuple

from stoodno.cli.files import check_writable
from stoodno.errors import SetupError
from stoodno.hosting.installation import missing_extra
from stoodno.lab.report import caption, rule_rows
from stoodno.lab.tally import Estimate
from stoodno.text.message import Message
from stoodno.text.spelling import one_line

# Each row has a label, and an estimate or None for each variant.
_Rows = Sequence[tuple[str, Sequence[Estimate | None]]]
_MARKERS = "osD^v"


class _Measure(NamedTuple):
    key: str
    title: str
    scale: int = 1
    mark: float | None = None
    dull: int | None = None  # where every variant has this, the panel is left out


_MEASURES = (
    _Measure("minutes_per_match", "Minutes a match, roughly"),
    _Measure("actions_per_match", "Actions a match"),
    _Measure("rounds_per_match", "Rounds a match", dull=1),
    _Measure("actions_per_round", "Actions a round"),
    _Measure("skill_edge", "Skill edge, % points", 100, 0),
    _Measure("dealer_edge", "Dealer's edge, % points", 100, 0),
    _Measure("blocked_rounds", "Blocked rounds, %", 100, dull=0),
)


def check_plot(path: Path) -> None:
    """Fail now, rather than after a long run."""
    if path.suffix.lower() != ".png":
        raise SetupError(Message("plot_suffix", path=path))
    try:
        import_module("matplotlib")
    except ImportError:
        raise SetupError(missing_extra("plot", "matplotlib")) from None
    check_writable(path)


def _label(text: str) -> str:
    text = one_line(text)
    return text if len(text) <= 40 else f"{text[:39]}…"


def _panel(axes: Any, title: str, rows: _Rows, scale: int = 1, mark: float | None = None) -> None:
    for row, (_, estimates) in enumerate(rows):
        if row % 2:
            axes.axhspan(row - 0.5, row + 0.5, color="0.95", zorder=0)
        for place, found in enumerate(estimates):
            if found is None or found["mean"] is None:
                continue
            y = row + 0.8 * ((place + 0.5) / len(estimates) - 0.5)
            colour = f"C{place % 10}"
            if found["low"] is not None and found["high"] is not None:
                axes.plot([found["low"] * scale, found["high"] * scale], [y, y], color=colour)
            axes.plot(found["mean"] * scale, y, _marker(place), color=colour, clip_on=False)
    if mark is None:
        axes.set_xlim(0, axes.get_xlim()[1] * 1.05)
    else:
        axes.axvline(mark, color="0.4", linestyle=":", zorder=1)
    axes.set_yticks(range(len(rows)), [_label(label) for label, _ in rows])
    axes.set_ylim(max(len(rows), 1) - 0.5, -0.5)
    axes.tick_params(axis="y", length=0)
    axes.grid(axis="x", color="0.88")
    axes.spines[["top", "right", "left"]].set_visible(False)
    axes.set_title(title, loc="left", fontweight="bold", fontsize=10)


def _marker(place: int) -> str:
    return _MARKERS[(place + place // 10) % len(_MARKERS)]


def _measures(variants: list[dict[str, Any]]) -> list[_Measure]:
    """Those that have something to show."""
    shown = {
        one.key: one
        for one in _MEASURES
        if any(variant[one.key]["mean"] not in (None, one.dull) for variant in variants)
    }
    if "rounds_per_match" not in shown:  # then a match is a round
        shown.pop("actions_per_match", None)
    return [*shown.values()]


def _draw_side_by_side(figure: Any, data: dict[str, Any]) -> None:
    variants, players = data["variants"], data["players"]
    wins = [(f"seat {s}", [v["wins_by_seat"][s] for v in variants]) for s in range(players)]
    if len(bots := dict.fromkeys(data["bots"])) > 1:
        wins += [(bot, [v["wins_by_bot"][bot] for v in variants]) for bot in bots]
    measures, rules = _measures(variants), rule_rows(data)
    row_height = 0.16 + 0.07 * len(variants)
    height = 1.5 + (0.6 + row_height) * len(measures) + row_height * len(wins)
    figure.set_size_inches(11 if rules else 8, min(max(height, 1.5 + row_height * len(rules)), 100))
    left, *right = figure.add_gridspec(1, 2 if rules else 1)
    grid = left.subgridspec(len(measures) + 1, 1, height_ratios=[1] * len(measures) + [len(wins)])
    *axes, last = map(figure.add_subplot, grid)
    for one, (key, title, scale, mark, _) in zip(axes, measures, strict=True):
        _panel(one, title, [("", [variant[key] for variant in variants])], scale, mark)
    _panel(last, "Matches won, %", wins, 100, 100 / players)
    if rules:
        _panel(figure.add_subplot(*right), "Times that a rule fires in a round", rules)

    keys = [last.plot([], [], _marker(n), color=f"C{n % 10}")[0] for n in range(len(variants))]
    names = [
        f"{_label(v['name'])} (largest hand {v['largest_hand']}, attack {v['largest_attack']})"
        for v in variants
    ]
    # Given to `legend`, a name that starts with an underscore would be left out.
    legend = figure.legend(keys, ["-"] * len(keys), loc="outside lower center", ncols=2)
    legend.set_frame_on(False)
    for text, name in zip(legend.get_texts(), names, strict=True):
        text.set_text(name)


def _draw_each_rule(figure: Any, data: dict[str, Any]) -> None:
    """A row for each rule, by the length of a match, against a band for the game as it is."""
    usual, *changed = data["variants"]
    variants = [usual, *sorted(changed, key=lambda one: one["minutes_per_match"]["mean"])]
    measures = [one for one in _measures(variants) if one.key != "actions_per_match"]
    figure.set_size_inches(2.5 + 2.3 * len(measures), min(1.6 + 0.24 * len(variants), 100))
    panels = figure.subplots(1, len(measures), squeeze=False)[0]
    for axes, (key, title, scale, _, _) in zip(panels, measures, strict=True):
        rows = [(one["name"] if axes is panels[0] else "", [one[key]]) for one in variants]
        mean, low, high = (scale * (usual[key][end] or 0) for end in ("mean", "low", "high"))
        if usual[key]["low"] is not None:
            axes.axvspan(low, high, color="C1", alpha=0.2, linewidth=0)
        _panel(axes, title, rows, scale, mean)
    figure.supxlabel(
        "The band is the game as it is; + switches a rule on, and - switches it off.", fontsize=10
    )


def draw_plot(data: dict[str, Any], path: Path) -> None:
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    settings = {"text.parse_math": False, "text.usetex": False, "lines.markersize": 5}
    with rc_context(settings), warnings.catch_warnings():  # type: ignore[arg-type, unused-ignore]
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure = Figure(layout="constrained")
        (_draw_each_rule if "each_rule" in data else _draw_side_by_side)(figure, data)
        figure.suptitle(shorten(caption(data), 120))
        figure.savefig(path, format="png", dpi=110)
