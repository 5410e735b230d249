"""What fuzzing has found stays mended, and its targets stay in working order."""

import pytest

from fuzzing.targets import TARGETS

FINDINGS = {
    "files": [
        "lay_together: {cards: no, link: run}",
        "cards: {7: [draw: {until: []}]}",
        "players: 2-3\nwith_players: {3: {lay_together: {cards: special, sizes: 2}}}",
    ],
}


@pytest.mark.parametrize(
    ("name", "text"), [(name, text) for name, texts in FINDINGS.items() for text in texts]
)
def test_a_finding(name, text):
    TARGETS[name][0](text.encode())


@pytest.mark.parametrize("name", TARGETS)
def test_a_target_takes_its_seeds(name):
    if name == "messages":
        pytest.importorskip("starlette")
    target, seeds = TARGETS[name]
    texts = seeds()
    for text in texts[:: len(texts) // 5]:
        target(text.encode())
