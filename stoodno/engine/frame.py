"""A frame: one thing that is pending, as plain data with all of its behaviour."""

from typing import Any, ClassVar, Final

from stoodno.actions import Action
from stoodno.cards import Card
from stoodno.engine.compiling import mypyc_attr
from stoodno.engine.facts import Facts
from stoodno.engine.pieces import Piece

# The core's own stages of a play. docs/frames.md has the built-in frames' stages between them.
TAKES_EFFECT: Final = 10
COMPLETE: Final = 20
GOING_OUT: Final = 70
STANDING: Final = 100


@mypyc_attr(allow_interpreted_subclasses=True)
class Frame:
    """Something pending: an attack, a demand, an order, a question, an open set, a missed call.

    Its constructor takes its `pieces` by name and keeps them as attributes, which never change: to
    change a frame, replace it. Each `table` is a `Table`, whose `moves` make sets of moves.
    """

    name: ClassVar[str] = ""
    """What saves call it."""
    pieces: ClassVar[dict[str, Piece]] = {}
    """Its fields."""
    stage: ClassVar[int] = STANDING
    """Below 100, when it falls due in a play. From 100 on, it stands until it is dropped."""

    reason: ClassVar[str] = "turn"
    """While the game waits on it: the reason in `view.waiting`."""
    refusal: ClassVar[str] = ""
    """The code that `why_not` gives, if one is enough."""
    lays: ClassVar[bool] = False
    """While a play waits on it: whether its options may include cards."""
    only_drawn: ClassVar[bool] = False
    """While the game waits on it: whether a seat that has drawn may lay only that card."""
    blocks: ClassVar[bool] = False
    """While it governs a turn: whether a bare pass counts towards a blocked round."""

    def changed(self, **pieces: Any) -> Any:
        """A copy with these pieces changed."""
        return type(self)(**({name: getattr(self, name) for name in self.pieces} | pieces))

    def tell(self, facts: Facts) -> None:
        """Say what a card does by adding this frame."""

    def begin(self, table: Any) -> None:
        """It is added. By default it is put on the table as it is."""
        table.put(self)

    def found(self, table: Any) -> None:
        """In place of `begin`, below stage 10: its card tops the pile of a given position."""

    def resolve(self, table: Any) -> None:
        """Its stage has come, and it has been taken off the table. It acts, or has a seat wait."""

    # The decision, while the game waits on it.

    def options(self, table: Any) -> int:
        """What the seat may do. By default it may pass or, on a turn, do all that it could."""
        moves: int = table.moves.pass_ if self.stage < STANDING else -1
        return moves

    def draw_limit(self) -> int:
        """While it governs a turn: how many cards the seat may draw."""
        return 0

    def must_play(self, table: Any) -> bool:
        """Whether a seat that can lay a card must."""
        return False

    def take(self, table: Any, seat: int, action: Action) -> None:
        """Carry out one of its `options` or `offers` that is no `play`."""
        table.drop(self)

    def why_not(self, table: Any, seat: int, action: Action) -> str:
        """The refusal's code for an action that it rules out; empty for the usual one."""
        return self.refusal

    def worth(self, table: Any, seat: int, action: Action) -> int:
        """For bots: what one of its choices is worth to the seat, 100 being about one card."""
        return 0

    def company(self, table: Any, card: Card) -> int:
        """For bots, which ask before any deal: the cards that it may let join this one's play."""
        return 0

    # What it changes for everybody. These only look.

    def fits(self, table: Any, cards: int) -> int:
        """The cards that fit, given those that would without it."""
        return cards

    def forbids(self, table: Any, seat: int, moves: int) -> int:
        """Which of the seat's `moves` it takes away."""
        return 0

    def offers(self, table: Any, seat: int, moves: int) -> int:
        """What it gives the seat, in or out of turn, besides the `moves` that it has."""
        return 0

    def keeps_in(self, table: Any, seat: int) -> bool:
        """Whether the seat stays in the round even with no cards."""
        return False

    def keeps_on_pile(self, table: Any) -> int:
        """How many cards, from the top, stay on the pile when the stock is rebuilt."""
        return 1

    def may_draw(self, table: Any, seat: int, count: int) -> int:
        """How many of the cards that a seat is about to draw it may take."""
        return count

    def behind(self, table: Any, seat: int) -> int:
        """How far the seat is from winning, its hand aside. This ranks first at a round's end."""
        return 0

    def shows(self, table: Any) -> dict[str, Any]:
        """What it says in views and in `waiting`, under their keys."""
        return {}

    def is_sound(self, table: Any) -> bool:
        """Whether play could have led to it. If not, its save is refused."""
        return True

    def imagined(self, table: Any) -> "Frame":
        """Itself in a `view.sample()`, where the fields that the seat cannot see are blank."""
        return self

    # What it hears of.

    def dealt(self, table: Any) -> None:
        """The hands are dealt, and nothing is turned up yet."""

    def moving(self, table: Any, seat: int, action: Action) -> None:
        """An action is about to be carried out."""

    def played(self, table: Any) -> None:
        """A card has left a hand. The top card decides, so what is still due lapses by default."""
        if self.stage < STANDING:
            table.drop(self)

    def laid(self, table: Any) -> None:
        """The top card is about to take effect; a declared one has been named."""

    def drew(self, table: Any, seat: int, count: int) -> None:
        """A seat has drawn, other than in the deal."""

    def hand_changes(self, table: Any, seat: int, how: str) -> None:
        """A hand changes by a `draw`, a `gift` (to the stock too) or a `take_back`."""

    def settle(self, table: Any) -> bool:
        """An action is done. Return true if this changed anything, to be called again."""
        return False

    def skips(self, table: Any, seat: int) -> bool:
        """A turn or an attack comes to the seat. Return true to have it miss that turn."""
        return False

    def turn_begins(self, table: Any, seat: int) -> None:
        """To govern the turn, call `table.wait`."""

    def turn_ends(self, table: Any, seat: int) -> None:
        """A seat has completed a play, passed or missed a turn."""

    def left(self, table: Any, seat: int) -> None:
        """A seat is out of the round: it went out, dropped out or resigned."""

    def joined(self, table: Any, seat: int) -> None:
        """The table has gained this seat. It `plays` if it is dealt in now."""

    def went_out(self, table: Any, seat: int) -> None:
        """A seat has gone out."""

    def round_ends(self, table: Any) -> None:
        """A last card or a call ends the round, and the count comes next."""


class Waiver(Frame):
    """Takes the pass of a seat that can do none of what it is asked to: the question lapses."""

    def take(self, table: Any, seat: int, action: Action) -> None:
        table.drop(table.asking)
