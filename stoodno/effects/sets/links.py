"""Which cards may come after one another in a play."""

from typing import Final

from stoodno.cards import Card
from stoodno.engine.board import Board

_STEPS: Final = {"run": (1, -1), "run_up": (1,), "run_down": (-1,), "step": (1, -1)}


def linked(table: Board, card: Card, link: str, wrap: bool) -> int:
    """The cards that may come straight after this one."""
    moves = table.moves
    if link in ("any", "card"):
        return moves.plays if link == "any" else moves.card(card)
    if link not in _STEPS:
        return moves.like(card, link)
    ranks, found = table.settings.deck.ranks, 0
    for step in _STEPS[link] if card.suit else ():
        place = ranks.index(card.rank) + step
        if wrap or 0 <= place < len(ranks):
            found |= moves.rank(ranks[place % len(ranks)])
    return found if link == "step" else found & moves.like(card, "suit")
