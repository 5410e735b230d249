"""What a card or a table rule does, roughly."""


class Facts:
    """For bots, the rulebook, the lab and the loader's checks. A plugin sets what is true of it."""

    draws: int = 0
    skips: int = 0
    skips_add_up: bool = False
    skips_with_two: bool = False
    reverses: bool = False
    backward: bool = False
    answers: int | None = None
    cancels: bool = False
    covers: bool = False
    may_draw_instead: bool = False
    again: bool = False
    orders: bool = False
    worth: int = 0
    no_finish: int = 0
    calls: tuple[str, ...] = ()
    catches: bool = False
    until: bool = False
    aside: bool = False
    picks_victim: bool = False
    passes_on: int = 0
    must_answer: bool = False
    challenge: bool = False
    brings_back: bool = False
    sees_under: bool = False
    repeats: bool = False
    out_of_turn: bool = False
    sets: bool = False
    benches: bool = False

    @property
    def attacks(self) -> bool:
        """Whether the card makes an attack of any sort."""
        return self.draws > 0 or self.skips > 0 or self.until

    def _include(self, other: "Facts") -> None:
        """Add what is true at other times, or of another plugin."""
        self.draws = max(self.draws, other.draws)
        self.skips = max(self.skips, other.skips)
        self.skips_add_up |= other.skips_add_up
        self.skips_with_two |= other.skips_with_two
        self.reverses |= other.reverses
        self.backward |= other.backward
        if other.answers is not None:
            self.answers = (self.answers or 0) | other.answers
        self.cancels |= other.cancels
        self.covers |= other.covers
        self.may_draw_instead |= other.may_draw_instead
        self.again |= other.again
        self.orders |= other.orders
        self.worth = max(self.worth, other.worth, key=abs)
        self.no_finish |= other.no_finish
        self.calls += other.calls
        self.catches |= other.catches
        self.until |= other.until
        self.aside |= other.aside
        self.picks_victim |= other.picks_victim
        self.passes_on = max(self.passes_on, other.passes_on)
        self.must_answer |= other.must_answer
        self.challenge |= other.challenge
        self.brings_back |= other.brings_back
        self.sees_under |= other.sees_under
        self.repeats |= other.repeats
        self.out_of_turn |= other.out_of_turn
        self.sets |= other.sets
        self.benches |= other.benches
