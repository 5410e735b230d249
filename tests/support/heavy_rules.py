"""Rules under which a list of legal moves, or a bot's decision, could take for ever."""

from stoodno import load_variant

BIG_HANDS = {"extends": "makao", "players": 2, "deck": {"packs": 2}, "hand_size": 45}
BIG_HANDS["opening"] = {"reject": []}
CHANGES = {
    "a play of 44": {
        "lay_together": {"cards": "any", "link": ["rank", "step"], "sizes": [1, "44+"]}
    },
    "a play of 20, with bans": {
        "lay_together": {"cards": "any", "link": ["suit", "step"], "mixed": True, "sizes": "20+"},
        "cards": {"5-10": {"not_on": "red"}},
    },
    "a run of 12, with declared cards": {
        "deck": {"packs": 2, "jokers": 8},
        "lay_together": {"cards": "any", "link": ["run", "rank"], "mixed": True, "sizes": [1, 12]},
        "cards": {"joker": "declare"},
    },
    "every card gives another turn": {"cards": {"any": ["wild", "again", "order_suit"]}},
    "every card is given": {"cards": {"any": ["give", "again"]}, "lay_together": "any"},
    "a hundred turns to miss": {"cards": {"any": {"skip": {"turns": 100, "to": "all"}}}},
}


def heavy_variant(title):
    return load_variant(BIG_HANDS | CHANGES[title])
