"""The slow things that a browser can ask for. Users' rules come in by `parse_variant` alone."""

import time
from collections.abc import Callable, Iterable
from typing import Any

from stoodno import (
    Action,
    Game,
    Overview,
    Variant,
    VariantError,
    View,
    make_bot,
    parse_variant,
    simulate,
)
from stoodno.web.refusing import Refused
from stoodno.web.requests import Change
from stoodno.web.workshop import books
from stoodno.web.workshop.editing import changed

_SEARCH_SECONDS = 0.5
_LAB_SECONDS = 8.0  # aimed at: the number of matches is fitted to it
_TRIAL_MATCHES, _FEWEST_MATCHES, _MOST_MATCHES = 4, 10, 1000


class Jobs:
    def __init__(self, plugins: Iterable[Any], progress: Callable[[int, int], object]) -> None:
        self._plugins, self._progress = tuple(plugins), progress

    def _parse(self, text: str) -> Variant:
        return parse_variant(text, plugins=self._plugins)

    def preview(self, text: str, change: Change | None, lang: str) -> dict[str, Any]:
        """A fault in the text is a problem to show. A change that would make one is refused."""
        try:
            text = text if change is None else changed(text, change, self._parse)
            variant = self._parse(text)
        except VariantError as error:
            problems = [books.problem(problem, lang) for problem in error.problems]
            if change is not None:
                raise Refused("bad_rules", problem=problems[0]["text"]) from None
            return {"text": text, "problems": problems}
        shown = {"book": books.book(variant, lang), "form": books.form(variant, lang)}
        warnings = [books.problem(problem, lang) for problem in Overview(variant).warnings]
        return {"text": text, "problems": [], "warnings": warnings} | shown

    def book(self, text: str, lang: str) -> dict[str, Any]:
        return books.book(self._parse(text), lang) | {"text": text}

    def admit(self, text: str, lang: str) -> None:
        """Do all that a table will, so that rules which are too slow for one never reach it."""
        try:
            variant = self._parse(text)
        except VariantError as error:
            first = books.problem(error.problems[0], lang)
            raise Refused("bad_rules", problem=first["text"]) from None
        books.book(variant, lang)
        game = Game(variant, variant.players.max)
        Game.from_json(game.to_json(), plugins=self._plugins)

    def compare(self, text: str) -> dict[str, Any]:
        variant = self._parse(text)
        if variant.parent is None:
            raise Refused("no_parent")
        began = time.monotonic()
        simulate(variant.parent, variant, games=_TRIAL_MATCHES)
        fitting = int(_TRIAL_MATCHES * _LAB_SECONDS / max(time.monotonic() - began, 1e-3))
        games = max(_FEWEST_MATCHES, min(fitting // 10 * 10, _MOST_MATCHES))
        return simulate(variant.parent, variant, games=games, progress=self._progress).to_dict()

    def search(self, view: View) -> Action:
        return make_bot("search", seconds=_SEARCH_SECONDS).choose(view)
