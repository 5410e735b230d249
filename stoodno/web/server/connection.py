"""One browser's socket: its requests are answered, within its limits."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

import segno
from pydantic_core import to_json
from starlette.websockets import WebSocket, WebSocketDisconnect

from stoodno import StoodnoError
from stoodno.web import requests
from stoodno.web.limits import Allowance
from stoodno.web.refusing import Refused, in_words
from stoodno.web.rooms.people import Visitor, tidy_name
from stoodno.web.rooms.room import Reply
from stoodno.web.server.hall import Hall
from stoodno.web.server.live import LiveTable, log
from stoodno.web.workshop.greeting import best_language, greeting

_TRY_AGAIN_LATER = 1013
_JOBS = requests.Preview, requests.Compare, requests.Book, requests.Code


class Connection:
    def __init__(self, socket: WebSocket, hall: Hall, address: str) -> None:
        self._socket, self._hall, self._address = socket, hall, address
        self._visitor = Visitor("en")
        self._table: LiveTable | None = None
        self._outbox: asyncio.Queue[str | None] = asyncio.Queue()
        self._jobs: set[asyncio.Task[None]] = set()
        self._is_closing = False

    def send(self, message: dict[str, Any]) -> None:
        if self._outbox.qsize() >= self._hall.limits.unsent_messages:
            self._close()  # it has stopped reading, and will be told afresh when it comes back
        if not self._is_closing:
            self._outbox.put_nowait(to_json(message).decode())

    def hang_up(self, why: Refused) -> None:
        self.send({"type": "closing", "refused": in_words(why, self._visitor.lang)})
        self._close()

    def _close(self) -> None:
        if not self._is_closing:
            self._is_closing = True
            self._outbox.put_nowait(None)

    async def serve(self) -> None:
        limits, open_now = self._hall.limits, self._hall.connections
        wishes = self._socket.query_params.get("lang", "").split(",")
        self._visitor.lang = best_language(wishes)
        if open_now[self._address] >= limits.connections_an_address:
            self.hang_up(Refused("too_many_from_you", n=limits.connections_an_address))
        elif open_now.total() >= limits.connections:
            self.hang_up(Refused("too_many_connections", n=limits.connections))
        open_now[self._address] += 1
        writing = asyncio.create_task(self._write())
        try:
            await self._read()
            await asyncio.wait([writing], timeout=5 * self._is_closing)
        finally:
            open_now[self._address] -= 1
            if not open_now[self._address]:
                del open_now[self._address]
            for task in (writing, *self._jobs):
                task.cancel()
            await self._walk_away()

    async def _write(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError, OSError):
            while (text := await self._outbox.get()) is not None:
                await self._socket.send_text(text)
            await self._socket.close(_TRY_AGAIN_LATER)

    async def _read(self) -> None:
        limits = self._hall.limits
        allowance, patience = (
            Allowance(limits.messages_a_second, limits.message_burst, time.monotonic())
            for _ in range(2)
        )
        while not self._is_closing:
            message = await self._socket.receive()
            if message["type"] != "websocket.receive":
                return
            text, now = message.get("text") or message.get("bytes") or "", time.monotonic()
            try:
                if not allowance.take(now):
                    why = Refused("too_fast", n=round(limits.messages_a_second))
                    if not patience.take(now):
                        self.hang_up(why)
                    raise why
                await self._take(requests.read(text))
            except Refused as why:
                self.send(
                    {"re": requests.id_of(text), "refused": in_words(why, self._visitor.lang)}
                )

    async def _take(self, request: requests.Request) -> None:
        """Requests to a table keep their order. Jobs go aside, so that no move waits for one."""
        if not isinstance(request, _JOBS):
            await self._reply(request.id, partial(self._answer, request))
        elif len(self._jobs) >= self._hall.limits.jobs_a_connection:
            raise Refused("busy")
        else:
            task = asyncio.create_task(self._reply(request.id, partial(self._answer, request)))
            self._jobs.add(task)
            task.add_done_callback(self._jobs.discard)

    async def _reply(self, number: int, answer: Callable[[], Awaitable[Reply]]) -> None:
        try:
            reply = await answer()
        except (Refused, StoodnoError) as error:
            reply = {"refused": in_words(error, self._visitor.lang)}
        except Exception:
            log.exception("a request failed")
            reply = {"refused": in_words(Refused("failed"), self._visitor.lang)}
        self.send({"re": number} | reply)

    async def _answer(self, request: requests.Request) -> Any:
        hall, visitor = self._hall, self._visitor
        match request:
            case requests.Ping():
                return {}
            case requests.Hello():
                return greeting(visitor.lang) | {"url": hall.url}
            case requests.Preview():
                return await hall.editors.run("preview", request.text, request.change, visitor.lang)
            case requests.Compare():
                report = partial(self._report, request.id)
                return await hall.lab.run("compare", request.text, progress=report)
            case requests.Book():
                room = self._at_table().room
                return {"version": room.rule_changes} | await hall.book(
                    room.rules.text, visitor.lang
                )
            case requests.Code():
                return {"rows": await asyncio.to_thread(qr_code, request.link)}
            case requests.Open():
                return await self._open(request)
            case requests.Visit():
                await self._walk_away()
                if request.table is not None:
                    await self._enter(await hall.table(request.table), request.token)
                return {}
            case requests.SetRules():
                table = self._at_table()
                rules = await hall.admit(request.text, visitor.lang)
                return await table.do(partial(table.room.set_rules, visitor, rules)) or {}
            case _:
                table = self._at_table()
                change = partial(table.room.receive, visitor, request)
                return await table.do(change, is_slow=not isinstance(request, requests.Move))

    def _report(self, number: int, done: int, total: int) -> None:
        self.send({"re": number, "progress": [done, total]})

    def _at_table(self) -> LiveTable:
        if self._table is None:
            raise Refused("no_table")
        return self._table

    async def _open(self, request: requests.Open) -> Reply:
        sit = requests.Sit(type="sit", name=tidy_name(request.name))
        rules = await self._hall.admit(request.text, self._visitor.lang)
        table = self._hall.open(rules, self._address)
        founder = Visitor(self._visitor.lang)

        def found(now: float) -> Reply:
            table.room.enter(founder, None, now)
            seated = table.room.receive(founder, sit, now)
            table.room.exit(founder, now)
            return seated

        return {"table": table.name} | await table.do(found)

    async def _enter(self, table: LiveTable, token: str | None) -> None:
        def enter(now: float) -> None:
            table.room.enter(self._visitor, token, now)
            self._table, table.listeners[self._visitor] = table, self

        await table.do(enter)

    async def _walk_away(self) -> None:
        table, self._table = self._table, None
        if table is not None:
            with suppress(Refused):
                await table.do(partial(table.room.exit, self._visitor))
            del table.listeners[self._visitor]


def qr_code(link: str) -> list[str]:
    return ["".join(map(str, row)) for row in segno.make_qr(link, error="m").matrix]
