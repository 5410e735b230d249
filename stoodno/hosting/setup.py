"""Checking the arguments that start a game or seat a player, and making a first state."""

import secrets
from collections import Counter
from collections.abc import Iterable, Sequence

from stoodno.cards import Card
from stoodno.engine.arguments import as_whole
from stoodno.engine.chance import by_lot, shuffled
from stoodno.engine.log import Log
from stoodno.engine.masks import members
from stoodno.engine.match.deal import deal, set_position
from stoodno.engine.ruleset import Ruleset
from stoodno.engine.state import NOBODY, State
from stoodno.engine.step import make_ready
from stoodno.errors import SetupError
from stoodno.rules.loader import SUFFIXES, built_in
from stoodno.rules.variant import Variant
from stoodno.text.language import Language, Phrases, language
from stoodno.text.spelling import SpellingError, lexicon

CardsGiven = str | Card | Iterable[str | Card]
_MAX_TOTAL = 1_000_000


def whole_number(value: object, name: str) -> int:
    number = as_whole(value)
    if number is None:
        raise SetupError(f"`{name}` must be a whole number, not {value!r}")
    return number


def at_least(minimum: int, value: object, name: str) -> int:
    number = whole_number(value, name)
    if number < minimum:
        raise SetupError(f"`{name}` must be at least {minimum}, not {number}")
    return number


def within(low: int, high: int, value: object, name: str) -> int:
    number = whole_number(value, name)
    if not low <= number <= high:
        raise SetupError(f"`{name}` must be from {low:,} to {high:,}, not {number}")
    return number


def read_seed(seed: object) -> str:
    if seed is None:
        return str(secrets.randbits(128))
    if isinstance(seed, str):
        return seed.encode(errors="backslashreplace").decode()
    return str(whole_number(seed, "seed"))


def read_language(code: str, phrases: Phrases | None = None) -> Language:
    try:
        return language(code, phrases)
    except ValueError as error:
        raise SetupError(str(error)) from None


def as_variant(variant: object) -> Variant:
    if isinstance(variant, Variant):
        if not variant._is_checked:
            raise SetupError("a Variant comes from `load_variant` or `parse_variant`")
        return variant
    if not isinstance(variant, str) or variant.lower().endswith(SUFFIXES):
        raise SetupError(
            f"a variant is a Variant or a built-in name, not {repr(variant)[:60]}: "
            "use `load_variant` for a path or a mapping"
        )
    return built_in(variant)


def read_players(players: object) -> tuple[int, tuple[str, ...] | None]:
    if isinstance(players, (int, str, bytes)) or not isinstance(players, Iterable):
        return whole_number(players, "players"), None
    names = tuple(players)
    if not all(isinstance(name, str) for name in names):
        raise SetupError("`players` is a count or a list of names, and each name is text")
    return len(names), names


def _seat(value: object, name: str, rules: Ruleset) -> int:
    seat = whole_number(value, name)
    if not 0 <= seat < rules.players:
        raise SetupError(f"`{name}` must be a seat from 0 to {rules.players - 1}, not {seat}")
    return seat


def _blank(rules: Ruleset, seed: object, record: bool) -> State:
    state = State(rules)
    state.seed = read_seed(seed)
    state.log = Log() if record else None
    return state


def dealt(variant: Variant, players: int, seed: object, dealer: object, record: bool) -> State:
    state = _blank(variant._ruleset(players), seed, record)
    # The lot is drawn in any case, so that naming the dealer does not change the shuffle.
    chosen = by_lot(state, list(range(players)))
    deal(state, chosen if dealer is None else _seat(dealer, "dealer", state.rules))
    make_ready(state)
    return state


def _kinds(given: object, name: str, rules: Ruleset) -> list[int]:
    if not isinstance(given, Card | Iterable):
        raise SetupError(f"{name}: cards are given as '7H 8C' or as a list, not {given!r}")
    try:
        return [rules.kind_of[card] for card in lexicon(tuple(rules.cards)).cards(given)]
    except SpellingError as error:
        raise SetupError(f"{name}: {error}") from None


def _check_limit(total: int, rules: Ruleset) -> None:
    if rules.limit and total >= rules.limit:
        raise SetupError(f"a score of {total} has reached the limit of {rules.limit} already")


def _totals(scores: object, rules: Ruleset) -> tuple[int, ...]:
    if not isinstance(scores, Sequence) or len(scores) != rules.players:
        raise SetupError(f"`scores` needs one total for each of the {rules.players} seats")
    totals = tuple(whole_number(score, "scores") for score in scores)
    _check_limit(max(totals), rules)
    if any(totals[seat] != totals[team[0]] for team in rules.teams for seat in team):
        raise SetupError("partners share a total, so their `scores` must be the same")
    return totals


def first_total(state: State, score: object) -> int:
    """That of a player who joins."""
    rules, seats = state.rules, members(state.active)
    totals = [state.scores[seat] for seat in seats]
    teams = rules.team_count
    shared = [state.scores[s] for s in seats if teams and s % teams == rules.players % teams]
    if score is None:
        return shared[0] if shared else min(totals) if rules.highest_wins else max(totals)
    total = within(-_MAX_TOTAL, _MAX_TOTAL, score, "score")
    if shared and total != shared[0]:
        raise SetupError(f"partners share a total, so the `score` must be {shared[0]}")
    _check_limit(total, rules)
    return total


def positioned(
    variant: Variant,
    hands: object,
    pile: object,
    stock: object,
    rest: object,
    turn: object,
    scores: object,
    seed: object,
    dealer: object,
) -> State:
    if isinstance(hands, str) or not isinstance(hands, Sequence):
        raise SetupError("`hands` is a list with one entry for each seat")
    rules = variant._ruleset(len(hands))
    held = [_kinds(hand, f"hand {seat}", rules) for seat, hand in enumerate(hands)]
    laid, to_draw = _kinds(pile, "pile", rules), _kinds(stock, "stock", rules)[::-1]
    if [] in held:
        raise SetupError(f"hand {held.index([])} is empty, so the round would be over")
    left = Counter(rules.deck)
    left.subtract(kind for cards in (*held, laid, to_draw) for kind in cards)
    for kind, count in left.items():
        if count < 0:
            copies = rules.deck.count(kind)
            times = "twice" if copies - count == 2 else f"{copies - count} times"
            raise SetupError(f"{rules.cards[kind]} is named {times}, but the deck has {copies}")
    if rest not in ("stock", "pile", "out"):
        raise SetupError(f"`rest` is 'stock', 'pile' or 'out', not {rest!r}")
    if rest == "pile" and not laid:
        raise SetupError("`rest='pile'` needs a top card to put the rest under")

    if dealer is not None and laid:
        raise SetupError("with a `dealer`, the round opens from the stock: leave `pile` empty")

    state = _blank(rules, seed, True)
    if scores is not None:
        state.scores = _totals(scores, rules)
    others = shuffled(state, list(left.elements()))
    laid = others + laid if rest == "pile" else laid
    to_draw = others + to_draw if rest == "stock" else to_draw
    dealt_by = NOBODY if dealer is None else _seat(dealer, "dealer", rules)
    set_position(state, held, laid, to_draw, _seat(turn, "turn", rules), dealt_by)
    make_ready(state)
    return state
