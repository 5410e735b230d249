"""Who is at a table: players, who hold a place by a token, and the browsers that look on."""

import hashlib
import secrets
import unicodedata
from dataclasses import dataclass, field
from typing import Any

from stoodno.web.limits import MAX_NAME
from stoodno.web.refusing import Refused
from stoodno.web.requests import Level

GRACE = 30.0  # seconds until somebody who has dropped is stood in for
_JOINERS = "\u200c\u200d"  # some scripts and emoji need them


@dataclass(eq=False)
class Person:
    """`key` is the hash of a person's token, and a bot has a `level` instead."""

    id: int
    name: str
    key: str = ""
    level: Level | None = None
    seat: int | None = None
    gone_since: float | None = None

    def is_gone(self, now: float) -> bool:
        return self.gone_since is not None and now >= self.gone_since + GRACE

    def record(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("id", "name", "key", "level", "seat")}


@dataclass(eq=False)
class Visitor:
    """One browser. `told` has what it was last sent, so that only changes follow."""

    lang: str
    person: Person | None = None
    told: dict[str, Any] = field(default_factory=dict)


def key_of(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def tidy_name(typed: str) -> str:
    """Without what could hide it, or turn the text around it backwards."""
    kept = (
        letter
        for letter in unicodedata.normalize("NFC", " ".join(typed.split()))
        if letter in _JOINERS or unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
    )
    name = "".join(kept).strip(f" {_JOINERS}")
    if not 0 < len(name) <= MAX_NAME:
        raise Refused("bad_name", n=MAX_NAME)
    return name


class People:
    """The players in the order in which they will be seated, and the visitors."""

    def __init__(self, players: list[Person], arrivals: int) -> None:
        self.players, self.arrivals = players, arrivals
        self.visitors: list[Visitor] = []

    def humans(self) -> list[Person]:
        return [person for person in self.players if person.level is None]

    def by_id(self, number: int) -> Person:
        for person in self.players:
            if person.id == number:
                return person
        raise Refused("no_player")

    def by_token(self, token: str | None) -> Person | None:
        key = key_of(token or "")
        return next((one for one in self.humans() if secrets.compare_digest(one.key, key)), None)

    def has_name(self, name: str) -> bool:
        return any(person.name.casefold() == name.casefold() for person in self.players)

    def add(self, name: str, key: str = "", level: Level | None = None) -> Person:
        self.arrivals += 1
        self.players.append(Person(self.arrivals, name, key, level))
        return self.players[-1]

    def drop(self, person: Person) -> None:
        self.players.remove(person)
        for visitor in self.of(person):
            visitor.person = None

    def of(self, person: Person | None) -> list[Visitor]:
        """A player's browsers or, for None, the watchers'."""
        return [visitor for visitor in self.visitors if visitor.person is person]

    def host(self, now: float) -> Person | None:
        """Whoever came first. While they are gone, the next one acts for them."""
        return min(self.humans(), key=lambda one: (one.is_gone(now), one.id), default=None)

    def are_attending(self) -> bool:
        """A match waits while all of its people are away. Bots alone play on for a watcher."""
        humans = self.humans()
        return any(one.gone_since is None for one in humans) if humans else bool(self.visitors)
