"""An attack adds up while cards are laid, is aimed, may be answered, and lands."""

from typing import Any, ClassVar, Final

from stoodno import events
from stoodno.engine.board import Board
from stoodno.engine.facts import Facts
from stoodno.engine.frame import Frame
from stoodno.engine.pieces import Piece

_MOST_TURNS: Final = 10**7


class Attack(Frame):
    """Still adding up. If it answers another, `victim` and `resume_after` are that one's."""

    name: ClassVar[str] = "attack"
    pieces: ClassVar[dict[str, Piece]] = {
        "cards": Piece("count", "all"),
        "turns": Piece("count", "all"),
        "to": Piece(("", "next", "previous"), "all"),
        "adds_up": Piece("switch", "all"),
        "victim": Piece("seat or none", "all"),
        "resume_after": Piece("seat or none", "all"),
    }
    stage: ClassVar[int] = 80

    def __init__(
        self,
        cards: int,
        turns: int,
        to: str = "",
        adds_up: bool = False,
        victim: int | None = None,
        resume_after: int | None = None,
    ) -> None:
        self.cards = cards
        self.turns = turns
        self.to = to
        self.adds_up = adds_up
        self.victim = victim
        self.resume_after = resume_after

    def tell(self, facts: Facts) -> None:
        facts.draws, facts.skips, facts.skips_add_up = self.cards, self.turns, self.adds_up
        facts.backward = self.to == "previous"

    def begin(self, table: Board) -> None:
        old = table.find(Attack)
        if old is None:
            table.put(self)
        else:
            turns = old.turns + self.turns if self.adds_up else max(old.turns, self.turns)
            table.replace(old, old._with(old.cards + self.cards, turns, self.to or old.to))

    def played(self, table: Board) -> None:
        if self.to:  # the top card aims it
            table.replace(self, self._with(self.cards, self.turns, ""))

    def resolve(self, table: Board) -> None:
        if self.cards or self.turns:
            aimed = self._aim(table)
            table.announce(events.Attacked, table.seat, aimed.victim, self.cards, aimed.lost(table))
            table.put(aimed)

    def round_ends(self, table: Board) -> None:
        """The last card's attack still lands, and cannot be answered."""
        if self.cards:
            aimed = self._aim(table)
            table.announce(events.Attacked, table.seat, aimed.victim, self.cards, self.turns)
            aimed.round_ends(table)

    def shows(self, table: Board) -> dict[str, Any]:
        return {"cards": self.cards, "turns": self.turns, "victim": self.victim}

    def is_sound(self, table: Board) -> bool:
        return self.turns <= _MOST_TURNS

    def _with(self, cards: int, turns: int, to: str) -> "Attack":
        return Attack(cards, turns, to, False, self.victim, self.resume_after)

    def _aim(self, table: Board) -> "Aimed":
        backward = self.to == "previous"
        victim = table.reach(backward=backward)
        return Aimed(self.cards, self.turns, victim, table.seat if backward else victim)


class Aimed(Frame):
    """About to land. If it costs the turn, play goes on after `resume_after`."""

    name: ClassVar[str] = "aimed"
    pieces: ClassVar[dict[str, Piece]] = {
        "cards": Piece("count", "all"),
        "turns": Piece("count", "all"),
        "victim": Piece("seat", "all"),
        "resume_after": Piece("seat", "all"),
    }
    stage: ClassVar[int] = 90

    def __init__(self, cards: int, turns: int, victim: int, resume_after: int) -> None:
        self.cards = cards
        self.turns = turns
        self.victim = victim
        self.resume_after = resume_after

    def lost(self, table: Board) -> int:
        """The turns that the victim will miss: the first only if it would have been theirs."""
        if self.turns and self._next_in_line(table) != self.victim:
            return self.turns - 1
        return self.turns

    def resolve(self, table: Board) -> None:
        victim, settings = self.victim, table.settings.attacks
        own = None if settings.lay_drawn else _held_before_the_attack(table, victim)
        if self.cards:
            self.round_ends(table)
        following = self._next_in_line(table)
        if following == victim:
            if self.turns:
                table.miss_turn(victim)
                following = table.after(victim)
            else:
                if settings.count_as_draw:
                    table.put(HasDrawn())
                if own is not None:
                    table.put(Forfeit(victim, table.held(victim) & ~own))
        if self.turns > 1:
            _bench(table, victim, self.turns - 1)
            table.announce(events.Benched, victim, self.turns - 1)
        table.pass_to(following)

    def round_ends(self, table: Board) -> None:
        table.draw(self.victim, self.cards - table.drawn, reason="attack")

    def played(self, table: Board) -> None:
        table.drop(self)
        table.add(Attack(self.cards, self.turns, "", False, self.victim, self.resume_after))

    def left(self, table: Board, seat: int) -> None:
        if seat == self.victim:
            following = self._next_in_line(table)
            table.drop(self)
            table.pass_to(table.after(seat) if following == seat else following)

    def shows(self, table: Board) -> dict[str, Any]:
        return {"cards": self.cards, "turns": self.lost(table), "victim": self.victim}

    def is_sound(self, table: Board) -> bool:
        return table.plays(self.victim) and self.turns <= _MOST_TURNS

    def _next_in_line(self, table: Board) -> int:
        following = table.following
        if following is not None:
            return following
        if self.turns and self.resume_after != self.victim:
            return table.after(self.resume_after)
        return self.victim


class HasDrawn(Frame):
    """The attack has stood in for the turn's draw, so its victim lays a card or passes."""

    name: ClassVar[str] = "has_drawn"
    stage: ClassVar[int] = 105  # behind a demand, which governs the turn instead

    def turn_begins(self, table: Board, seat: int) -> None:
        if table.asking is None:
            table.wait(self, seat)
        else:
            table.drop(self)

    def played(self, table: Board) -> None:
        table.drop(self)


class Forfeit(Frame):
    """The cards that an attack has given to `seat`, which may not be laid in this turn."""

    name: ClassVar[str] = "forfeit"
    pieces: ClassVar[dict[str, Piece]] = {
        "seat": Piece("seat", "all"),
        "cards": Piece("cards", "seat"),
    }
    refusal: ClassVar[str] = "drawn_for_attack"

    def __init__(self, seat: int, cards: int) -> None:
        self.seat = seat
        self.cards = cards

    def forbids(self, table: Board, seat: int, moves: int) -> int:
        return self.cards if seat == self.seat else 0

    def turn_ends(self, table: Board, seat: int) -> None:
        table.drop(self)

    def left(self, table: Board, seat: int) -> None:
        if seat == self.seat:
            table.drop(self)


def _held_before_the_attack(table: Board, seat: int) -> int:
    first = table.drawn_card  # it may have been drawn already, for a chance to answer
    alone = first is not None and table.hand(seat).count(first) == 1
    return table.held(seat) & ~(table.moves.card(first) if alone else 0)


class Bench(Frame):
    """The turns that each seat has yet to miss."""

    name: ClassVar[str] = "bench"
    pieces: ClassVar[dict[str, Piece]] = {"turns": Piece("numbers", "all")}

    def __init__(self, turns: tuple[int, ...]) -> None:
        self.turns = turns

    def skips(self, table: Board, seat: int) -> bool:
        if not self.turns[seat]:
            return False
        _bench(table, seat, self.turns[seat] - 1)
        return True

    def left(self, table: Board, seat: int) -> None:
        _bench(table, seat, 0)

    def shows(self, table: Board) -> dict[str, Any]:
        return {"benched": self.turns}

    def is_sound(self, table: Board) -> bool:
        waiting = [(seat, turns) for seat, turns in enumerate(self.turns) if turns]
        alone = table.find(Bench) is self and len(self.turns) == table.players
        return alone and all(table.plays(s) and 0 < turns <= _MOST_TURNS for s, turns in waiting)


def _bench(table: Board, seat: int, turns: int) -> None:
    old = table.find(Bench)
    by_seat = [0] * table.players if old is None else list(old.turns)
    by_seat[seat] = turns
    if old is not None:
        table.drop(old)
    if any(by_seat):
        table.put(Bench(tuple(by_seat)))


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
        if attack.cards or attack.turns:
            table.announce(events.Cancelled, table.seat)
        if attack.resume_after is not None:
            table.put(Resuming(attack.resume_after))


class Resuming(Frame):
    """Play goes on as if a cancelled attack had been paid, for a turn was spent on it."""

    name: ClassVar[str] = "resuming"
    pieces: ClassVar[dict[str, Piece]] = {"after": Piece("seat", "all")}
    stage: ClassVar[int] = 97

    def __init__(self, after: int) -> None:
        self.after = after

    def played(self, table: Board) -> None:
        if not table.joined:
            table.drop(self)

    def resolve(self, table: Board) -> None:
        if table.following is None:
            following = table.after(self.after)
            table.pass_to(table.after(following) if following == table.seat else following)
