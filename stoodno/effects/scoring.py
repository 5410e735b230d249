"""The built-in steps of the count, in the order in which they run."""

from typing import Annotated, Literal

from pydantic import Field

from stoodno.cards import Card
from stoodno.effects.base import Cards, CardValues, FrozenMap, Points, ScoreRule
from stoodno.engine.match.count import Count
from stoodno.text import Language


class HoldingOnly(ScoreRule):
    """A hand of nothing but these cards counts these values instead of the usual ones."""

    name = "holding_only"
    stage = 10

    values: CardValues
    """The cards, and what each then counts."""
    at_most: int | None = Field(None, ge=1, le=1000)
    """The most cards that such a hand may have, if there is a limit."""

    def score(self, count: Count) -> None:
        for seat in count.seats:
            hand = count.hand(seat)
            few = 0 < len(hand) <= (self.at_most or len(hand))
            if few and all(card in self.values for card in hand):
                count.add(seat, sum(self.values[card] for card in hand) - count.points(seat))

    def describe(self, lang: Language) -> str:
        key = {None: "score.holding_only", 1: "score.holding_only.one"}.get(self.at_most)
        return lang.say(key or "score.holding_only.limit", values=self.values, n=self.at_most)


class ToWinner(ScoreRule):
    """The winner scores what the other hands count, and their holders score nothing."""

    name = "to_winner"
    stage = 20

    blocked: Literal["nothing", "difference"] = "nothing"
    """With no winner: nobody scores, or the one lowest hand scores its lead over each other."""

    def score(self, count: Count) -> None:
        hands = {seat: count.points(seat) for seat in count.seats}
        for seat, points in hands.items():
            count.add(seat, -points)
        lowest = min(hands.values())
        leaders = [seat for seat, points in hands.items() if points == lowest]
        if count.winner is not None:
            count.add(count.winner, sum(hands.values()))
        elif self.blocked == "difference" and len(leaders) == 1:
            count.add(leaders[0], sum(points - lowest for points in hands.values()))

    def describe(self, lang: Language) -> str:
        return lang.say(f"score.to_winner.{self.blocked}")


class FinishOn(ScoreRule):
    """Going out on these cards scores points, for each such card in the last play."""

    name = "finish_on"
    stage = 30

    values: CardValues
    """The cards and their points; a negative number takes off."""
    to: Literal["self", "others"] = "self"
    """Who gets the points: the winner, or every other player."""

    def score(self, count: Count) -> None:
        points = sum(self.values[card] for card in count.last_play if card in self.values)
        for seat in count.seats if points else ():
            if (seat == count.winner) == (self.to == "self"):
                count.add(seat, points)

    def describe(self, lang: Language) -> str:
        return lang.say(f"score.finish_on.{self.to}", values=self.values)


class WinRun(ScoreRule):
    """Winning several rounds in a row scores points. The run then starts again."""

    name = "win_run"
    stage = 40

    wins: int = Field(ge=2, le=100)
    """How many rounds in a row."""
    points: Points
    """What the last of them scores; a negative number takes off."""
    broken_by: Cards = frozenset()
    """Going out on one of these cards breaks the run."""

    def score(self, count: Count) -> None:
        winner = count.winner
        wins = 0
        if winner is not None and self.broken_by.isdisjoint(count.last_play):
            match count.recall():
                case {"seat": seat, "wins": int(earlier)} if seat == winner:
                    wins = earlier
            wins += 1
            if wins >= self.wins:
                count.add(winner, self.points)
                wins = 0
        count.remember({"seat": winner, "wins": wins} if wins else {}, public=True)

    def describe(self, lang: Language) -> str:
        text = lang.say(
            "score.win_run", wins=self.wins, change=lang.say("part.change", n=self.points)
        )
        if self.broken_by:
            return f"{text} {lang.say('score.win_run.broken_by', cards=self.broken_by)}"
        return text


class Multiply(ScoreRule):
    """Every player's points for the round are multiplied."""

    name = "multiply"
    stage = 90

    finish_on: FrozenMap[Card, Annotated[int, Field(ge=1, le=100)]] = FrozenMap()
    """The multiplier when the winner goes out on one of these cards."""
    per_reshuffle: int = Field(0, ge=0, le=100)
    """How much the multiplier, which starts at 1, grows each time that the stock is rebuilt."""

    def score(self, count: Count) -> None:
        factor = max((self.finish_on.get(card, 1) for card in count.last_play), default=1)
        factor *= 1 + self.per_reshuffle * count.reshuffles
        for seat in count.seats:
            count.add(seat, count.points(seat) * (factor - 1))

    def describe(self, lang: Language) -> str:
        said = []
        if self.finish_on:
            said.append(lang.say("score.multiply.finish_on", values=self.finish_on))
        if self.per_reshuffle:
            once, twice = 1 + self.per_reshuffle, 1 + 2 * self.per_reshuffle
            said.append(lang.say("score.multiply.per_reshuffle", once=once, twice=twice))
        return " ".join(said) or lang.say("score.multiply.never")
