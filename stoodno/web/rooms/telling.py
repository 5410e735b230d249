"""A game as a browser is told it. All but the replay comes from one seat's view and events."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from stoodno import Event, Language, View, describe, events, make_bot
from stoodno.web.refusing import Refused
from stoodno.web.rooms.match import Match

_PILE_SHOWN = 4
_UNSAID = ("waiting", "acted", "exposure_ended")


def table(view: View, lang: str) -> dict[str, Any]:
    told, waiting = view.to_dict(), view.waiting
    told["pile"] = told["pile"][-_PILE_SHOWN:]
    told["labels"] = [describe(action, lang, view=view) for action in view.legal_actions]
    told["prompt"] = describe(waiting or events.MatchEnded(view.winners), lang, view=view)
    return told


def story(happened: Sequence[Event], view: View, lang: str) -> list[dict[str, Any]]:
    """Each event with its sentence. Dealt cards are only shown moving."""
    return [
        event.to_dict() | {"text": _sentence(event, view, lang)}
        for event in happened
        if event.kind not in _UNSAID
    ]


def _sentence(event: Event, view: View, lang: str) -> str:
    if isinstance(event, events.Drew) and event.reason == "deal":
        return ""
    if isinstance(event, events.RoundEnded):  # the page lays the hands out as cards
        event = replace(event, hands=((),) * len(event.hands))
    return describe(event, lang, view=view)


def hint(view: View, lang: str) -> dict[str, Any]:
    bot: Any = make_bot("heuristic", seed=view.step)
    action, say = None, Language(lang).say
    if view.legal_actions and view.waiting and not view.round_over:
        action = bot.choose(view) if view.waiting.seat == view.seat else bot.interject(view)
    if action is None:
        return {"action": None, "text": say("play.no_hint")}
    return {"action": str(action), "text": say("play.hint", move=describe(action, lang, view=view))}


def replay(match: Match, step: int, lang: str) -> dict[str, Any]:
    """One moment with every hand open, and so only of a match that is over."""
    if not match.game.is_over:
        raise Refused("not_over")
    step = min(step, match.steps)
    moment = match.game.after(step)
    view = moment.view(None)
    return {
        "step": step,
        "steps": match.steps,
        "view": table(view, lang),
        "hands": [list(map(str, hand)) for hand in moment.hands],
        "events": story(moment.full_events(match.marks[step - 1] if step else 0), view, lang),
    }
