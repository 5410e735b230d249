"""Playing a variant's worked examples through."""

from collections.abc import Iterator
from typing import Any

from stoodno.errors import IllegalActionError, Problem, SetupError
from stoodno.game import Game
from stoodno.rules.reading.examples import Example
from stoodno.rules.reading.shapes import Draft
from stoodno.rules.variant import Variant
from stoodno.text.spelling import SpellingError, lexicon, quoted


def example_problems(variant: Variant) -> list[Problem]:
    return [
        problem
        for example, draft in variant._origin.examples
        for problem in _play_through(variant, example, draft)
    ]


def _start(variant: Variant, example: Example) -> Game:
    if example.players is not None:
        return Game(variant, example.players, seed=example.seed, dealer=example.dealer or 0)
    keys = ("hands", "stock", "rest", "turn", "dealer", "scores", "seed")
    return Game.from_position(
        variant, pile=example.pile or "", **{key: getattr(example, key) for key in keys}
    )


def _play_through(variant: Variant, example: Example, draft: Draft) -> Iterator[Problem]:
    title = f"example {quoted(example.name)}"
    try:
        game = _start(variant, example)
    except SetupError as error:
        yield draft.place.problem("example_failed", f"{title}: {error}")
        return
    for number, (seat, move) in enumerate(example.moves):
        try:
            game.apply(move) if seat is None else game.apply(move, seat)
        except IllegalActionError as error:
            legal = _shown([str(action) for action in game.legal_actions()])
            yield (
                draft.value["moves"]
                .value[number]
                .place.problem(
                    "example_failed",
                    f"{title}: {quoted(move)} is refused: {error} "
                    f"Seat {game.current_player} is to move, with {legal}",
                )
            )
            return
    for key, written in draft.value["expect"].value.items():
        try:
            expected, actual = _compared(game, key, getattr(example.expect, key))
        except SpellingError as error:
            yield written.place.problem("example_failed", f"{title}: {error}")
            continue
        if expected != actual:
            message = f"{title}: `{key}` should be {_shown(expected)}, but is {_shown(actual)}"
            yield written.place.problem("example_failed", message + _unfinished(game))


def _unfinished(game: Game) -> str:
    """A play that still lacks its `pass` or `choose` is the usual slip."""
    waiting = game.view(None).waiting
    if waiting is None or waiting.reason not in ("more", "choice"):
        return ""
    legal = _shown([str(action) for action in game.legal_actions()[:8]])
    return f"; the play is not over, as seat {waiting.seat} still has {legal}"


def _compared(game: Game, key: str, expected: Any) -> tuple[Any, Any]:
    """What was expected and what is so, in one form."""
    rules = game._state.rules
    words = lexicon(tuple(rules.cards))

    def hand(cards: Any) -> str:
        return " ".join(map(str, sorted(words.cards(cards), key=rules.kind_of.__getitem__)))

    if key == "turn":
        return expected, game.current_player
    if key == "legal":
        moves = [str(words.action(text, rules.options) or text) for text in expected or ()]
        return sorted(moves), sorted(map(str, game.legal_actions()))
    if key == "hands":
        held, seats = dict(enumerate(game.hands)), expected or {}
        return {s: hand(seats[s]) for s in seats}, {s: hand(held[s]) for s in seats if s in held}
    if key == "hand_sizes":
        return expected, tuple(map(len, game.hands))
    if key == "pile":
        return " ".join(map(str, words.cards(expected))), " ".join(map(str, game.pile))
    if key == "places":
        return tuple(tuple(sorted(group)) for group in expected or ()), game.places
    if key == "dealer":
        return (
            expected,
            game.current_player if game.round_over and not game.is_over else game.dealer,
        )
    if key == "direction":
        return expected, "clockwise" if game.view(None).clockwise else "anticlockwise"
    if key == "round_over":
        return bool(expected), game.round_over
    if key in ("active", "winners"):
        return tuple(sorted(expected or ())), getattr(game, key)
    return expected, getattr(game, key)


def _shown(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{seat}: {_shown(cards)}" for seat, cards in value.items()) + "}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(str, value))}]"
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    return str(value) or '""'
