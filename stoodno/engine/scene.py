"""What `shortcuts.py` remembers."""

from typing import Final

from stoodno.engine.frame import Frame
from stoodno.engine.ruleset import CardRule
from stoodno.events import Event, Waiting


class Scene:
    """A moment of play with the cards left out: what is pending, and whose turn it is."""

    # fmt: off
    __slots__ = (
        "asking", "by_top", "clockwise", "drawn", "following", "legal", "passed", "pending",
        "phase", "turn", "waits", "ways", "ways_for_few",
    )
    # fmt: on

    def __init__(self) -> None:
        self.pending: tuple[Frame, ...] = ()
        self.asking: Frame | None = None
        self.phase = 0
        self.turn = 0
        self.following = 0
        self.clockwise = True
        self.passed = 0
        self.drawn = 0  # on a turn, 1 stands for any number
        self.ways: list[Way | None] = []  # by code; None until it is known
        self.ways_for_few: dict[int, Way] = {}  # for a small hand, whose size may matter
        self.legal: dict[CardRule, Legal] = {}  # by the top card
        self.by_top: list[Legal | None] = []  # the same by its `index`, once that is needed
        self.waits: dict[int, Waiting] = {}  # by the number of cards drawn


class Legal:
    """What the chain lets a hand of all the cards do in one scene, on one top card."""

    __slots__ = ("cards", "others", "personal")

    def __init__(self, cards: int, others: int, personal: bool) -> None:
        self.cards = cards
        self.others = others
        self.personal = personal  # if so, the chain has to be asked about each hand


class Way:
    """What one action does in one scene."""

    __slots__ = (
        "attackers",
        "before",
        "counts_drawn",
        "legal",
        "lenient",
        "needs",
        "scene",
        "simple",
        "steps",
        "top",
    )

    def __init__(self, scene: Scene) -> None:
        self.scene = scene  # where it leads
        self.top: CardRule | None = None  # None if it stays, whatever it is
        self.legal: Legal | None = None  # known here only if the top card is
        self.before: tuple[Event, ...] = ()  # what is reported before the action's own card moves
        self.steps: tuple[Event, ...] = ()  # and after it; a `Drew` is carried out too
        self.attackers: tuple[int, ...] = ()  # of any `Attacked` among those
        self.needs = 0  # how many cards the stock must have
        self.lenient = False  # whether any one card will do instead, if need be from the pile
        self.counts_drawn = False  # whether the last card that it draws counts as `drawn`
        self.simple = False  # whether nothing changes but that card and the turn


NOWHERE: Final = Scene()  # for a state whose scene is not known; it never learns anything
NO_WAY: Final = Way(NOWHERE)  # for an action that depends on the cards
