"""One table: what its people may ask for, and what it does by itself."""

import json
import secrets
from collections.abc import Callable, Iterable
from itertools import count
from random import Random
from typing import Any, NamedTuple, Self

from stoodno import Action, Event, Game, Language, Variant, View
from stoodno.web import requests
from stoodno.web.limits import Limits
from stoodno.web.refusing import Refused
from stoodno.web.requests import Options
from stoodno.web.rooms import telling
from stoodno.web.rooms.match import Match, Papers
from stoodno.web.rooms.pacing import Pacer, Plan
from stoodno.web.rooms.people import GRACE, People, Person, Visitor, key_of, tidy_name

Reply = dict[str, Any]


class Rules(NamedTuple):
    text: str
    variant: Variant


class Room:
    """A call that is refused changes nothing. Times are seconds on any steady clock.

    After each call, its caller stores what is `unstored`, then sends out the news, and calls `tick`
    at the time that is `due`. `luck` is for tests: with it, the deals can be foreseen.
    """

    def __init__(self, rules: Rules, limits: Limits, luck: Random | None = None) -> None:
        self.rules, self.options, self.people = rules, Options(), People([], 0)
        self.match: Match | None = None
        self.pacer: Pacer | None = None
        self.plan: Plan | None = None
        self.matches = self.rule_changes = 0
        self._limits, self._luck, self._is_seeded = limits, luck or Random(), luck is not None
        self._stored: dict[str, Any] = {}

    @classmethod
    def restored(
        cls,
        papers: Papers,
        parse: Callable[[str], Variant],
        plugins: Iterable[Any],
        limits: Limits,
        now: float,
    ) -> Self:
        record = json.loads(papers.record or "")
        room = cls(Rules(record["rules"], parse(record["rules"])), limits)
        players = [Person(**one) for one in record["players"]]
        room.people, room.options = (
            People(players, record["arrivals"]),
            Options(**record["options"]),
        )
        room.matches, room.rule_changes = record["matches"], record["rule_changes"]
        for person in room.people.humans():
            person.gone_since = now
        if papers.position:
            room.match = Match.restored(papers, record["sheet"], plugins)
            room.pacer = Pacer(room.match.game, room._luck, now)
        room._stored = room._record()
        return room

    def _record(self) -> dict[str, Any]:
        return {
            "rules": self.rules.text,
            "rule_changes": self.rule_changes,
            "options": vars(self.options),
            "players": [person.record() for person in self.people.players],
            "arrivals": self.people.arrivals,
            "matches": self.matches,
            "sheet": self.match and self.match.sheet,
        }

    def unstored(self, *, with_position: bool = False) -> Papers | None:
        is_changed = (record := self._record()) != self._stored
        papers = self.match.unstored(with_position or is_changed) if self.match else Papers()
        if is_changed:
            self._stored, papers.record = record, json.dumps(record)
            papers.opening = papers.opening if self.match else ""
        return papers if papers.record or papers.steps or papers.position else None

    def enter(self, visitor: Visitor, token: str | None, now: float) -> None:
        person, limits = self.people.by_token(token), self._limits
        most = limits.connections_a_player if person else limits.watchers_a_table
        if len(self.people.of(person)) >= most:
            raise Refused("too_many_windows" if person else "too_many_watchers", n=most)
        if self.pacer and not self.people.are_attending():
            self.pacer.resume(now)
            for other in self.people.humans():  # all may have lost the same network
                other.gone_since = now
        visitor.person, visitor.told = person, {}
        self.people.visitors.append(visitor)
        if person:
            person.gone_since = None
        self._replan()

    def exit(self, visitor: Visitor, now: float) -> None:
        self.people.visitors.remove(visitor)
        if visitor.person and not self.people.of(visitor.person):
            visitor.person.gone_since = now
        self._replan()

    def receive(self, visitor: Visitor, request: requests.ForRoom, now: float) -> Reply:
        was_attended = self.people.are_attending()
        reply = self._answer(visitor, request, now)
        if self.pacer and not was_attended:
            self.pacer.resume(now)
        self._replan()
        return reply or {}

    def _answer(self, visitor: Visitor, request: requests.ForRoom, now: float) -> Reply | None:
        match request:
            case requests.Move():
                self._move(self._player(visitor), request, now)
            case requests.Sit():
                return {"token": self._sit(visitor, request.name, now)}
            case requests.Replay():
                return telling.replay(self._match(), request.step, visitor.lang)
            case requests.Bare(type="hint"):
                view = self._match().game.view(self._player(visitor).seat)
                return telling.hint(view, visitor.lang)
            case requests.Bare(type="leave"):
                self._remove(self._player(visitor), now)
            case _:
                self.check_host(visitor, now)
                self._obey(request, visitor.lang, now)
        return None

    def _obey(self, request: requests.ForRoom, lang: str, now: float) -> None:
        match request:
            case requests.AddBot():
                names = (Language(lang).say("play.bot", n=n) for n in count(1))
                name = next(name for name in names if not self.people.has_name(name))
                self._seat(name, "", request.level, now)
            case requests.About(type="remove"):
                self._remove(self.people.by_id(request.person), now)
            case requests.About():
                self._check_between_matches()
                players = self.people.players
                place = players.index(self.people.by_id(request.person))
                players.insert(max(place - 1, 0), players.pop(place))
            case requests.SetOptions():
                if self.pacer and request.options.timer != self.options.timer:
                    self.pacer.turn_began = now
                self.options = request.options
            case requests.Bare(type="start"):
                self._start(now)
            case requests.Bare(type="stop"):
                self._clear()

    def set_rules(self, visitor: Visitor, rules: Rules, now: float) -> None:
        self.check_host(visitor, now)
        self._check_between_matches()
        self._clear()
        self.rules, self.rule_changes, self.plan = rules, self.rule_changes + 1, None

    def check_host(self, visitor: Visitor, now: float) -> None:
        if visitor.person is None or visitor.person is not self.people.host(now):
            raise Refused("not_host")

    def _player(self, visitor: Visitor) -> Person:
        if visitor.person is None:
            raise Refused("not_seated")
        return visitor.person

    def _match(self) -> Match:
        if self.match is None:
            raise Refused("no_match")
        return self.match

    @property
    def is_playing(self) -> bool:
        return self.match is not None and not self.match.game.is_over

    def _check_between_matches(self) -> None:
        if self.is_playing:
            raise Refused("match_is_on")

    def _sit(self, visitor: Visitor, typed: str, now: float) -> str:
        if visitor.person is not None:
            raise Refused("already_seated")
        if self.options.locked and self.people.humans():
            raise Refused("locked")
        name, token = tidy_name(typed), secrets.token_urlsafe(24)
        if self.people.has_name(name):
            raise Refused("name_taken", name=name)
        visitor.person = self._seat(name, key_of(token), None, now)
        return token

    def _seat(self, name: str, key: str, level: requests.Level | None, now: float) -> Person:
        if len(self.people.players) >= (most := self.rules.variant.players.max):
            raise Refused("table_full", n=most)
        seat = None
        if self.is_playing:
            seat = len(self._match().game.scores)
            self._take(lambda game: game.join(name), now)
        person = self.people.add(name, key, level)
        person.seat = seat
        return person

    def _remove(self, person: Person, now: float) -> None:
        if self.is_playing and person.seat in self._match().game.active:
            self._take(lambda game: game.resign(person.seat), now)
        self.people.drop(person)

    def _start(self, now: float) -> None:
        self._check_between_matches()
        players, sizes = self.people.players, self.rules.variant.players
        if not sizes.min <= len(players) <= sizes.max:
            raise Refused("table_size", low=sizes.min, high=sizes.max, n=len(players))
        seed = self._luck.getrandbits(64) if self._is_seeded else None
        game = Game(self.rules.variant, [person.name for person in players], seed=seed)
        self.match = Match(game, [list(game.scores)] if game.round_over else [])
        self.pacer, self.matches = Pacer(game, self._luck, now), self.matches + 1
        for seat, person in enumerate(players):
            person.seat = seat

    def _clear(self) -> None:
        self.match = self.pacer = None
        for person in self.people.players:
            person.seat = None

    def _move(self, person: Person, move: requests.Move, now: float) -> None:
        if (
            move.action == "deal"
            and self.pacer
            and self.is_playing
            and self._match().game.round_over
        ):
            self.pacer.ready |= {person.id}  # the deal waits for the others to read the count
        else:
            self._take(lambda game: game.apply(move.action, person.seat, at=move.at), now)

    def _take(self, step: Callable[[Game], tuple[Event, ...]], now: float) -> None:
        happened = self._match().take(step)
        assert self.pacer
        self.pacer.stepped(happened, self._match().public, now)

    def _replan(self) -> None:
        self.plan = self.pacer.plan(self.people, self.options) if self.pacer else None

    def due(self, now: float) -> float | None:
        """When `tick` is next needed: for a move, or because somebody will then count as gone."""
        gone = (one.gone_since for one in self.people.players if one.gone_since is not None)
        times = [since + GRACE for since in gone if since + GRACE > now]
        return min([*times, self.plan.at] if self.plan else times, default=None)

    def tick(self, now: float) -> None:
        plan = self.plan
        if plan is None or self.pacer is None or plan.at > now:
            return
        if plan.kind == "time_out":
            self._take(lambda game: game.time_out(), now)
        else:
            own = self.pacer.move_of(self._in_seat(plan.seat)) if plan.kind == "bot" else None
            self._take(lambda game: game.apply(own or plan.action or "deal", plan.seat), now)
        self._replan()

    def _in_seat(self, seat: int | None) -> Person:
        return next(person for person in self.people.players if person.seat == seat)

    def question(self) -> tuple[tuple[int, int], View] | None:
        """A moment, and the view from which a `search` bot is to choose at it."""
        if not (self.plan and self.pacer) or self.plan.kind == "deal":
            return None
        game = self._match().game
        view = self.pacer.question(self._in_seat(game.current_player))
        return ((self.matches, game.step), view) if view else None

    def answer(self, moment: tuple[int, int], action: Action) -> None:
        if self.pacer and moment == (self.matches, self._match().game.step):
            self.pacer.answer(action)
            self._replan()
