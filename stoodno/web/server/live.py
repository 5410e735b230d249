"""A room that is in memory: each change is stored, then told, and its timer is set."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any, Protocol, TypeVar

from stoodno import StoodnoError, View
from stoodno.web.refusing import Refused
from stoodno.web.rooms.match import Papers
from stoodno.web.rooms.news import news
from stoodno.web.rooms.people import Visitor
from stoodno.web.rooms.room import Room
from stoodno.web.server.store import Store
from stoodno.web.server.workers import Lane

_T = TypeVar("_T")
log = logging.getLogger("stoodno.web")


class Listener(Protocol):
    def send(self, message: dict[str, Any]) -> None: ...

    def hang_up(self, why: Refused) -> None: ...


class LiveTable:
    def __init__(self, name: str, room: Room, store: Store, searchers: Lane) -> None:
        self.name, self.room = name, room
        self.listeners: dict[Visitor, Listener] = {}
        self.used_at = time.monotonic()
        self.is_closed = False
        self._store, self._searchers = store, searchers
        self._lock = asyncio.Lock()
        self._timer: asyncio.TimerHandle | None = None
        self._tasks: set[asyncio.Task[None]] = set()
        self._asked: tuple[int, int] | None = None

    async def do(self, change: Callable[[float], _T], *, is_slow: bool = False) -> _T:
        """One change at a time. A slow one, such as the first deal, is made on a thread."""
        async with self._lock:
            if self.is_closed:
                raise Refused("failed")
            now = self.used_at = time.monotonic()
            try:
                result = await asyncio.to_thread(change, now) if is_slow else change(now)
                if papers := self.room.unstored():
                    await self._store.write(self.name, papers)
                for visitor, message in news(self.room, now):
                    self.listeners[visitor].send(message)
                self._go_on(now)
            except (Refused, StoodnoError):
                raise
            except Exception as error:
                raise self._fail(error) from None
            return result

    def _fail(self, error: Exception) -> Refused:
        """What is in memory may be ahead of the disk, so it is dropped, to be read again."""
        log.error("a table is closed, and will open as it was stored", exc_info=error)
        why = Refused("not_stored" if isinstance(error, sqlite3.Error) else "failed")
        self._close()
        for listener in self.listeners.values():
            listener.hang_up(why)
        return why

    def _go_on(self, now: float) -> None:
        if self._timer:
            self._timer.cancel()
        if (due := self.room.due(now)) is not None:
            wait = due - time.monotonic()
            self._timer = asyncio.get_running_loop().call_later(
                wait, lambda: self._start(self._tick())
            )
        if (question := self.room.question()) and question[0] != self._asked:
            self._asked = question[0]
            self._start(self._search(*question))

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)

    async def _tick(self) -> None:
        with suppress(Refused):
            try:
                await self.do(self.room.tick)
            except StoodnoError as error:
                self._fail(error)

    async def _search(self, moment: tuple[int, int], view: View) -> None:
        """If no answer comes, the room moves without one."""
        try:
            action = await self._searchers.run("search", view)
            await self.do(lambda now: self.room.answer(moment, action))
        except Refused:
            pass
        except Exception:
            log.exception("a bot's search failed")

    async def put_away(self) -> None:
        """Store the position, and that the table was in use until now."""
        async with self._lock:
            if not self.is_closed:
                self._close()
                papers = self.room.unstored(with_position=True)
                with suppress(sqlite3.Error):  # the steps are there without it
                    await self._store.write(self.name, papers or Papers())

    def _close(self) -> None:
        self.is_closed = True
        if self._timer:
            self._timer.cancel()
