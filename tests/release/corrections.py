"""Where the working tree means to differ from the release, each case by name.

A correction is given the game and what both versions saw. It returns whether it applies, and takes
what it explains out of both. If the two games cannot go on alike, it raises `Parted`.
"""


class Parted(Exception):
    pass


def _lost_turns(seen):
    """Every place that says how many turns an attack costs."""
    told = [event for events in seen["events"] for event in events]
    told += [view["waiting"] for view in seen["views"] if view["waiting"]]
    return [one for one in told if one["kind"] == "attacked" or one.get("reason") == "answer"]


def turn_not_missed(game, old, new):
    # Only a backward attack, or one whose card gives another turn, can leave its victim's turn.
    rules = game.variant.for_players(len(game.scores))
    lines = [*rules.cards.values(), *rules.opening.cards.values()]
    possible = any(
        effect.name == "again" or getattr(effect, "to", None) == "previous"
        for line in lines
        for effect in line
    )
    pairs = zip(_lost_turns(old), _lost_turns(new), strict=False)
    fewer = [(was, now) for was, now in pairs if possible and was["turns"] == now["turns"] + 1]
    for was, now in fewer:
        was["turns"] = now["turns"]
    return bool(fewer)


def ban_always_holds(game, old, new):
    seat, state = game.current_player, game._state
    if seat is None:
        return False
    # While a declared card is being named, its faces are judged on the card under it.
    naming = game.view(None).waiting.about == "card"
    barred = (state.under if naming else state.top).barred
    # A declared card is gone too once the last of its faces is.
    suspects = state.rules.moves.cards_in(barred and barred | state.rules.moves.declared)
    gone = set(old["legal"][seat]) - set(new["legal"][seat]) - {"call"}
    if not gone or not {move.partition(" ")[2] for move in gone} <= set(map(str, suspects)):
        return False
    for key in ("legal", "refusals", "default", "heuristic"):
        old[key] = new[key]
    for was, now in zip(old["views"], new["views"], strict=True):
        was["legal_actions"] = now["legal_actions"]
    return True


def true_reason_in_a_set(game, old, new):
    found = False
    for was, now in zip(old["refusals"], new["refusals"], strict=True):
        for move, code in was.items():
            if code == "not_in_set" and now[move] in ("cannot_finish", "vetoed"):
                was[move], found = now[move], True
    return found


def no_face_answers(game, old, new):
    """A declared card always fits, but was refused as an answer for not fitting."""
    moves, found = game._state.rules.moves, False
    declared = {f"play {card}" for card in moves.cards_in(moves.declared)}
    for was, now in zip(old["refusals"], new["refusals"], strict=True):
        for move in declared & was.keys():
            if (was[move], now[move]) == ("answer_must_fit", "not_an_answer"):
                was[move], found = now[move], True
    return found


def run_outlasts_reshuffle(game, old, new):
    """A catch could have the stock rebuilt between a declared card and its naming."""
    kinds = [event.kind for event in game.events(None)]
    last_card = kinds[len(kinds) - kinds[::-1].index("played") :] if "played" in kinds else []
    rebuilt = "reshuffled" in last_card and "declared" in last_card[last_card.index("reshuffled") :]
    if rebuilt and game.view(None).waiting and game.view(None).waiting.reason == "stop":
        raise Parted
    return False


def parting_attack_goes_out(game, old, new):
    """The release kept it for the next player's card, in a state that it could not open again."""
    kinds = [event["kind"] for event in new["events"][-1]]
    if "passed" in kinds and "went_out" in kinds and "attacked" in kinds[kinds.index("went_out") :]:
        raise Parted
    return False


CORRECTIONS = {
    "an attack promises only the turns that its victim will miss": turn_not_missed,
    "a ban holds in a set, and against `allows`": ban_always_holds,
    "a card of the set's rank is refused for its true reason": true_reason_in_a_set,
    "a declared card with no face that answers is refused as no answer": no_face_answers,
    "a reshuffle before a card is named does not break a run of one rank": run_outlasts_reshuffle,
    "an attack made on going out after a lapsed cover goes out at once": parting_attack_goes_out,
}
