"""`describe`: the library's values in English, Russian or Polish."""

from collections.abc import Sequence

from stoodno.actions import Action
from stoodno.cards import Card
from stoodno.errors import IllegalActionError, Refusal, SetupError
from stoodno.events import Event
from stoodno.explain.comparison import comparison
from stoodno.explain.rulebook import rulebook
from stoodno.explain.table import move_label, table_text
from stoodno.hosting.setup import read_language, whole_number
from stoodno.rules.house.offers import HouseRule
from stoodno.rules.loader import list_variants
from stoodno.rules.reading.titles import in_language
from stoodno.rules.variant import Variant
from stoodno.text import Language
from stoodno.text.language import card_name, knows, one_line
from stoodno.text.markdown import escape
from stoodno.text.narration import Names, name_action, narrate, option_name, seat_or_you
from stoodno.text.spelling import lexicon
from stoodno.view import View

_Thing = (
    Variant | View | Event | Action | Refusal | IllegalActionError | HouseRule | Card | str | int
)


def describe(
    thing: _Thing,
    lang: str = "en",
    names: Sequence[str] | None = None,
    *,
    markdown: bool = False,
    changes: bool = False,
    variant: Variant | None = None,
    against: Variant | None = None,
    you: int | None = None,
    view: View | None = None,
) -> str:
    """Text for an event, an action, a refusal, a house rule, a card, a suit, a rank or a seat.

    A view gives the table, as its own seat is told it. A variant gives its rulebook; with
    `changes`, what it changes in its parent; and `against` another, where the two differ.

    `lang` is `en`, `ru` or `pl`, `names` has the players' names by seat, and the seat `you` is
    spoken to. With `markdown`, whatever users wrote is escaped. With the game's `variant`, its
    plugins word their own events and actions. A `view` stands for its names, seat and variant, and
    lets an action be named for what it means now.

    The wording is for people, and may improve from one version to the next.
    """
    _check(thing, names, changes, variant, against, view)
    view = thing if isinstance(thing, View) else view
    if view is not None:
        names, variant = names or view.names, variant or view.variant
        you = view.seat if you is None or view is thing else you
    words = read_language(lang, variant._phrases if variant else None)
    if isinstance(thing, Variant) and against is not None:
        return comparison(thing, against, lang, markdown=markdown)
    if isinstance(thing, Variant):
        return rulebook(thing, lang, markdown=markdown, changes=changes)
    seats = Names(names, None if you is None else whole_number(you, "you"))
    text = _text(thing, words, seats, view, variant)
    return "  \n".join(map(escape, text.split("\n"))) if markdown else text


def _check(
    thing: object, names: object, changes: bool, variant: object, against: object, view: object
) -> None:
    if not isinstance(variant, Variant | None):
        raise SetupError(f"`variant` is a Variant, such as `game.variant`, not {variant!r}")
    if not isinstance(view, View | None):
        raise SetupError(f"`view` is a View, such as `game.view(0)`, not {view!r}")
    if against is not None and not (isinstance(against, Variant) and isinstance(thing, Variant)):
        raise SetupError("`against` compares two variants: get each from `load_variant`")
    if against is not None and changes:
        raise SetupError("give `changes` or `against`, not both")
    if names is not None and (isinstance(names, str | bytes) or not isinstance(names, Sequence)):
        raise SetupError("`names` must be a list of names, one a seat")


def _text(
    thing: object, lang: Language, names: Names, view: View | None, variant: Variant | None
) -> str:
    match thing:
        case View():
            return table_text(thing, lang, names)
        case Event():
            return narrate(thing, lang, names)
        case Action():
            return move_label(thing, view, lang, names) if view else name_action(thing, lang, names)
        case IllegalActionError(refusal=refused) | (Refusal() as refused):
            return refused._in(lang.code)
        case HouseRule():
            return in_language(thing._title, lang.code)
        case Card():
            return card_name(lang, thing)
        case int() if not isinstance(thing, bool) and thing >= 0:
            return one_line(seat_or_you(lang, thing, names))
        case str() if _is_of_cards(thing, lang, variant):
            return option_name(lang, thing)
    hint = "; for a rulebook, pass `load_variant(name)`" if isinstance(thing, str) else ""
    raise SetupError(
        f"cannot describe a value of type {type(thing).__name__}: give a variant, a view, an "
        f"event, an action, a refusal, a house rule, a card, a suit, a rank or a seat{hint}"
    )


def _is_of_cards(text: str, lang: Language, variant: Variant | None) -> bool:
    """Whether it is a suit, a rank or a card, as views and actions write them."""
    tables = (variant, *variant.with_players.values()) if variant else ()
    cards = [*lexicon().deck, *(card for rules in tables for card in rules.deck.counts)]
    if any(text in (card.rank, card.suit, str(card)) for card in cards):
        return True
    named = knows(lang, f"suit.{text}") or knows(lang, f"rank.{text}") or text.isdecimal()
    return named and text not in list_variants()
