"""A game's moves and events in a save."""

from dataclasses import fields, replace
from functools import cache
from typing import Any, get_args, get_type_hints

from pydantic import TypeAdapter

from stoodno.actions import Action
from stoodno.cards import Card
from stoodno.engine.log import Log
from stoodno.engine.ruleset import Ruleset
from stoodno.engine.step import RESIGN, SEATS, unpacked
from stoodno.events import _KINDS, Event, hides_cards
from stoodno.rules.variant import Variant
from stoodno.steps import Kind, Step


def write_move(move: int | Step, rules: Ruleset) -> str | dict[str, Any]:
    step = unpacked(move, rules)
    if step.kind in ("action", "resign"):
        return f"{step.seat} {step.action or 'resign'}"
    return {key: value for key, value in step.to_dict().items() if value not in (None, [])}


def read_log(history: dict[str, Any], first: Ruleset, last: Ruleset, variant: Variant) -> Log:
    """Raises KeyError, TypeError or ValueError for a move or an event that cannot be."""
    # Joining may have changed the deck, and with it what can be laid and chosen.
    sizes = {id(variant.for_players(size)): size for size in range(first.size, last.size + 1)}
    tables = [last] if first is last else [last.resized(last.players, n) for n in sizes.values()]
    cards = {str(card): card for rules in tables for card in rules.cards}
    actions = {str(action): action for rules in tables for action in rules.actions}
    seats = {str(seat): seat for seat in range(last.players)}
    log = Log()
    for move in history["moves"]:
        if not isinstance(move, str):
            log.moves.append(_step(move, actions, last.players))
            continue
        seat, _, text = move.partition(" ")
        if first is last:  # packed, as a long match takes much less memory so
            code = RESIGN if text == "resign" else last.codes[text]
            log.moves.append(code * SEATS + seats[seat])
        elif text == "resign":
            log.moves.append(Step("resign", seats[seat]))
        else:
            log.moves.append(Step("action", seats[seat], (actions[text],)))
    for kind, *values in history["events"]:
        event = _event(kind, values, cards)
        if hides_cards(event):
            log.add_secret(replace(event, cards=None), event)
        else:
            log.events.append(event)
    return log


def _step(data: Any, actions: dict[str, Action], players: int) -> Step:
    step = Step(
        **{**data, "actions": tuple(actions[text] for text in dict(data).get("actions", ()))}
    )
    numbers = step.score, step.cards, step.points, 0 if step.kind == "end_round" else step.seat
    if (
        step.kind not in get_args(Kind)
        or step.kind in ("action", "resign")
        or any(type(number) is not int for number in numbers)
        or not 0 <= (step.seat or 0) < players
        or not isinstance(step.name, str | None)
    ):
        raise ValueError(data)
    return step


@cache
def _event_fields(kind: str) -> tuple[list[bool], TypeAdapter[Any]]:
    """Which of an event's fields hold cards, and a check of all their types."""
    hints = get_type_hints(_KINDS[kind])
    types = tuple(hints[field.name] for field in fields(_KINDS[kind]))
    row: Any = tuple
    checker = TypeAdapter(row[types], config={"arbitrary_types_allowed": True})
    return [Card.__name__ in str(hint) for hint in types], checker


def _event(kind: str, values: list[Any], cards: dict[str, Card]) -> Event:
    def as_cards(value: Any) -> Any:
        return (
            [as_cards(item) for item in value] if isinstance(value, list | tuple) else cards[value]
        )

    hold_cards, checker = _event_fields(kind)
    # A field that was added later stands last, and has a default for the saves that lack it.
    values = values + [field.default for field in fields(_KINDS[kind])[len(values) :]]
    row = [as_cards(v) if held else v for v, held in zip(values, hold_cards, strict=True)]
    return _KINDS[kind](*checker.validate_python(row))
