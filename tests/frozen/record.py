"""Add saves in awkward phases, and known deals. What is there already is never written again."""

import json
import random
from pathlib import Path

import stoodno

HERE = Path(__file__).parent


def waits(reason, **more):
    def reached(view):
        waiting = view.waiting
        return waiting.reason == reason and all(getattr(waiting, k) == v for k, v in more.items())

    return reached


MOMENTS = {
    "between-rounds": ("101-classic", lambda view: view.round_over and view.notes.get("win_run")),
    "drawing-for-a-cover": ("101-house", waits("cover", drawn=2)),
    "stacked-sevens": ("101-polish", waits("answer", cards=4)),
    "exposed": ("makao", lambda view: view.exposed is not None),
    "first-card-drawn": ("makao-full", waits("answer", drawn=1)),
    "joker-undeclared": ("makao-full", waits("choice", about="card")),
    "demand-and-wait": ("makao-full", lambda view: view.ordered_rank and any(view.benched)),
    "out-without-the-call": ("makao-full", waits("catch")),
    "pile-turned-over": ("prsi", lambda view: view.step > 30 and len(view.pile) == 1),
    "colour-owed": ("uno-style", waits("choice", about="suit")),
    "bridge-offered": ("bridge-125", waits("stop")),
}


def glance(game):
    hands = "|".join(" ".join(map(str, hand)) for hand in game.hands)
    return (
        f"{game.current_player} {game.scores} {hands} {', '.join(map(str, game.legal_actions()))}"
    )


def careless(game, dice):
    legal = game.legal_actions()
    plays = [action for action in legal if action.kind == "play"]
    return dice.choice(plays if plays and dice.random() < 0.8 else legal)


def find(variant, reached):
    for seed in range(10_000):
        game, dice = stoodno.Game(variant, ["Аня", "Bożena", "Cy"], seed=seed), random.Random(seed)
        before = None
        while not game.is_over and game.step < 70:
            if game.step and reached(game.view(None)):
                return game, dice, before
            before = glance(game)
            game.apply(careless(game, dice))
    raise LookupError(variant)


def record_save(path, variant, reached):
    game, dice, before = find(variant, reached)
    data = {"save": game.to_json(), "before": before, "then": []}
    while not game.is_over and len(data["then"]) < 16:
        seen, moves = glance(game), []
        while not game.is_over and len(moves) < 10:
            moves.append(str(careless(game, dice)))
            game.apply(moves[-1])
        data["then"].append([seen, ", ".join(moves)])
    path.write_text(json.dumps(data | {"end": glance(game)}, indent=0) + "\n")


if __name__ == "__main__":
    for name, moment in MOMENTS.items():
        if not (path := HERE / "saves" / f"{name}.json").exists():
            record_save(path, *moment)
    path = HERE / "deals.json"
    deals = {name: glance(stoodno.Game(name, 3, seed=7)) for name in stoodno.list_variants()}
    path.write_text(
        json.dumps(deals | (json.loads(path.read_text()) if path.exists() else {}), indent=0) + "\n"
    )
