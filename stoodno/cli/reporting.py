"""`stoodno simulate`: the progress bar and the table."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from time import monotonic
from typing import Any

from rich import box
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table
from rich.text import Text

from stoodno.cli.loading import load
from stoodno.cli.plot import check_plot, draw_plot
from stoodno.cli.screen import Screen, plain
from stoodno.cli.terminal import write
from stoodno.engine.compiling import COMPILED
from stoodno.lab.report import Cell, caption, columns, legend, sections
from stoodno.lab.simulation import simulate

_Progress = Callable[[int, int], None]
_SETTLED, _LONG = 3, 30  # seconds: after the first, a run's pace is known
_COMPILING = (
    "stoodno: the compiled build would play this about twice as fast. To get it, install "
    "stoodno again with these two environment variables set: "
    "HATCH_BUILD_HOOKS_ENABLE=1 HATCH_BUILD_CLEAN_HOOKS_AFTER=1"
)


def _usual_jobs(matches: int) -> int:
    """Every core, unless starting a process would take longer than its share of the matches."""
    return max(1, min(os.cpu_count() or 1, matches // 50))


def run_simulation(options: Namespace) -> int:
    variants = [load(source, options) for source in options.variants]
    if options.plot is not None:
        check_plot(Path(options.plot))
    with _progress_bar() as progress:
        data = simulate(
            *variants,
            games=options.games,
            players=options.players,
            seed=options.seed,
            bots=options.bots,
            jobs=options.jobs or _usual_jobs(options.games * len(variants)),
            each_rule=options.each_rule,
            progress=progress if COMPILED else _with_advice(progress),
        ).to_dict()
    try:
        if options.json:
            print(json.dumps(data, indent=2))
        else:
            _show(data)
    finally:
        # The picture is wanted even if the table went into `head`.
        if options.plot is not None:
            draw_plot(data, Path(options.plot))
    return 0


def _with_advice(progress: _Progress) -> _Progress:
    """Once a run turns out to be long, it says once how to make it shorter."""
    began, said = monotonic(), False

    def report(done: int, total: int) -> None:
        nonlocal said
        spent = monotonic() - began
        if not said and spent > _SETTLED and spent * total / done > _LONG:
            said = True
            write(_COMPILING, sys.stderr)
        progress(done, total)

    return report


@contextmanager
def _progress_bar() -> Iterator[_Progress]:
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    parts = (*Progress.get_default_columns(), MofNCompleteColumn())
    screen = Screen(stderr=True)
    with Progress(*parts, console=screen, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("Playing", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def _shown(cell: Cell) -> Text:
    mark = cell.mark and f" {cell.mark}"
    return Text.assemble(f"{cell.value:>6} ", (cell.interval, "dim"), (mark, "bold"))


def _table(data: dict[str, Any], part: slice) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    table.add_column(no_wrap=True)
    for heading in columns(data)[part]:
        table.add_column(plain(heading), overflow="fold")
    for title, rows in sections(data):
        table.add_row(plain(title, "bold"))
        for label, cells in rows:
            if any(cell.value != "-" for cell in cells[part]):
                table.add_row(plain(f"  {label}"), *map(_shown, cells[part]))
    return table


def _show(data: dict[str, Any]) -> None:
    screen, start, count = Screen(), 0, len(columns(data))
    screen.print(plain(caption(data)), soft_wrap=True)
    if not screen.is_terminal:
        screen.width = 10_000
    unlimited = screen.options.update_width(10_000)
    # Columns that do not fit side by side go into a further table.
    while start < count:
        for stop in range(count, start, -1):
            table = _table(data, slice(start, stop))
            if screen.measure(table, options=unlimited).maximum <= screen.width:
                break
        screen.print()
        screen.print(table)
        start = stop
    screen.print()
    for line in legend(data):
        screen.print(plain(line, "dim"), soft_wrap=True)
