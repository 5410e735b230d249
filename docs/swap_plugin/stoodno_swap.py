"""An example plugin: one effect and one score rule."""

from pydantic import Field

from stoodno import Count, Effect, Language, ScoreRule, Table


class SwapHands(Effect):
    """Its player swaps hands with a player of their choice."""

    name = "swap_hands"
    main = "min_cards"

    min_cards: int = Field(1, ge=1)
    """A player with fewer cards than this cannot be chosen."""

    def act(self, table: Table) -> None:
        if table.hand(table.seat):  # whoever goes out on the card stays out
            table.ask(seat for seat in table.others if len(table.hand(seat)) >= self.min_cards)

    def chosen(self, table: Table, option: int) -> None:
        table.swap_hands(table.seat, option)

    def describe(self, lang: Language) -> str:
        return lang.pick(
            en="You swap hands with a player of your choice who holds at least {n:# card|# cards}.",
            ru="Вы меняетесь картами с любым игроком, у которого не меньше {n:# карты|# карт}.",
            n=self.min_cards,
        )


class BigHand(ScoreRule):
    """Being left with many cards costs extra points."""

    name = "big_hand"

    cards: int = Field(ge=1)
    """How many cards make a hand big."""
    points: int = 10
    """What a big hand costs."""

    def score(self, count: Count) -> None:
        for seat in count.seats:
            if len(count.hand(seat)) >= self.cards:
                count.add(seat, self.points)

    def describe(self, lang: Language) -> str:
        return lang.pick(
            en="A hand of {cards} or more cards costs {n:# more point|# more points}.",
            ru="Рука от {cards:# карты|# карт} стоит ещё {n:# очко|# очка|# очков}.",
            cards=self.cards,
            n=self.points,
        )
