"""Processes for slow jobs. One that runs out of time is killed, which a pool could not do."""

import asyncio
import pickle
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from stoodno.web.refusing import Refused

LoadPlugins = Callable[[], Iterable[Any]]
Progress = Callable[[int, int], object]

_START_SECONDS = 60


def framed(value: object) -> bytes:
    data = pickle.dumps(value)
    return len(data).to_bytes(4) + data


class _Worker:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self._process = process

    @property
    def is_alive(self) -> bool:
        return self._process.returncode is None

    async def ask(self, message: object, progress: Progress | None = None) -> tuple[str, Any]:
        to, back = self._process.stdin, self._process.stdout
        assert to
        assert back
        to.write(framed(message))
        await to.drain()
        while True:
            size = int.from_bytes(await back.readexactly(4))
            kind, value = pickle.loads(await back.readexactly(size))
            if kind != "progress":
                return kind, value
            if progress:
                progress(*value)

    async def kill(self) -> None:
        with suppress(ProcessLookupError):
            self._process.kill()
        await self._process.wait()


class Lane:
    """Workers for one kind of job, so that it waits for no other kind. They start when needed."""

    def __init__(self, size: int, seconds: float, most_waiting: int, plugins: LoadPlugins) -> None:
        self._places, self._seconds, self._plugins = asyncio.Semaphore(size), seconds, plugins
        self._room_left = size + most_waiting
        self._idle: list[_Worker] = []
        self._was_used = False

    async def run(self, job: str, *arguments: object, progress: Progress | None = None) -> Any:
        """The result of the method of `Jobs` that is so named."""
        if not self._room_left:
            raise Refused("busy")
        self._room_left -= 1
        try:
            async with self._places:
                kind, value = await self._ask((job, arguments), progress)
        finally:
            self._room_left, self._was_used = self._room_left + 1, True
        if kind == "error":
            raise value
        return value

    async def _ask(self, message: object, progress: Progress | None) -> tuple[str, Any]:
        self._idle = [worker for worker in self._idle if worker.is_alive]
        is_new = not self._idle
        worker = await _started() if is_new else self._idle.pop()
        try:
            if is_new:
                await asyncio.wait_for(worker.ask(self._plugins), _START_SECONDS)
            answer = await asyncio.wait_for(worker.ask(message, progress), self._seconds)
        except BaseException as error:
            await worker.kill()
            if isinstance(error, TimeoutError):
                raise Refused("too_slow", n=round(self._seconds)) from None
            raise
        self._idle.append(worker)
        return answer

    async def rest(self) -> None:
        """Give the memory back, if there has been no job since the last call."""
        if not self._was_used:
            await self.close()
        self._was_used = False

    async def close(self) -> None:
        while self._idle:
            await self._idle.pop().kill()


async def _started() -> _Worker:
    # -P keeps the files of the current folder from standing in for libraries.
    command = sys.executable, "-P", "-m", "stoodno.web.server.working"
    pipe = asyncio.subprocess.PIPE
    return _Worker(
        await asyncio.create_subprocess_exec(
            *command, stdin=pipe, stdout=pipe, start_new_session=True
        )
    )
