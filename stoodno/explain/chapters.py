"""What a rulebook says about one set of rules, chapter by chapter."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from stoodno.cards import Card, ranks_of, suits_of
from stoodno.effects.attack import Draw, Skip
from stoodno.effects.base import Effect, Plugin
from stoodno.effects.penalty import Penalty
from stoodno.effects.role import Role
from stoodno.rules.settings import Line, Players, Rules
from stoodno.text import Language
from stoodno.text.language import for_deck, list_values, one_line, rank_name, suit_name


class Entry(NamedTuple):
    """One rule. In two books, entries on the same topic stand in for each other."""

    topic: str | Card
    text: str


class Book(NamedTuple):
    lang: Language
    deck: Mapping[Card, int]
    chapters: dict[str, list[Entry]]


def write_book(rules: Rules, lang: Language, players: Players) -> Book:
    writer = _Writer(rules, for_deck(lang, rules.deck.counts))
    chapters = {
        "setup": writer.setup(players),
        "opening": writer.opening(),
        "turn": writer.turn(),
        "stock": writer.stock(),
        "cards": writer.special_cards(),
        "attacks": writer.attacks(),
        "duties": writer.duties(),
        "calls": writer.calls(),
        "going_out": writer.going_out(),
        "count": writer.count(),
        "match": writer.match(),
    }
    return Book(writer.lang, rules.deck.counts, {k: list(v) for k, v in chapters.items()})


class _Writer:
    def __init__(self, rules: Rules, lang: Language) -> None:
        self.rules = rules
        self.lang = lang
        self.deck = tuple(rules.deck.counts)
        self.lines = list(dict.fromkeys([*rules.cards.values(), *rules.opening.cards.values()]))
        self.roles = [self.role(line) for line in self.lines]

    def entry(self, topic: str, case: str | None = None, /, **values: object) -> Entry:
        key = f"rule.{topic}" if case is None else f"rule.{topic}.{case}"
        return Entry(topic, self.lang.say(key, **values))

    def role(self, effects: Iterable[Effect]) -> Role:
        role = Role(self.deck)
        for effect in effects:
            effect.prepare(role)
        return role

    def own_words(self, plugin: Plugin) -> str:
        text = one_line(plugin.describe(self.lang)).strip()
        return text if not text or text.rstrip(')"”»').endswith(tuple(".!?…")) else f"{text}."

    def line(self, line: Line) -> str:
        """A card makes one attack, so its parts share an aim and, if they can, a sentence."""
        aim = self.role(line)._aim
        effects = []
        for effect in line:
            alone = self.role([effect])
            unaimed = (alone._draw or alone._skip) and getattr(effect, "to", "") is None
            effects.append(effect.model_copy(update={"to": aim}) if unaimed else effect)
        draw = next((effect for effect in effects if type(effect) is Draw), None)
        skip = next((effect for effect in effects if type(effect) is Skip), None)
        said = []
        for effect in effects:
            if draw is None or skip is None or (effect is not draw and effect is not skip):
                said.append(self.own_words(effect))
            elif effect is draw:
                who = self.lang.say(f"who.{aim or 'next'}")
                said.append(
                    self.lang.say("effect.draw_skip", who=who, cards=draw.cards, turns=skip.turns)
                )
                if skip.adds_up:
                    said.append(self.lang.say("effect.skip.adds_up"))
        return " ".join(filter(None, said))

    def by_card(self, lines: Mapping[Card, Line]) -> Iterator[tuple[Card, str]]:
        texts = {line: self.line(line) for line in set(lines.values())}
        ranks = {rank: place for place, rank in enumerate(ranks_of(self.deck))}
        for card in sorted(self.deck, key=lambda card: ranks[card.rank]):
            if card in lines:
                yield card, texts[lines[card]]

    def setup(self, players: Players) -> Iterator[Entry]:
        deck, lang = self.rules.deck, self.lang
        fixed = "fixed" if players.min == players.max else None
        yield self.entry("players", fixed, min=players.min, max=players.max)
        yield self.entry("aim")
        size = sum(deck.counts.values())
        yield self.entry("deck", "packs" if deck.packs > 1 else None, size=size, packs=deck.packs)
        suited = [card for card in self.deck if card.suit]
        ranks = [rank for rank in deck.ranks if rank in ranks_of(suited)]
        if suited:
            yield self.entry("ranks", ranks=[rank_name(lang, rank) for rank in ranks])
            yield self.entry("suits", suits=[suit_name(lang, suit) for suit in suits_of(suited)])
        full = [Card(rank, suit) for suit in suits_of(suited) for rank in ranks]
        copies: dict[int, list[Card]] = {}
        for card in full:
            copies.setdefault(deck.counts.get(card, 0), []).append(card)
        pack = for_deck(lang, full)
        if 0 in copies:
            yield self.entry("left_out", cards=pack.cards(copies.pop(0)))
        if set(copies) - {deck.packs}:
            parts = [
                lang.say("part.copies", cards=pack.cards(cards), copies=number)
                for number, cards in sorted(copies.items())
            ]
            yield self.entry("copies", parts="; ".join(parts))
        jokers = [card for card in self.deck if not card.suit]
        if jokers:
            parts = [lang.say("part.jokers", card=c, copies=deck.counts[c]) for c in jokers]
            yield self.entry("jokers", parts=parts)
        yield self.entry("first_dealer")
        yield self.entry("deal", cards=self.rules.hand_size)

    def opening(self) -> Iterator[Entry]:
        opening = self.rules.opening
        yield self.entry("opening", opening.card)
        if opening.card == "lead":
            return
        if opening.reject:
            fate = self.lang.say(f"part.rejects_go.{opening.rejects_go}")
            yield self.entry("reject", cards=opening.reject, fate=fate)
        for card, text in self.by_card(opening.cards):
            key = "rule.opener" if text else "rule.opener.plain"
            yield Entry(card, self.lang.say(key, effects=text))

    def turn(self) -> Iterator[Entry]:
        drawing, together = self.rules.drawing, self.rules.lay_together
        yield self.entry("turn")
        yield self.entry("fits")
        if together:
            every = "any" if together.issuperset(self.deck) else None
            yield self.entry("together", every, cards=together)
            yield self.entry("sets")
        yield self.entry("voluntary", "yes" if drawing.voluntary else "no")
        limit = 1 if drawing.then_lay == "nothing" else drawing.limit
        yield self.entry("draw_limit", {None: "none", 1: "one"}.get(limit), cards=limit)
        yield self.entry("then_lay", drawing.then_lay)
        if drawing.limit is not None and drawing.then_lay != "nothing":
            yield self.entry("may_keep", "yes" if drawing.may_keep else "no")

    def stock(self) -> Iterator[Entry]:
        yield self.entry("refill", self.rules.drawing.refill)
        yield self.entry("nothing_to_draw")
        yield self.entry("shortage", self.rules.drawing.shortage)

    def special_cards(self) -> Iterator[Entry]:
        for card, text in self.by_card(self.rules.cards):
            yield Entry(card, text)
        if any(card not in self.rules.cards for card in self.deck):
            yield self.entry("plain", None if self.rules.cards else "all")

    def attacks(self) -> Iterator[Entry]:
        attacks = [role for role in self.roles if role._draw or role._skip]
        answerable = [role for role in attacks if role._answers]
        if attacks:
            every = "all" if len(answerable) == len(attacks) else "some"
            yield self.entry("attack", every if answerable else "none")
        if answerable:
            yield self.entry("answers")
        if any(role._skip and not role._skips_add_up for role in answerable):
            yield self.entry("turns_do_not_add")
        if self.rules.attacks.first_card_saves:
            yield self.entry("first_card_saves")
        if self.rules.attacks.count_as_draw:
            yield self.entry("keeps_turn", "no_draw")
        elif any(not role._skip and not role._again for role in attacks):
            yield self.entry("keeps_turn")
        if any(role._aim == "previous" and role._skip for role in attacks):
            yield self.entry("backward")
        if attacks:
            yield self.entry("spent")

    def duties(self) -> Iterator[Entry]:
        if any(role._covers for role in self.roles):
            yield self.entry("cover")
        if any(role._ordering for role in self.roles):
            yield self.entry("order")

    def calls(self) -> Iterator[Entry]:
        calls, say = self.rules.calls, self.lang.say
        for topic, call in (("last_card", calls.last_card), ("going_out", calls.going_out)):
            if call is not None:
                parts = [
                    say(f"rule.call.{topic}", word=call.word),
                    say(f"rule.call.{'automatic' if call.automatic else 'caught'}", n=call.draw),
                ]
                if not call.automatic:
                    parts.append(say("rule.call.late" if call.late else "rule.call.not_late"))
                yield Entry(f"call.{topic}", " ".join(parts))
        if any(call and not call.automatic for call in (calls.last_card, calls.going_out)):
            yield self.entry("catching")
        if calls.stop is not None:
            yield self.entry("stop", word=calls.stop.word, n=calls.stop.in_a_row)
            if calls.stop.not_on:
                yield self.entry("stop_not_on", cards=calls.stop.not_on)

    def going_out(self) -> Iterator[Entry]:
        out = self.rules.going_out
        yield self.entry("out", "play_on" if out.play_on else None)
        if out.not_on:
            yield self.entry(
                "out_not_on", "draw" if out.draw else None, cards=out.not_on, n=out.draw
            )
        if not out.card_acts:
            yield self.entry("last_card", "idle")
        elif self.rules.cards:
            yield self.entry("last_card")
            if any(role._draw for role in self.roles):
                yield self.entry("last_attack")
            if any(role._covers for role in self.roles):
                yield self.entry("last_cover")
        yield self.entry("blocked", "counted" if self.rules.match.limit else "fewest")

    def count(self) -> Iterator[Entry]:
        scoring, match = self.rules.scoring, self.rules.match
        if scoring is not None:
            yield self.values(scoring.values)
            for rule in scoring.rules:
                yield Entry(f"score.{rule.name}", self.own_words(rule))
        if any(isinstance(effect, Penalty) for line in self.lines for effect in line):
            yield self.entry("penalties")
        if match.reset_at is not None:
            case = "zero" if match.reset_to == 0 else None
            yield self.entry("reset", case, at=match.reset_at, to=match.reset_to)

    def values(self, values: Mapping[Card, int]) -> Entry:
        odd = {card: values.get(card, 0) for card in self.deck}
        odd = {card: points for card, points in odd.items() if str(points) != card.rank}
        case = "numbers" if not odd else "and_numbers" if len(odd) < len(self.deck) else None
        return self.entry("values", case, values=list_values(self.lang, odd))

    def match(self) -> Iterator[Entry]:
        match = self.rules.match
        if match.limit is None:
            yield self.entry("limit", "none")
            return
        yield self.entry("totals")
        yield self.entry("limit", match.at_limit, limit=match.limit)
        yield self.entry("next_dealer", match.next_dealer)
