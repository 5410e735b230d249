"""What an attack promises, and what its victim may do with the cards."""

import pytest

from stoodno import Game, describe
from support.positions import after, legal

KEPT = "extends: makao\ncalls: null\ncards: {2: [draw: 2, answer: 2]}\nattacks: {lay_drawn: no"


def test_cards_drawn_for_an_attack_wait_for_the_next_turn():
    game = after(KEPT + "}", "2C 5D 6D|7C 8H", "5C", "play 2C, accept", stock="9C 10C KD KH")
    assert legal(game) == legal(Game.from_json(game.to_json())) == "play 7C, draw"
    assert game.why_not("play 9C").code == "drawn_for_attack"
    for move in ("draw", "pass", "draw", "pass"):
        game.apply(move)
    assert legal(game) == "play 7C, play 9C, play 10C, draw"


def test_the_card_that_could_have_saved_waits_too():
    rules = KEPT + ", first_card_saves: yes}"
    game = after(rules, "2C 5D 6D|7C 8H", "5C", "play 2C, accept, accept", stock="9C 10C")
    assert legal(game) == "play 7C, draw"


def test_a_copy_that_was_held_before_may_be_laid():
    rules = KEPT + "}\ndeck: {packs: 2}"
    game = after(rules, "2C 5D 6D|9C 8H", "5C", "play 2C, accept", stock="9C 10C")
    assert legal(game) == "play 9C, draw"


@pytest.mark.parametrize(
    ("line", "players", "missed"),
    [
        ("[draw: {cards: 5, to: previous}, skip, answer: K]", 4, 0),
        ("[draw: {cards: 5, to: previous}, skip, answer: K]", 2, 1),
        ("[draw: {cards: 5, to: previous}, skip: 3, answer: K]", 4, 2),
        ("[draw: 5, skip, answer: K]", 4, 1),
        ("[draw: 5, skip, again, answer: K]", 4, 0),
        ("[draw: 5, skip: 2, again, answer: K]", 3, 1),
    ],
)
def test_an_attack_promises_only_the_turns_that_are_missed(line, players, missed):
    hands = "|".join(["KS 5D 6D", "7C 8C", "7D 8D", "7H 8H"][:players])
    game = after(f"extends: makao\ncards: {{KS: {line}}}", hands, "5S")
    _, attacked, waiting = game.apply("play KS")
    assert attacked.turns == waiting.turns == missed
    assert ("miss" in describe(attacked)) == ("miss" in describe(waiting)) == bool(missed)
    skipped = [event for event in game.apply("accept") if event.kind == "skipped"]
    assert len(skipped) + game.view(None).benched[attacked.victim] == missed


def test_the_promise_follows_a_player_who_leaves():
    game = after("extends: makao", "KS 5D 6D|7C 8C|7D 8D", "5S", "play KS")
    assert game.view(None).waiting.turns == 0
    game.resign(1)
    assert game.view(None).waiting.turns == 1
