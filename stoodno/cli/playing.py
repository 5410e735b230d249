"""`stoodno play`: one person against bots."""

import sys
import time
from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress
from random import Random

from stoodno.actions import Action
from stoodno.bots import Bot
from stoodno.cli.display import Display
from stoodno.cli.loading import load
from stoodno.cli.terminal import fit
from stoodno.cli.typed import command_in, corrected, menu, read_moves
from stoodno.errors import SetupError
from stoodno.events import MatchEnded
from stoodno.explain.describe import describe
from stoodno.game import Game
from stoodno.hosting.setup import read_seed
from stoodno.lab.matches import bot_seed, first_interjection
from stoodno.lab.simulation import read_bots, table_size
from stoodno.text import Language, language
from stoodno.text.language import one_line

HUMAN = 0
_PAUSE = 0.5
# Bots that never forgot a call would leave the player nothing to catch.
_FORGETFUL = 0.25


class _Left(Exception):
    """The player typed `quit`, or the input ended."""


def play(options: Namespace) -> int:
    variant = load(options.variant, options)
    players, lang = table_size([variant], options.players, 3), language(options.lang)
    seed, entrants = read_seed(options.seed), read_bots(options.bots, players - 1)
    name = lang.say("play.you") if options.name is None else one_line(options.name).strip()
    if not 0 < len(name) <= 40:
        raise SetupError("--name takes 1 to 40 characters")
    names = [name, *(lang.say("play.bot", n=seat) for seat in range(1, players))]
    bots = {
        seat: entrants[(seat - 1) % len(entrants)].factory(seed=bot_seed(seed, seat))
        for seat in range(1, players)
    }
    with suppress(_Left):
        Sitting(Game(variant, names, seed=seed), bots, lang, Random(seed)).run()
    return 0


class Sitting:
    """A match at the terminal. The person has seat 0."""

    def __init__(self, game: Game, bots: dict[int, Bot], lang: Language, luck: Random) -> None:
        self._game, self._bots, self._lang, self._luck = game, bots, lang, luck
        players = len(game.scores)
        names = game.names or [lang.say("seat", seat=seat) for seat in range(players)]
        self._display = Display(game.variant, lang, names, HUMAN)
        self._told = 0
        self._let_go: set[Action] = set()

    def run(self) -> None:
        game, display, say = self._game, self._display, self._lang.say
        display.say(say("play.welcome", variant=game.variant.name), "dim")
        while True:
            self._catch_up()
            if not game.round_over:
                self._step()
                continue
            display.show_scores(game.view(HUMAN))
            display.screen.print()
            if game.is_over:
                display.say(describe(MatchEnded(game.winners), self._lang.code, game.names), "bold")
                return
            if HUMAN not in game.active:
                display.say(say("play.eliminated"), "bold")
                return
            display.say(say("play.next_round"), "bold cyan")
            self._ask()
            game.apply("deal")

    def _catch_up(self) -> None:
        happened = self._game.events(HUMAN, self._told)
        self._told += len(happened)
        self._display.tell(happened)

    def _step(self) -> None:
        game = self._game
        seat, own = game.current_player, game.legal_actions(HUMAN)
        assert seat is not None
        # An offer that was let go is not made again until something new is on offer.
        self._let_go &= set(own)
        exposed = game.view(None).exposed == HUMAN
        if seat != HUMAN and exposed and (catcher := self._catcher()) is not None:
            game.apply(Action("catch", seat=HUMAN), catcher)
        elif seat != HUMAN and not self._let_go.issuperset(own):
            self._let_go = set(own)
            self._offer_out_of_turn()
        elif interjection := self._interjection():
            game.apply(*interjection)
        elif seat == HUMAN:
            self._let_go = {action for action in own if action.kind == "catch"}
            self._take_turn()
        else:
            self._move_bot(seat)

    def _catcher(self) -> int | None:
        game, catch = self._game, Action("catch", seat=HUMAN)
        opponents = [seat for seat in self._bots if seat not in game.teams[0]]
        return next((seat for seat in opponents if catch in game.legal_actions(seat)), None)

    def _interjection(self) -> tuple[Action, int] | None:
        """Bots leave calls that were missed to the player, and do not always jump in."""
        found = first_interjection(self._game, self._bots)
        if found is None or found[0].kind == "catch" or self._game.view(None).exposed == found[1]:
            return None
        return None if found[0].card and self._luck.random() < _FORGETFUL else found

    def _move_bot(self, seat: int) -> None:
        game, bot = self._game, self._bots[seat]
        began, view = time.monotonic(), game.view(seat)
        action = bot.choose(view)
        before_a_card = view.exposed != seat and any(a.card for a in view.legal_actions)
        if str(action) == "call" and before_a_card and self._luck.random() < _FORGETFUL:
            had_it_called = game.copy()
            had_it_called.apply(action)
            action = bot.choose(had_it_called.view(seat))
        if sys.stdin.isatty() and sys.stdout.isatty():
            time.sleep(max(0, began + _PAUSE - time.monotonic()))
        game.apply(action)

    def _take_turn(self) -> None:
        view = self._game.view(HUMAN)
        if view.waiting and view.waiting.reason == "more" and len(view.legal_actions) == 1:
            # There is nothing to add: the game asks only so that the others cannot tell.
            self._game.apply(view.legal_actions[0])
            return
        self._display.show_turn(view, menu(view))
        while True:
            text = self._ask()
            if not text and len(view.legal_actions) == 1:
                text = str(view.legal_actions[0])
            if not text:
                self._display.show_moves(view, menu(view))
            elif self._try(text):
                return

    def _offer_out_of_turn(self) -> None:
        view = self._game.view(HUMAN)
        catches = any(action.kind == "catch" for action in view.legal_actions)
        self._display.say(
            self._lang.say("play.out_of_turn" if catches else "play.may_act"), "bold cyan"
        )
        self._display.show_moves(view, menu(view))
        while (text := self._ask()) and not self._try(text):
            pass

    def _try(self, text: str) -> bool:
        """Make the moves that were typed, or none of them and say why."""
        moves = read_moves(text, self._game.view(HUMAN))
        reason = self._refusal(moves) if moves else self._not_understood(text)
        if reason:
            self._display.say(reason, "yellow")
            return False
        for move in moves:
            self._game.apply(move, HUMAN)
        return True

    def _not_understood(self, text: str) -> str:
        if meant := corrected(text):
            return self._lang.say("play.did_you_mean", text=text[:60], meant=meant)
        return self._lang.say("play.unclear", text=text[:60])

    def _refusal(self, moves: Sequence[Action]) -> str:
        rehearsal = self._game.copy()
        for move in moves:
            if refusal := rehearsal.why_not(move, HUMAN):
                return describe(refusal, self._lang.code)
            rehearsal.apply(move, HUMAN)
        return ""

    def _ask(self) -> str:
        """The next line that is not `help`, `rules` or `score`."""
        while True:
            try:
                text = input("> ").strip()
            except EOFError:
                print()
                raise _Left from None
            if not sys.stdin.isatty():
                print(fit(text))
            command = command_in(text)
            if command == "quit":
                raise _Left
            if command == "rules":
                self._display.say(describe(self._game.variant, self._lang.code))
            elif command == "score":
                self._display.show_totals(self._game.view(HUMAN))
            elif command == "help":
                self._display.say(self._lang.say("play.help"))
            else:
                return text
