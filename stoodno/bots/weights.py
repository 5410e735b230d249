"""How much each feature of a move counts, in each set of circumstances.

A move's worth is the sum of its features times their weights, and a weight is the sum of what each
circumstance that holds adds to it. All are whole numbers, so that every build makes the same moves.
"""

from typing import Final

from stoodno.engine.masks import members

UNIT: Final = 100_000  # in training, a move worth this much more is e times as likely

# fmt: off
CIRCUMSTANCES: Final = (
    "always", "duel", "two cards", "three cards", "four cards", "seven or more", "threat of one",
    "threat of two", "threat of three", "behind", "duel, two cards", "duel, three cards",
    "duel, threat of one", "duel, threat of two", "answering", "covering", "in a set",
    "points count", "draws until", "has sets", "next is near", "has drawn",
)
# fmt: on


class Weights:
    """One weight for each feature. Chances, shares and dangers are in per cent."""

    # The card alone
    wild: int = 0
    declares: int = 0
    orders: int = 0
    burden: int = 0
    finish_gain: int = 0
    finish_loss: int = 0
    no_finish: int = 0
    draws: int = 0
    answerable: int = 0
    skips: int = 0
    reverses: int = 0
    covers: int = 0
    shield: int = 0
    cancels: int = 0
    helps: int = 0  # by its effects' own account
    harms: int = 0

    # The hand that it leaves
    suit_left: int = 0
    suit_gone: int = 0
    rank_left: int = 0
    company: int = 0
    lost_reach: int = 0  # the share of unseen cards on which nothing could then be laid
    lost_choice: int = 0  # and on which there would no longer be a choice
    only_wilds_left: int = 0
    only_no_finish_left: int = 0
    finish_left: int = 0
    last_wild: int = 0
    last_shield: int = 0
    chains_left: int = 0  # cards of its suit after which one moves again
    attacks_left: int = 0
    bluff: int = 0

    # If its player moves again
    keeps_turn: int = 0
    stranded: int = 0
    stranded_cover: int = 0
    only_wild_follows: int = 0
    chain_follows: int = 0
    choice_follows: int = 0

    # If somebody else does
    unseen_fit: int = 0
    follows: int = 0  # the chance that they can
    danger: int = 0  # how near they are to going out
    follows_in_danger: int = 0
    declined: int = 0
    exposure: int = 0  # the chance that they can attack
    replies: int = 0  # the share of their cards that the hand could follow
    stays: int = 0  # the chance that it stays on top, if the hand can follow it
    partner_moves: int = 0
    later_danger: int = 0  # of the player after that one
    last_danger: int = 0  # of the player before the one who laid it

    # Whom it hits
    hits_in_danger: int = 0
    skips_in_danger: int = 0
    hits_leader: int = 0
    comes_back: int = 0
    comes_back_shielded: int = 0

    # Laying nothing
    draws_instead: int = 0
    passes_instead: int = 0
    accepts: int = 0
    owed: int = 0
    draw_fits: int = 0
    holds_no_finish: int = 0

    # A face for a declared card, which is also weighed as a card on top
    face_draws: int = 0
    face_orders: int = 0

    # A suit or rank to order
    order_nothing: int = 0
    order_held: int = 0
    order_not_held: int = 0
    order_unseen: int = 0
    order_follows: int = 0
    order_follows_in_danger: int = 0
    order_exposure: int = 0
    order_attacks: int = 0
    order_chains: int = 0
    order_dear: int = 0
    order_declined: int = 0


class Policy:
    def __init__(self, table: dict[str, list[int]]) -> None:
        """`table` has, for each feature, what each circumstance adds to its weight."""
        self._features = list(table)
        self._parts = list(zip(*table.values(), strict=True))
        self._known: dict[int, Weights] = {}

    def weights(self, circumstances: int) -> Weights:
        """Those for a set of circumstances, given as a mask."""
        weights = self._known.get(circumstances)
        if weights is None:
            weights = Weights()
            holding = [self._parts[place] for place in members(circumstances)]
            for feature, parts in zip(self._features, zip(*holding, strict=True), strict=True):
                setattr(weights, feature, sum(parts))
            self._known[circumstances] = weights
        return weights
