"""Taking an action through the turn loop, and noting for `shortcuts.py` where it led.

An action can be repeated blind if it looked at nothing outside its scene, which sets
`state.looked`, and did nothing that its events do not tell in full.
"""

from typing import Final

from stoodno import events
from stoodno.engine import guard, legal
from stoodno.engine.frame import Frame
from stoodno.engine.links import must_play
from stoodno.engine.log import Log
from stoodno.engine.masks import mask_of, size
from stoodno.engine.moves import PASS
from stoodno.engine.ruleset import ACTION_LIMIT, Ruleset
from stoodno.engine.scene import NO_WAY, NOWHERE, Legal, Scene, Way
from stoodno.engine.state import DEALING, NOBODY, TURN, State

_MOST: Final = 60_000  # things remembered about one ruleset; then it starts afresh
_MANY_SCENES: Final = 2000
# fmt: off
_REPEATABLE: Final = (
    events.Attacked, events.Benched, events.Called, events.Cancelled, events.Caught,
    events.Declared, events.Drew, events.Exposed, events.ExposureEnded, events.Ordered,
    events.OrderEnded, events.Passed, events.Played, events.Reversed, events.Skipped,
)
# fmt: on


def _key_for_few(state: State, code: int) -> int:
    return size(state.hands[state.turn]) * len(state.rules.actions) + code


def way_for_few(state: State, code: int) -> Way | None:
    return state.scene.ways_for_few.get(_key_for_few(state, code))


def scene_of(state: State) -> Scene:
    rules = state.rules
    if not rules.repeatable or state.phase >= DEALING or state.unsafe or state.absences:
        return NOWHERE
    if rules.outside_frames and not all(guard.is_ours(type(frame)) for frame in state.pending):
        return NOWHERE
    frames = tuple([_value_of(frame, frame is state.asking) for frame in state.pending])
    empty = (
        0 if all(state.hands) else mask_of([s for s, hand in enumerate(state.hands) if not hand])
    )
    play = (
        bool(state.pile) if state.phase == TURN else (state.top, state.laid_by, bool(state.earlier))
    )
    drawn = min(state.drawn, 1) if state.phase == TURN else state.drawn
    turn = state.phase, state.turn, state.following, drawn, state.passed
    key = frames, play, turn, state.playing, len(state.finished), state.clockwise, empty
    scene: Scene | None = rules.scenes.get(key)
    if scene is None:
        scene = Scene()
        scene.ways = [None] * len(rules.actions)
        scene.pending, scene.asking, scene.clockwise = state.pending, state.asking, state.clockwise
        scene.phase, scene.turn, scene.following, scene.drawn, scene.passed = turn
        _count(rules, 2 + len(scene.ways) // 32)
        rules.scenes[key] = scene
    return scene


def _value_of(frame: Frame, asks: bool) -> object:
    return type(frame), asks, tuple([getattr(frame, name) for name in frame.pieces])


def _count(rules: Ruleset, things: int) -> None:
    rules.learnt += things
    # Where nearly every action leads somewhere new, learning costs more than it will ever save.
    if len(rules.scenes) > _MANY_SCENES and rules.ways < 2 * len(rules.scenes):
        rules.repeatable = False
    if rules.learnt > _MOST or not rules.repeatable:
        scenes, rules.scenes, rules.learnt, rules.ways = rules.scenes, {}, 0, 0
        for scene in list(scenes.values()):  # live games still point at some of them
            scene.ways, scene.ways_for_few = [None] * len(scene.ways), {}


def apply_and_learn(state: State, seat: int, code: int) -> tuple[events.Event, ...] | None:
    rules, scene = state.rules, state.scene
    if scene is NOWHERE or seat != state.turn or state.actions >= ACTION_LIMIT - 1:
        return guard.apply(state, seat, code)
    few = size(state.hands[seat]) <= rules.small_hand
    way = way_for_few(state, code) if few else scene.ways[code]
    if way is not None:
        happened = guard.apply(state, seat, code)
        by_top = way.scene.by_top
        if by_top and by_top[state.top.index] is None and scene_of(state) is way.scene:
            by_top[state.top.index] = _legal(state, way.scene)
        return happened

    key, log = _key_for_few(state, code), state.log
    state.log = log or Log()
    state.looked, state.sized = False, seat if few else NOBODY
    try:
        happened = guard.apply(state, seat, code) or ()
    finally:
        state.log = log
    if not state.looked and all(type(event) in _REPEATABLE for event in happened[:-1]):
        way = _way(state, scene, code, few, happened[:-1])
    elif (state.stock or not state.looked) and events.Reshuffled not in map(type, happened):
        # Had the stock run out, that might have been the only reason.
        way = NO_WAY
    if way is not None:
        rules.ways += 1
        _count(rules, 1)
        if few:
            scene.ways_for_few[key] = way
        else:
            scene.ways[code] = way
    return () if log is None else happened


def _way(
    state: State, start: Scene, code: int, few: bool, happened: tuple[events.Event, ...]
) -> Way:
    rules, scene = state.rules, scene_of(state)
    if scene is NOWHERE or (code == rules.kinds and start.phase != TURN):  # a frame's own `draw`
        return NO_WAY
    way = Way(scene)
    way.steps, kinds = happened, list(map(type, happened))
    if code <= rules.kinds:
        own = kinds.index(events.Played if code < rules.kinds else events.Drew)
        way.before, way.steps = happened[:own], happened[own + 1 :]
    if code < rules.kinds or start.phase != TURN:
        way.top, way.legal = state.top, _legal(state, scene)
    elif not scene.by_top:
        scene.by_top = [None] * (len(rules.card_rules) + 1)  # the last is for an empty pile
        _count(rules, len(scene.by_top) // 8)
    way.needs = sum([event.count for event in happened if isinstance(event, events.Drew)])
    way.attackers = tuple([one.seat for one in happened if isinstance(one, events.Attacked)])
    way.counts_drawn = scene.phase != TURN and scene.drawn > start.drawn
    heard = few or events.ExposureEnded in kinds or rules.shortage_ends_round
    way.lenient = kinds.count(events.Drew) == 1 and not heard
    if code == rules.kinds + PASS and rules.shortage_ends_round:
        way.needs = max(way.needs, 1)  # without a stock, a pass may be a shortage
    unchanged = _standing(start) == _standing(scene) and start.phase == scene.phase == TURN
    as_laid = way.top is None or (code < rules.kinds and way.top is rules.card_rules[code])
    way.simple = unchanged and as_laid and not way.steps and not way.attackers and not scene.passed
    return way


def _standing(scene: Scene) -> object:
    return [_value_of(frame, frame is scene.asking) for frame in scene.pending], scene.clockwise


def _legal(state: State, scene: Scene) -> Legal:
    if state.top not in scene.legal:
        scene.legal[state.top] = _ask_the_chain(state)
    return scene.legal[state.top]


def _ask_the_chain(state: State) -> Legal:
    """Run the chain for a hand of all the cards that no effect judges."""
    rules, name = state.rules, legal.chain_name(state)
    probe = state.copy()
    probe.hands[state.turn] = hand = rules.plays & ~rules.judged
    if size(hand) < rules.watched_below or any(map(legal.is_personal, map(type, state.pending))):
        return Legal(0, 0, True)
    moves = legal.open_to_any_hand(probe, state.turn, legal.at_hand(probe, name))
    compelled = must_play(probe) and name != "turn"
    probe.table = None
    return Legal(moves & rules.plays, moves & ~rules.plays, probe.looked or compelled)
