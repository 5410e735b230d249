"""Running tasks here, in processes of our own, or on somebody's executor."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, wait
from contextlib import contextmanager, suppress
from itertools import islice
from typing import Any, TypeVar

from stoodno.errors import SetupError
from stoodno.text.message import Message

_K = TypeVar("_K")
_R = TypeVar("_R")
_Tasks = Iterable[tuple[_K, Callable[[], _R]]]

# An executor does not say how many workers it has.
_ASSUMED_WORKERS = 64
_MOST_ON_WINDOWS = 61  # a larger pool is refused there


def run_tasks(
    tasks: _Tasks[_K, _R],
    jobs: int,
    executor: Executor | None = None,
    waiting: Callable[[], object] = lambda: None,
) -> Generator[tuple[_K, _R], None, None]:
    """Each task's key with its result, in any order. Closing the generator stops the work.

    `waiting` is called now and then while tasks run elsewhere.
    """
    pending: dict[Future[_R], _K] = {}
    if executor is not None:
        try:
            yield from _stream(
                tasks, executor.submit, 2 * max(jobs, _ASSUMED_WORKERS), pending, waiting
            )
        finally:
            for future in pending:
                future.cancel()
    elif jobs == 1:
        yield from ((key, task()) for key, task in tasks)
    else:
        with _own_processes(jobs) as submit:
            yield from _stream(tasks, submit, 2 * jobs, pending, waiting)


def _stream(
    tasks: _Tasks[_K, _R],
    submit: Callable[[Callable[[], _R]], Future[_R]],
    in_flight: int,
    pending: dict[Future[_R], _K],
    waiting: Callable[[], object],
) -> Iterator[tuple[_K, _R]]:
    tasks = iter(tasks)
    while True:
        for key, task in islice(tasks, in_flight - len(pending)):
            pending[submit(task)] = key
        if not pending:
            return
        waiting()
        # Without a time-out, Windows would not notice Ctrl-C until a task is done.
        for future in wait(pending, 0.5, FIRST_COMPLETED).done:
            yield pending.pop(future), future.result()


@contextmanager
def _own_processes(jobs: int) -> Iterator[Callable[[Callable[[], Any]], Future[Any]]]:
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    # Forking is unsafe in a program with threads, and spawning is the same on every system.
    context = get_context("spawn")
    lifeline, held = context.Pipe(duplex=False)
    size = min(jobs, _MOST_ON_WINDOWS) if sys.platform == "win32" else jobs
    pool = ProcessPoolExecutor(size, context, _start_worker, (lifeline,))

    def submit(task: Callable[[], Any]) -> Future[Any]:
        with _interrupts_held():
            return pool.submit(task)

    try:
        yield submit
        pool.shutdown()
    except BrokenExecutor as error:
        raise SetupError(Message("worker_died")) from error
    finally:
        held.close()
        pool.shutdown()
        lifeline.close()


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A process inherits this, so Ctrl-C cannot make it print a traceback while it starts."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(lifeline: Any) -> None:
    """Ignore Ctrl-C, and end as soon as the parent lets go of the pipe, or dies."""

    def watch() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv_bytes()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
