"""What a release promised stays true. See docs/compatibility.md."""

import hashlib
import json
from pathlib import Path

import pytest
from record import glance

import stoodno
from stoodno.engine import step
from stoodno.lab.examples import example_problems

HERE = Path(__file__).parent


def test_the_public_surface_is_as_recorded():
    pytest.importorskip("pettingzoo")
    if not step.__file__.endswith(".py"):
        pytest.skip("compiled classes do not show their signatures")
    from surface import RECORD, is_kept, surface

    recorded, present = set(RECORD.read_text("utf-8").splitlines()), set(surface())
    broken = {line for line in recorded - present if not is_kept(line, present)}
    assert broken == set(), "these were promised, and have changed or gone"
    assert present - recorded == set(), "if these are meant for good, run tests/frozen/surface.py"


@pytest.mark.parametrize("path", sorted(HERE.glob("saves/*.json")), ids=lambda path: path.stem)
def test_an_old_save_opens_undoes_and_plays_on(path):
    kept = json.loads(path.read_text())
    game = stoodno.Game.from_json(kept["save"])
    assert game.names == ("Аня", "Bożena", "Cy")
    assert game.events(None)[-1] == game.view(None).waiting
    earlier = game.copy()
    earlier.undo()
    assert glance(earlier) == kept["before"]
    for seen, moves in kept["then"]:
        assert glance(game) == seen
        for move in moves.split(", "):
            game.apply(move)
    assert glance(game) == kept["end"]


@pytest.mark.parametrize("path", sorted(HERE.glob("house/*")), ids=lambda path: path.name)
def test_an_old_house_rule_file_means_the_same(path):
    variant = stoodno.load_variant(path)
    assert variant._origin.examples
    assert list(map(str, example_problems(variant))) == []


@pytest.mark.parametrize(("name", "deal"), json.loads((HERE / "deals.json").read_text()).items())
def test_a_seed_deals_the_known_cards(name, deal):
    assert glance(stoodno.Game(name, 3, seed=7)) == deal


def test_a_shuffle_is_the_deck_sorted_by_shake_256():
    deck = [f"{rank}{suit}" for suit in "CDHS" for rank in [6, 7, 8, 9, 10, *"JQKA"]]
    stream = hashlib.shake_256(b"7:1").digest(8 * 36)  # number 0 draws the dealer
    keys = [int.from_bytes(stream[8 * i : 8 * i + 8], "little") >> 34 for i in range(36)]
    bottom_first = [card for _, card in sorted(zip(keys, deck, strict=True))]
    stock = stoodno.Game("101-polish", 2, seed=7).stock
    assert [str(card) for card in reversed(stock)] == bottom_first[:26]
