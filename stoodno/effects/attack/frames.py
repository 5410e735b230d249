"""An attack adds up while cards are laid, is aimed, may be answered, and lands."""

from typing import Any, ClassVar, Final

from stoodno import events
from stoodno.actions import Action
from stoodno.effects.after_attack.frames import Forfeit, HasDrawn, Kept
from stoodno.effects.bench.frames import MOST_TURNS, bench
from stoodno.effects.targets.frames import Touching, seats_after, seats_named
from stoodno.engine.board import Board
from stoodno.engine.facts import Facts
from stoodno.engine.frame import Frame
from stoodno.engine.pieces import Piece

_ASIDE: Final = ("chosen", "after_next")  # such a victim is out of the order of play
_BLOW: Final = {
    "cards": Piece("count", "all"),
    "turns": Piece("count", "all"),
    "until": Piece("cards", "all", old=0),
    "further": Piece("count", "all", old=0),
    "wrap": Piece("switch", "all", old=False),
    "each": Piece("count", "all", old=0),
}


class Blow(Frame):
    """The victim draws `cards`, then on `until` one of those, and loses `turns`.

    So many `further` players lose those turns too, and `each` draws so many: up to the card's
    player or, with `wrap`, on.
    """

    def __init__(
        self, cards: int, turns: int, until: int, further: int, wrap: bool, each: int
    ) -> None:
        self.cards = cards
        self.turns = turns
        self.until = until
        self.further = further
        self.wrap = wrap
        self.each = each

    @property
    def draws(self) -> bool:
        return self.cards > 0 or self.until != 0

    def signs(self, table: Board, turns: int, victim: int | None) -> dict[str, Any]:
        signs: dict[str, Any] = {"cards": self.cards, "turns": turns, "victim": victim}
        if self.until:
            signs["until"] = table.moves.cards_in(self.until)
        return signs

    def announce(self, table: Board, victim: int, turns: int) -> None:
        until = table.moves.cards_in(self.until) if self.until else ()
        table.announce(events.Attacked, table.seat, victim, self.cards, turns, until)

    def pay(self, table: Board, seat: int) -> None:
        table.draw(seat, self.cards - table.drawn, reason="attack")
        if self.until:
            table.draw_until(seat, self.until)

    def is_sound(self, table: Board) -> bool:
        return max(self.turns, self.further) <= MOST_TURNS


class Attack(Blow):
    """Still adding up. `victim`, `resume_after` and `owed` are those of any that it answers."""

    name: ClassVar[str] = "attack"
    pieces: ClassVar[dict[str, Piece]] = _BLOW | {
        "to": Piece(("", "next", "previous", "chosen", "after_next"), "all"),
        "adds_up": Piece("switch", "all"),
        "spreads": Piece("switch", "all", old=False),
        "victim": Piece("seat or none", "all"),
        "resume_after": Piece("seat or none", "all"),
        "owed": Piece("count", "all", old=0),
    }
    stage: ClassVar[int] = 80

    def __init__(
        self,
        cards: int,
        turns: int,
        until: int = 0,
        further: int = 0,
        wrap: bool = False,
        each: int = 0,
        to: str = "",
        adds_up: bool = False,
        spreads: bool = False,
        victim: int | None = None,
        resume_after: int | None = None,
        owed: int = 0,
    ) -> None:
        super().__init__(cards, turns, until, further, wrap, each)
        self.to = to
        self.adds_up = adds_up
        self.spreads = spreads
        self.victim = victim
        self.resume_after = resume_after
        self.owed = owed

    def tell(self, facts: Facts) -> None:
        facts.draws, facts.skips, facts.skips_add_up = self.cards, self.turns, self.adds_up
        facts.backward, facts.aside = self.to == "previous", self.to in _ASIDE
        facts.picks_victim = self.to == "chosen"
        facts.until |= self.until != 0
        facts.benches |= self.turns > 1 or self.adds_up or (self.turns > 0 and facts.aside)

    def begin(self, table: Board) -> None:
        old = table.find(Attack)
        if old is None:
            table.put(self)
        else:
            table.replace(old, old.plus(self))
        if self.to == "chosen" and table.find(Picking) is None:
            table.put(Picking())

    def plus(self, new: "Attack") -> "Attack":
        moves_on = new.each > 0 and self.each > 0  # its cards are for a further player
        spreads = moves_on or (new.spreads and self.turns > 0)
        return Attack(
            self.cards + new.cards - (new.each if moves_on else 0),
            self.turns + new.turns if new.adds_up else max(self.turns, new.turns),
            new.until or self.until,
            self.further + 1 + new.further if spreads else max(self.further, new.further),
            self.wrap or new.wrap,
            new.each or self.each,
            new.to or self.to,
            False,
            False,
            self.victim,
            self.resume_after,
            self.owed,
        )

    def played(self, table: Board) -> None:
        if self.to:  # the top card aims it
            table.replace(self, self.changed(to=""))

    def resolve(self, table: Board) -> None:
        unsafe = table.unsafe
        aimed = self._aim(table) if self.draws or self.turns else None
        # On its way, it may have come to a seat whose finish then ends the round.
        if aimed is not None and not (unsafe and table.ends_round):
            self.announce(table, aimed.victim, aimed.lost(table))
            table.put(aimed)

    def round_ends(self, table: Board) -> None:
        """The last card's attack still lands, and cannot be answered."""
        aimed = self._aim(table) if self.draws else None
        if aimed is not None:
            self.announce(table, aimed.victim, self.turns)
            aimed.round_ends(table)

    def shows(self, table: Board) -> dict[str, Any]:
        return self.signs(table, self.turns, self.victim)

    def _aim(self, table: Board) -> "Aimed | None":
        seat, picked = table.seat, table.find(Picked)
        if table.after(seat) == seat or (self.to == "chosen" and picked is None):
            return None
        if self.to == "chosen" and picked is not None:
            victim = picked.seat
        elif self.to == "after_next":
            victim = seats_named(table, self.to)[0]
        else:
            victim = table.reach(backward=self.to == "previous")
        blow = self.cards, self.turns, self.until, self.further, self.wrap, self.each
        return Aimed(*blow, victim, victim if self.to in ("", "next") else seat, self.to in _ASIDE)


class Seeking(Frame):
    """Has the victim draw until a card comes that is `fitting`, or of the `suit` to follow."""

    name: ClassVar[str] = "seeking"
    pieces: ClassVar[dict[str, Piece]] = {"what": Piece(("fitting", "suit"), "all")}
    stage: ClassVar[int] = 58  # once any suit is ordered

    def __init__(self, what: str) -> None:
        self.what = what

    def tell(self, facts: Facts) -> None:
        facts.until = True

    def begin(self, table: Board) -> None:
        older = table.find(Seeking)
        if older is not None:
            table.drop(older)
        table.put(self)

    def played(self, table: Board) -> None:
        if not table.in_set:
            table.drop(self)

    def resolve(self, table: Any) -> None:
        if table.find(Attack) is not None:
            suit = table.moves.suit(_suit_to_follow(table)) if self.what == "suit" else 0
            table.add(Attack(0, 0, suit or table.fits_on(table.card)))


def _suit_to_follow(table: Any) -> str:
    """A joker that has ordered nothing leaves the suit as it was."""
    suits = [table.suit, table.suit_before, *[card.suit for card in table.pile[::-1]]]
    return next((suit for suit in suits if suit), "")


class Picking(Touching):
    """The top card's player names the victim."""

    name: ClassVar[str] = "picking"
    stage: ClassVar[int] = 52

    def __init__(self) -> None:
        super().__init__("chosen")

    def is_moot(self, table: Board) -> bool:
        attack = table.find(Attack)
        return attack is None or attack.to != "chosen" or (table.ends_round and not attack.draws)

    def played(self, table: Board) -> None:
        table.drop(self)

    def touch(self, table: Board, seat: int) -> None:
        table.put(Picked(seat))


class Picked(Frame):
    name: ClassVar[str] = "picked"
    pieces: ClassVar[dict[str, Piece]] = {"seat": Piece("seat", "all")}
    stage: ClassVar[int] = 81

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def left(self, table: Board, seat: int) -> None:
        if seat == self.seat:
            table.drop(self)

    def is_sound(self, table: Board) -> bool:
        return table.plays(self.seat)


class Aimed(Blow):
    """About to land. If it costs the turn, or is `aside`, play goes on after `resume_after`."""

    name: ClassVar[str] = "aimed"
    pieces: ClassVar[dict[str, Piece]] = _BLOW | {
        "victim": Piece("seat", "all"),
        "resume_after": Piece("seat", "all"),
        "aside": Piece("switch", "all", old=False),
    }
    stage: ClassVar[int] = 90

    def __init__(
        self,
        cards: int,
        turns: int,
        until: int,
        further: int,
        wrap: bool,
        each: int,
        victim: int,
        resume_after: int,
        aside: bool,
    ) -> None:
        super().__init__(cards, turns, until, further, wrap, each)
        self.victim = victim
        self.resume_after = resume_after
        self.aside = aside

    def lost(self, table: Board) -> int:
        """The turns that the victim will miss: the first only if it would have been theirs."""
        if self.turns and not self.aside and self._next_in_line(table) != self.victim:
            return self.turns - 1
        return self.turns

    def moving(self, table: Board, seat: int, action: Action) -> None:
        if action.kind in ("accept", "challenge"):
            self._note_hand(table)

    def resolve(self, table: Board) -> None:
        victim, kept = self.victim, self._note_hand(table)
        if self.draws:
            self.pay(table, victim)
        following, turns = self._next_in_line(table), self.turns
        if following == victim and not turns:
            if table.settings.attacks.count_as_draw:
                table.put(HasDrawn())
            if kept is not None:
                table.put(Forfeit(victim, table.held(victim) & ~kept.cards))
        elif following == victim and not self.aside:
            table.miss_turn(victim)
            following = table.after(victim)
        bench(table, victim, turns if self.aside else turns - 1)
        if self.further:
            self._spread(table, turns)
        table.pass_to(following)

    def round_ends(self, table: Board) -> None:
        self.pay(table, self.victim)
        self._spread(table, 0)

    def played(self, table: Board) -> None:
        table.drop(self)
        cards, victim = self.cards, self.victim
        after = self.resume_after if table.seat == victim else table.seat  # who has jumped in
        blow = cards, self.turns, self.until, self.further, self.wrap, self.each
        table.add(Attack(*blow, "", False, False, victim, after, cards))

    def left(self, table: Board, seat: int) -> None:
        if seat == self.victim:
            following = self._next_in_line(table)
            table.drop(self)
            table.pass_to(table.after(seat) if following == seat else following)

    def shows(self, table: Board) -> dict[str, Any]:
        return self.signs(table, self.lost(table), self.victim)

    def is_sound(self, table: Board) -> bool:
        return table.plays(self.victim) and super().is_sound(table)

    def _note_hand(self, table: Board) -> Kept | None:
        kept = table.find(Kept)
        if kept is None and not table.settings.attacks.lay_drawn:
            kept = Kept(self.victim, table.held(self.victim))
            table.put(kept)
        return kept

    def _spread(self, table: Board, turns: int) -> None:
        for seat, times in seats_after(table, self.victim, self.further, self.wrap):
            if self.each:
                table.draw(seat, min(self.each * times, 1000))
            bench(table, seat, turns * times)

    def _next_in_line(self, table: Board) -> int:
        following = table.passed_to
        if following is not None:
            return following
        if self.aside or (self.turns and self.resume_after != self.victim):
            return table.after(self.resume_after)
        return self.victim


class Cancelling(Frame):
    """Ends the attack: `at_once`, or if its card is still on top when the play is complete."""

    name: ClassVar[str] = "cancelling"
    stage: ClassVar[int] = 25

    def __init__(self, at_once: bool = False) -> None:
        self.at_once = at_once  # no piece: such a frame is never pending

    def tell(self, facts: Facts) -> None:
        facts.cancels = True

    def begin(self, table: Board) -> None:
        if self.at_once:
            self.resolve(table)
        else:
            table.put(self)

    def resolve(self, table: Board) -> None:
        attack = table.find(Attack)
        if attack is None:
            return
        table.drop(attack)
        if attack.draws or attack.turns:
            table.announce(events.Cancelled, table.seat)
        if attack.resume_after is not None:
            table.put(Resuming(attack.resume_after))


class CancellingEarly(Cancelling):
    """`Role.cancel` adds this beside a `Cancelling` that acts at once.

    Under `lay_together.acts: top`, frames from stage 20 on are added only for the play's last card.
    This one has an earlier stage, so it acts wherever its card lies in the play.
    """

    name: ClassVar[str] = "cancelling_early"
    stage: ClassVar[int] = 12


class Resuming(Frame):
    """Play goes on as if a cancelled attack had been paid, for a turn was spent on it."""

    name: ClassVar[str] = "resuming"
    pieces: ClassVar[dict[str, Piece]] = {"after": Piece("seat", "all")}
    stage: ClassVar[int] = 97

    def __init__(self, after: int) -> None:
        self.after = after

    def played(self, table: Board) -> None:
        if not table.in_set:
            table.drop(self)

    def resolve(self, table: Board) -> None:
        if table.passed_to is None:
            following = table.after(self.after)
            table.pass_to(table.after(following) if following == table.seat else following)
