"""`describe`: the library's values in English, Russian or Polish."""

from collections.abc import Sequence

from stoodno.actions import Action
from stoodno.cards import Card
from stoodno.errors import IllegalActionError, Refusal, SetupError
from stoodno.events import Event
from stoodno.explain.comparison import comparison
from stoodno.explain.rulebook import rulebook
from stoodno.rules.house.offers import HouseRule
from stoodno.rules.reading.titles import in_language
from stoodno.rules.variant import Variant
from stoodno.text import language
from stoodno.text.language import card_name
from stoodno.text.markdown import escape
from stoodno.text.narration import name_action, narrate


def describe(
    thing: Variant | HouseRule | Event | Action | Refusal | IllegalActionError | Card,
    lang: str = "en",
    names: Sequence[str] | None = None,
    *,
    markdown: bool = False,
    changes: bool = False,
    variant: Variant | None = None,
    against: Variant | None = None,
) -> str:
    """Text for an event, `view.waiting`, an action, a refusal, a card, a house rule or a variant.

    A variant gives its rulebook or, `against` another, the rules in which the two differ.
    `lang` is `en`, `ru` or `pl`, and `names` has the players' names by seat. With `markdown`,
    whatever users wrote is escaped. `changes` keeps only what a variant changes in its parent.
    With the game's `variant`, its plugins word their own events and actions.
    The wording is for people, and may improve from one version to the next.
    """
    if not isinstance(variant, Variant | None):
        raise SetupError(f"`variant` is a Variant, such as `game.variant`, not {variant!r}")
    if against is not None and not (isinstance(against, Variant) and isinstance(thing, Variant)):
        raise SetupError("`against` compares two variants: get each from `load_variant`")
    if against is not None and changes:
        raise SetupError("give `changes` or `against`, not both")
    try:
        words = language(lang, variant._phrases if variant else None)
    except ValueError as error:
        raise SetupError(str(error)) from None
    if names is not None and (isinstance(names, str | bytes) or not isinstance(names, Sequence)):
        raise SetupError("`names` must be a list of names, one a seat")
    if isinstance(thing, Variant) and against is not None:
        return comparison(thing, against, lang, markdown=markdown)
    if isinstance(thing, Variant):
        return rulebook(thing, lang, markdown=markdown, changes=changes)
    if isinstance(thing, IllegalActionError):
        thing = thing.refusal
    if isinstance(thing, Event):
        text = narrate(thing, words, names)
    elif isinstance(thing, Action):
        text = name_action(thing, words, names)
    elif isinstance(thing, Refusal):
        text = thing._in(lang)
    elif isinstance(thing, Card):
        text = card_name(words, thing)
    elif isinstance(thing, HouseRule):
        text = in_language(thing._title, lang)
    else:
        hint = "; for a rulebook, pass `load_variant(name)`" if isinstance(thing, str) else ""
        raise SetupError(
            f"cannot describe a value of type {type(thing).__name__}: "
            f"give a variant, a house rule, an event, an action, a refusal or a card{hint}"
        )
    return escape(text) if markdown else text
