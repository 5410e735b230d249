"""A language: its catalogue of messages, and the grammar to fill them in."""

import re
from collections.abc import Iterable, Mapping, Set
from string import Formatter

from stoodno.cards import RANKS, SUITS, Card, Selector, ranks_of, suits_of, summarise
from stoodno.text.languages import en, pl, ru

CATALOGUES = {"en": en.MESSAGES, "ru": ru.MESSAGES, "pl": pl.MESSAGES}
LANGUAGES = tuple(CATALOGUES)

Phrases = Mapping[str, Mapping[str, str]]  # templates by key, and then by language

_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
_COLOUR_SUITS = ("red", "yellow", "green", "blue")
_USUAL_DECK = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)
# Line breaks, terminal escapes, overrides of direction and halves of characters.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


class You(str):
    """The name of the player who is being spoken to."""


class Language:
    """The language that a plugin's `describe` writes in.

    In a template, `{name}` is a value: a `Card` reads as 7♠, a set of cards as by `cards`, and a
    list item by item. `{n:# card|# cards}` picks the form for the number `n`, which stands in for
    `#`. Russian and Polish take three forms, as for 1, 2 and 5; an extra first form that begins
    with `=` is for exactly 1. `{x:suit}` names a suit, `{x:rank}` a rank and `{x:ranks}` or
    `{x:suits}` those of some cards. `CardValues` read as cards with their points or, with
    `:changes` or `:factor`, with what they add or multiply by. `{seat:# draws/You draw}` has one
    form for a player who is named by `#`, and one for the player who is spoken to. A value is never
    read as a template.
    """

    __slots__ = ("_code", "_deck", "_phrases")

    def __init__(self, code: str) -> None:
        if code not in LANGUAGES:
            raise ValueError(f"there is no language {code!r}: choose {', '.join(LANGUAGES)}")
        self._code = code
        self._deck: tuple[Card, ...] = ()
        self._phrases: Phrases = {}

    @property
    def code(self) -> str:
        """`en`, `ru` or `pl`. Later versions may add more."""
        return self._code

    def say(self, key: str, /, **values: object) -> str:
        """One of the library's own messages."""
        if key in self._phrases:
            return self._in_own_words(self._phrases[key], values)
        return _fill(self, CATALOGUES[self._code][key], values)

    def pick(
        self, /, *, en: str, ru: str | None = None, pl: str | None = None, **values: object
    ) -> str:
        """Fill in the template for this language or, if there is none, the English one."""
        given = {"en": en, "ru": ru, "pl": pl}
        return self._in_own_words(
            {k: text for k, text in given.items() if text is not None}, values
        )

    def _in_own_words(self, templates: Mapping[str, str], values: Mapping[str, object]) -> str:
        if self._code in templates:
            return _fill(self, templates[self._code], values)
        return _fill(for_deck(Language("en"), self._deck), templates["en"], values)

    def cards(self, cards: Iterable[Card]) -> str:
        """Name a group of cards in few words, in the nominative: `sevens, K♠`."""
        group = set(cards)
        deck = self._deck or _USUAL_DECK
        strangers = sorted(group.difference(deck), key=str)
        names = _group_names(self, group.intersection(deck), deck)
        names += [card_name(self, card) for card in strangers]
        return ", ".join(names) or self.say("cards.none")

    def __repr__(self) -> str:
        return f"Language({self._code!r})"


def language(code: str, phrases: Phrases | None = None) -> Language:
    """With `phrases`, it knows some plugins' words too."""
    lang = Language(code)
    lang._phrases = phrases or {}
    return lang


def for_deck(lang: Language, deck: Iterable[Card]) -> Language:
    """The same language, knowing which cards make up a whole rank or suit."""
    bound = language(lang.code, lang._phrases)
    bound._deck = tuple(deck)
    return bound


def knows(lang: Language, key: str) -> bool:
    return key in CATALOGUES[lang.code] or key in lang._phrases


def one_line(text: str) -> str:
    return _UNPRINTABLE.sub(" ", text)


def rank_name(lang: Language, rank: str) -> str:
    return _word(lang, "rank", rank)


def suit_name(lang: Language, suit: str) -> str:
    word = _word(lang, "suit", suit)
    return f"{word} {_SYMBOLS[suit]}" if suit in _SYMBOLS else word


def card_name(lang: Language, card: Card) -> str:
    rank = rank_name(lang, card.rank)
    if card.suit is None:
        return lang.say(f"card.{card.colour}", rank=rank) if card.colour else rank
    if card.suit in _SYMBOLS:
        symbol = _SYMBOLS[card.suit]
        return card.rank + symbol if card.rank in RANKS or rank.isdigit() else f"{rank} {symbol}"
    key = "card.of_colour" if card.suit in _COLOUR_SUITS else "card.of_suit"
    return lang.say(key, rank=rank, suit=suit_name(lang, card.suit))


def list_values(lang: Language, values: Mapping[Card, int], key: str = "part.points") -> str:
    """Cards with their numbers, those with one number together: `queens: 20; Q♠: 40`."""
    groups: dict[int, list[Card]] = {}
    for card, number in values.items():
        groups.setdefault(number, []).append(card)
    numbers = sorted(groups, key=lambda number: (abs(number), number))
    return "; ".join(lang.say(key, cards=lang.cards(groups[n]), n=n) for n in numbers)


def _word(lang: Language, sort: str, word: str) -> str:
    return CATALOGUES[lang.code].get(f"{sort}.{word}") or one_line(word)


def _group_names(lang: Language, cards: set[Card], deck: tuple[Card, ...]) -> list[str]:
    parts = summarise(cards, deck)
    names = []
    for part in parts:
        rank = [card for card in deck if card.rank == part.rank]
        missing = [card for card in rank if card not in cards]
        # Players say "queens except Q♠", not "Q♣, red queens".
        if len(missing) == 1 and len(rank) > 3 and all(other.rank for other in parts):
            ranks = _word(lang, "ranks", missing[0].rank)
            names.append(lang.say("cards.but", ranks=ranks, card=missing[0]))
        elif part.colour and rank[0].suit is None:
            names.append(card_name(lang, next(filter(part.matches, rank))))
        else:
            names.append(_group_name(lang, part))
    return list(dict.fromkeys(names))


def _group_name(lang: Language, group: Selector) -> str:
    if group.rank is None:
        if group.suit is None:
            return lang.say("cards.any")
        return lang.say("cards.suit", suit=group.suit)
    if group.suit is not None:
        return card_name(lang, Card(group.rank, group.suit))
    ranks = _word(lang, "ranks", group.rank)
    return lang.say(f"cards.{group.colour}", ranks=ranks) if group.colour else ranks


def _plural(code: str, number: int, spec: str) -> str:
    forms, size = spec.split("|"), abs(number)
    if forms[0].startswith("="):
        only_one = forms.pop(0)[1:]
        if number == 1:
            return only_one.replace("#", "1")
    teen = 11 <= size % 100 <= 14
    if size == 1 or (code == "ru" and size % 10 == 1 and not teen):
        form = forms[0]
    elif code != "en" and 2 <= size % 10 <= 4 and not teen:
        form = forms[min(1, len(forms) - 1)]
    else:
        form = forms[-1]
    return form.replace("#", str(number))


def _show(lang: Language, value: object, spec: str = "") -> str:
    if "|" in spec and isinstance(value, int):
        return _plural(lang.code, value, spec)
    if "/" in spec and isinstance(value, str):
        named, spoken_to = spec.split("/", 1)
        return spoken_to if isinstance(value, You) else named.replace("#", one_line(value))
    if spec == "suit":
        return suit_name(lang, str(value))
    if spec == "rank":
        return rank_name(lang, str(value))
    if isinstance(value, Card):
        return card_name(lang, value)
    if isinstance(value, Mapping) and all(isinstance(key, Card) for key in value):
        return list_values(lang, value, f"part.{spec or 'points'}")
    if isinstance(value, Set | tuple | list):
        cards = [item for item in value if isinstance(item, Card)]
        if spec == "ranks":
            known = ranks_of(lang._deck or _USUAL_DECK)
            wanted = set(ranks_of(cards))
            ranks = [rank for rank in known if rank in wanted] + sorted(wanted.difference(known))
            return ", ".join(rank_name(lang, rank) for rank in ranks)
        if spec == "suits":
            held = [card for card in lang._deck or _USUAL_DECK if card in cards]
            return ", ".join(suit_name(lang, suit) for suit in suits_of(held or cards))
        if not isinstance(value, Set):
            return ", ".join(_show(lang, item) for item in value)
        if len(cards) == len(value):
            return lang.cards(cards)
        return ", ".join(sorted(_show(lang, item) for item in value))
    if spec == "+" and lang.code == "ru":
        # Russian text is full of dashes, among which a hyphen does not read as a minus.
        return format(value, spec).replace("-", "−")
    return one_line(format(value, spec))


def _fill(lang: Language, template: str, values: Mapping[str, object]) -> str:
    parts = []
    for literal, name, spec, _ in Formatter().parse(template):
        parts.append(literal)
        if name is not None:
            parts.append(_show(lang, values[name], spec or ""))
    return "".join(parts)
