"""The trainer still runs, and learns the obvious."""

import pytest

from stoodno.bots import weights

pytest.importorskip("numpy")
pytestmark = pytest.mark.skipif(not weights.__file__.endswith(".py"), reason="needs the source")


@pytest.mark.slow
def test_one_step_from_nothing_teaches_it_to_lay_cards_and_order_what_it_holds(monkeypatch):
    import numpy as np

    from training import games, train

    monkeypatch.setattr(games, "TRAINED_ON", ["prsi"])
    monkeypatch.setattr(games, "HOUSES", 2)
    table = train.as_table(np.zeros(train.SHAPE))
    gradient = dict(zip(train.FEATURES, train.sums(table, None, 1)[3][0], strict=True))
    assert gradient["draws_instead"] < 0 < gradient["order_held"]
