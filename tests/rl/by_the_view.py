"""An observation as the manual describes it, made from a view alone."""

from collections import Counter

from stoodno.cards import ranks_of, suits_of
from stoodno.events import Waiting

REASONS = ("turn", "answer", "cover", "demand", "more", "choice", "catch", "stop")
QUESTIONS = ("suit", "rank", "card", "seat", "word")


def flags(among, *raised):
    return [float(item in raised) for item in among]


def parts(view):
    waiting, players = view.waiting or Waiting(-1, ""), len(view.hand_sizes)
    rules = view.variant.for_players(players)
    deck, limit = rules.deck.counts, rules.match.limit or 100
    size = sum(deck.values())
    seats = [(view.seat + offset) % players for offset in range(players)]

    def shares(cards):
        held = Counter(cards)
        return [held[card] / copies for card, copies in deck.items()]

    return {
        "hand": shares(view.hand),
        "pile": shares(view.pile),
        "top": flags(deck, view.declared or view.top),
        "ordered_suit": flags(suits_of(deck), view.ordered_suit),
        "ordered_rank": flags(ranks_of(deck), view.ordered_rank),
        "reason": flags(REASONS, waiting.reason),
        "about": flags(QUESTIONS, waiting.about),
        "attack": [waiting.cards / size, waiting.turns / 8],
        "drawn": [waiting.drawn / size],
        "stock_size": [view.stock_size / size],
        "clockwise": [float(view.clockwise)],
        "seat": flags(range(players), view.seat),
        "turn": flags(seats, waiting.seat),
        "dealer": flags(seats, view.dealer),
        "active": flags(seats, *view.active),
        "exposed": flags(seats, view.exposed),
        "hand_sizes": [view.hand_sizes[seat] / size for seat in seats],
        "benched": [view.benched[seat] / 8 for seat in seats],
        "scores": [view.scores[seat] / limit for seat in seats],
        "penalties": [view.penalties[seat] / limit for seat in seats],
    }
