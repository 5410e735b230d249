"""A state as plain data that names cards and seats, and does not depend on the engine's tables."""

from typing import Any

from stoodno.engine.masks import hand_of, kinds_in, mask_of, members
from stoodno.engine.obligations import refit
from stoodno.engine.ruleset import CardRule, Ruleset
from stoodno.engine.secrecy import UNSEEN
from stoodno.engine.state import FOR_FACE, FOR_ORDER, NOBODY, Choice, Demand, Note, Order, State

PHASES = ("turn", "lay_or_pass", "answer", "more", "catch", "stop", "choice", "deal", "over")
_LINES = ("usual", "opener", "none")
_ASKERS = {FOR_ORDER: ":order", FOR_FACE: ":face"}
_HIDDEN = "?"

# The fields that are written as they are, grouped by what they hold.
COUNTS = (
    "shuffles",
    "earlier_steps",
    "round",
    "actions",
    "reshuffles",
    "run",
    "drawn",
    "attack_cards",
    "attack_turns",
)
SWITCHES = ("clockwise", "may_add", "called")
SEATS = ("dealer", "turn", "laid_by", "under_by", "resume_after", "exposed")
SEAT_SETS = ("active", "playing", "passed")
NUMBER_LISTS = ("scores", "penalties", "waits", "winners", "finished")


def to_snapshot(state: State) -> dict[str, Any]:
    rules, order = state.rules, state.order

    def cards(kinds: Any) -> str:
        return " ".join([_HIDDEN if kind == UNSEEN else rules.names[kind] for kind in kinds])

    def held(hand: int) -> str:
        return cards(kinds_in(hand, rules.kinds))

    def line(rule: CardRule) -> list[str] | None:
        return (
            None if rule.kind < 0 else [rules.names[rule.kind], _LINES[rule.index // rules.kinds]]
        )

    data: dict[str, Any] = {"seed": state.seed, "phase": PHASES[state.phase]}
    data |= {key: getattr(state, key) for key in COUNTS + SWITCHES}
    data |= {key: None if getattr(state, key) == NOBODY else getattr(state, key) for key in SEATS}
    data |= {key: members(getattr(state, key)) for key in SEAT_SETS}
    data |= {key: list(getattr(state, key)) for key in NUMBER_LISTS}
    return data | {
        "hands": [held(hand) for hand in state.hands],
        "stock": cards(state.stock[::-1]),
        "pile": cards(state.pile),
        "stock_seen": members(state.stock_seen),
        "known": [held(hand) for hand in state.known],
        "top": line(state.top),
        "under": line(state.under),
        "drawn_card": cards([state.drawn_card]) if state.drawn else _HIDDEN,
        "earlier": cards(state.earlier),
        "finish": cards(state.finish),
        "order": order
        and [order.about, order.option, held(order.replaced_by), members(order.seats)],
        "demands": [[d.seat, held(d.cards), d.draws, d.is_cover] for d in state.demands],
        "choices": [
            [
                choice.seat,
                choice.about,
                rules.options_in(choice.options),
                line(choice.rule),
                _ASKERS.get(choice.asker) or choice.rule.acting[choice.asker].name,
            ]
            for choice in state.choices
        ],
        "notes": [[note.name, note.value, note.for_match, note.public] for note in state.notes],
    }


def from_snapshot(data: dict[str, Any], rules: Ruleset) -> State:
    """The inverse, but for `allowed`. Raises KeyError or ValueError for an unknown name."""
    kind_of = {name: kind for kind, name in enumerate(rules.names)}

    def cards(text: str) -> list[int]:
        return [UNSEEN if name == _HIDDEN else kind_of[name] for name in text.split()]

    def held(text: str) -> int:
        return hand_of(cards(text), rules.kinds)

    def line(named: Any) -> CardRule:
        if named is None:
            return rules.no_card
        return rules.card_rules[_LINES.index(named[1]) * rules.kinds + kind_of[named[0]]]

    def choice(seat: int, about: str, options: list[str], named: Any, asker: str) -> Choice:
        rule = line(named)
        askers = {name: code for code, name in _ASKERS.items()}
        askers |= {effect.name: index for index, effect in enumerate(rule.acting)}
        return Choice(seat, about, rules.choice_mask(options), rule, askers[asker])

    state = State(rules)
    for key in ("seed", *COUNTS, *SWITCHES):
        setattr(state, key, data[key])
    for key in SEATS:
        setattr(state, key, NOBODY if data[key] is None else data[key])
    for key in SEAT_SETS:
        setattr(state, key, mask_of(data[key]))
    for key in NUMBER_LISTS:
        setattr(state, key, tuple(data[key]))
    state.phase = PHASES.index(data["phase"])
    state.hands = [held(hand) for hand in data["hands"]]
    state.stock = cards(data["stock"])[::-1]
    state.pile = cards(data["pile"])
    state.stock_seen = mask_of(data["stock_seen"])
    state.known = tuple(held(hand) for hand in data["known"])
    state.top, state.under = line(data["top"]), line(data["under"])
    (state.drawn_card,) = cards(data["drawn_card"])
    state.earlier, state.finish = tuple(cards(data["earlier"])), tuple(cards(data["finish"]))
    if data["order"]:
        about, option, replaced_by, seats = data["order"]
        state.order = Order(about, option, held(replaced_by), mask_of(seats))
    state.demands = tuple(
        Demand(s, held(c), draws, cover) for s, c, draws, cover in data["demands"]
    )
    state.choices = tuple(choice(*values) for values in data["choices"])
    state.notes = tuple(Note(*values) for values in data["notes"])
    state.reseat()
    refit(state)
    return state
