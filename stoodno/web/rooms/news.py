"""What each browser at a table is sent: those parts of its picture that have changed."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from stoodno.web.rooms.match import Match
from stoodno.web.rooms.people import Visitor
from stoodno.web.rooms.room import Room
from stoodno.web.rooms.telling import Moment

_EVENTS_TOLD_AGAIN = 200  # to a browser that comes in the middle of a round


def news(room: Room, now: float) -> Iterator[tuple[Visitor, dict[str, Any]]]:
    shared, match = _for_all(room, now), room.match
    moment = match and Moment(match.game, match.public, match.prompts)
    for visitor in room.people.visitors:
        told, person = visitor.told, visitor.person
        me, seat = (person.id, person.seat) if person else (None, None)
        parts: dict[str, Any] = shared | {"me": me, "clock": _clock(room, seat)}
        fresh = {key: part for key, part in parts.items() if key not in told or told[key] != part}
        told |= fresh
        if clock := fresh.get("clock"):
            fresh["clock"] = clock | {"left": max(0, round(clock["left"] - now, 2))}
        if match and moment:
            fresh |= _of_game(match, moment, (room.matches, seat, visitor.lang), told)
        elif told.pop("telling", None) or "me" in fresh:
            fresh["view"] = None
        if fresh:
            yield visitor, {"type": "table"} | fresh


def _for_all(room: Room, now: float) -> dict[str, Any]:
    host, ready = room.people.host(now), room.pacer.ready if room.pacer else ()
    sizes = room.rules.variant.players
    return {
        "rules": {"version": room.rule_changes, "min": sizes.min, "max": sizes.max},
        "options": vars(room.options),
        "players": [
            {
                "id": person.id,
                "name": person.name,
                "level": person.level,
                "seat": person.seat,
                "host": person is host,
                "away": person.gone_since is not None,
                "stood_in": room.options.stand_in and person.is_gone(now),
                "ready": person.id in ready,
            }
            for person in room.people.players
        ],
        "watchers": len(room.people.of(None)),
        "sheet": room.match.sheet if room.match else [],
    }


def _clock(room: Room, seat: int | None) -> dict[str, Any] | None:
    """What is running out. That a move is forced is told to its own seat alone."""
    plan, pacer, timer = room.plan, room.pacer, room.options.timer
    if not (pacer and room.match and room.is_playing and room.people.are_attending()):
        return None
    if plan and (plan.kind == "deal" or (plan.kind == "forced" and plan.seat == seat)):
        return {"kind": plan.kind, "left": plan.at}
    mover = room.match.game.current_player
    if timer and any(person.seat == mover for person in room.people.humans()):
        return {"kind": "turn", "left": pacer.turn_began + timer}
    return None


def _of_game(
    match: Match, moment: Moment, telling_to: tuple[int, int | None, str], told: dict[str, Any]
) -> dict[str, Any]:
    _, seat, lang = telling_to
    afresh, last = told.get("telling") != telling_to, match.marks[-1]
    if not afresh and told["since"] == last:
        return {}
    since = max(match.round_mark, last - _EVENTS_TOLD_AGAIN) if afresh else told["since"]
    told |= {"telling": telling_to, "since": last}
    return {
        "view": moment.table(seat, lang),
        "events": moment.story(partial(match.game.events, seat), since, seat, lang),
        "afresh": afresh,
    }
