import pytest

from support.family import covers
from support.playing import (
    dealers,
    deck,
    events,
    names,
    opened_on,
    pack,
    position,
    reason,
    sizes,
    table_sizes,
)

GAME = "mau-mau"


@covers("deal", "order of play")
def test_the_deal():
    assert table_sizes(GAME) == [2, 3, 4, 5]
    game = opened_on(GAME, 3, "KH")
    assert deck(game) == pack("7 8 9 10 J Q K A")
    assert (sizes(game), names(game.pile), game.current_player) == ([5, 5, 5], ["KH"], 1)


@covers("order of play")
def test_the_deal_moves_left():
    assert dealers(GAME, 3, 4) == [0, 1, 2, 0]


@pytest.mark.parametrize(
    ("card", "players", "turn", "why"),
    [
        ("7H", 4, 1, "answer"),
        ("8H", 4, 2, "turn"),
        ("9H", 4, 3, "turn"),
        ("9H", 2, 0, "turn"),
        ("JH", 4, 0, "choice"),
    ],
)
@covers("opening")
def test_the_turned_card_is_the_dealers(card, players, turn, why):
    game = opened_on(GAME, players, card)
    assert (game.current_player, reason(game)) == (turn, why)


@covers("Mau", "Mau-Mau")
def test_each_call_has_its_word():
    game = position(GAME, "8H KH | 7S", "10H", "call, play 8H, call, play KH")
    assert [event.word for event in events(game, "called")] == ["Mau", "Mau-Mau"]
    assert game.round_over
