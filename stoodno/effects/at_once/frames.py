"""Cards to draw, turns to miss, points and demands, for any target."""

from typing import Any, ClassVar

from stoodno.effects.bench.frames import bench
from stoodno.effects.targets.frames import TARGET, Touching, seats_after
from stoodno.engine.board import Board
from stoodno.engine.facts import Facts
from stoodno.engine.pieces import Piece


class DrawingAtOnce(Touching):
    name: ClassVar[str] = "drawing"
    pieces: ClassVar[dict[str, Piece]] = {
        "to": TARGET,
        "cards": Piece("count", "all"),
        "until": Piece("cards", "all"),
    }

    def __init__(self, to: str, cards: int, until: int) -> None:
        super().__init__(to)
        self.cards = cards
        self.until = until

    def is_moot(self, table: Board) -> bool:
        return False  # the cards will be counted

    def touch(self, table: Board, seat: int) -> None:
        table.draw(seat, min(self.cards, 1000))
        if self.until:
            table.draw_until(seat, self.until)


class Benching(Touching):
    name: ClassVar[str] = "benching"
    pieces: ClassVar[dict[str, Piece]] = {
        "to": TARGET,
        "turns": Piece("count", "all"),
        "players": Piece("count", "all"),
        "wrap": Piece("switch", "all"),
    }

    def __init__(self, to: str, turns: int, players: int, wrap: bool) -> None:
        super().__init__(to)
        self.turns = turns
        self.players = players
        self.wrap = wrap

    def tell(self, facts: Facts) -> None:
        facts.benches = True

    def touch(self, table: Board, seat: int) -> None:
        bench(table, seat, self.turns)
        for other, times in seats_after(table, seat, self.players - 1, self.wrap):
            bench(table, other, self.turns * times)


class Charging(Touching):
    name: ClassVar[str] = "charging"
    pieces: ClassVar[dict[str, Piece]] = {"to": TARGET, "points": Piece("number", "all")}

    def __init__(self, to: str, points: int) -> None:
        super().__init__(to)
        self.points = points

    def is_moot(self, table: Board) -> bool:
        return False

    def touch(self, table: Any, seat: int) -> None:
        table.add_points(seat, self.points)


class Demanding(Touching):
    name: ClassVar[str] = "demanding"
    pieces: ClassVar[dict[str, Piece]] = {
        "to": TARGET,
        "cards": Piece("cards", "all"),
        "draws": Piece("number", "all"),  # below 0 for no limit
        "must_fit": Piece("switch", "all"),
        "or_drawn": Piece("switch", "all"),
    }

    def __init__(self, to: str, cards: int, draws: int, must_fit: bool, or_drawn: bool) -> None:
        super().__init__(to)
        self.cards = cards
        self.draws = draws
        self.must_fit = must_fit
        self.or_drawn = or_drawn

    def touch(self, table: Any, seat: int) -> None:
        cards, draws = table.moves.cards_in(self.cards), min(self.draws, 1000)
        limit = None if draws < 0 else draws
        table.bind(seat, cards, draws=limit, must_fit=self.must_fit, or_drawn=self.or_drawn)
