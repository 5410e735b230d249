"""Load `stoodno serve` on loopback: so many tables, each making a move a second. Linux only.

The tables play all the built-in games in turn, and every seat has a socket. A move's time runs from
when it was due to be sent until it is confirmed and the whole table has seen it.
"""

import argparse
import asyncio
import gc
import json
import re
import resource
import sys
import tempfile
import time
from collections import Counter
from itertools import count
from pathlib import Path
from random import Random
from statistics import quantiles

from pydantic_core import from_json
from websockets.asyncio.client import connect

sys.path.insert(0, str(Path(__file__).parents[1]))

from stoodno import list_variants
from support.server import PATIENCE, Server

WARM_UP = 5  # seconds


class Page:
    """It says that it comes by a proxy, from an address of its table's own."""

    async def open(self, server, number):
        self.socket = await connect(
            f"ws://127.0.0.1:{server.port}/socket?lang={('en', 'ru', 'pl', 'uk')[number % 4]}",
            origin=server.url.rstrip("/"),
            additional_headers={"X-Forwarded-For": f"127.1.{number // 256}.{number % 256}"},
            proxy=None,
        )
        self.view, self._replies, self._ids = None, {}, count(1)
        self._news, self._reading = asyncio.Event(), asyncio.create_task(self._read())
        return self

    async def _read(self):
        async for text in self.socket:
            message = from_json(text)
            if "re" in message and "progress" not in message:
                self._replies.pop(message["re"]).set_result(message)
            self.view = message.get("view", self.view)
            self._news.set()

    async def ask(self, kind, **fields):
        self._replies[number := next(self._ids)] = reply = asyncio.Future()
        await self.socket.send(json.dumps({"type": kind, "id": number, **fields}))
        return await reply

    async def sees(self, step):
        while self.view["step"] < step:
            self._news.clear()
            await self._news.wait()


async def seated(server, number, game, people):
    host, *guests = pages = [await Page().open(server, number) for _ in range(people)]
    opened = await host.ask("open", text=f"extends: {game}", name="Host")
    await host.ask("visit", table=opened["table"], token=opened["token"])
    await host.ask("options", options={"pace": "slow"})  # so that it makes no moves of its own
    for place, guest in enumerate(guests):
        await guest.ask("visit", table=opened["table"])
        await guest.ask("sit", name=f"Guest {place}")
    for page in pages:
        await page.ask("book")
    return pages


async def step(pages, luck):
    """What was done, or the code of its refusal."""
    view = pages[0].view
    if view is None or view["is_over"]:
        kind, replies, goal = "start", [await pages[0].ask("start")], 0
    elif view["round_over"]:
        reads = (page.ask("move", action="deal", at=view["step"]) for page in pages)
        kind, replies, goal = "deal", await asyncio.gather(*reads), view["step"] + 1
    else:
        mover = pages[view["waiting"]["seat"]]
        legal = mover.view["legal_actions"]
        action = luck.choice([one for one in legal if one.startswith("play")] or legal or ["draw"])
        replies = [await mover.ask("move", action=action, at=view["step"])]
        kind, goal = "move", view["step"] + 1
    if all("refused" in reply for reply in replies):
        return replies[0]["refused"]["code"]
    for page in pages if goal else ():
        await page.sees(goal)
    return kind


async def play(pages, luck, begin, seconds, times, kinds):
    begin += luck.random()
    for second in range(-WARM_UP, seconds):
        await asyncio.sleep((due := begin + second) - time.monotonic())
        kind = await step(pages, luck)
        if second >= 0:
            times.append(time.monotonic() - due)
            kinds[kind] += 1


async def make_rules(server, end):
    """Somebody types rules, and runs the lab, for as long as the others play."""
    page = await Page().open(server, 60_000)

    async def again(kind):
        for limit in range(100, 1000):
            if time.monotonic() < end:
                await page.ask(kind, text=f"extends: 101-house\nmatch.limit: {limit}")
                await asyncio.sleep(1)

    await asyncio.gather(again("preview"), again("compare"))


def megabytes(pid, field):
    return int(re.search(rf"{field}:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024


def processor_seconds(pid):
    return sum(map(int, Path(f"/proc/{pid}/stat").read_text().split()[13:15])) / 100


async def measure(server, tables, people, seconds, with_workshop):
    games, pid = list_variants(), server.process.pid
    rooms = [await seated(server, n, games[n % len(games)], people) for n in range(tables)]
    for pages in rooms:
        await step(pages, None)
    gc.disable()  # pauses of this process would be counted against the server
    times, kinds, begin = [], Counter(), time.monotonic() + WARM_UP
    work = [play(pages, Random(n), begin, seconds, times, kinds) for n, pages in enumerate(rooms)]
    work += [make_rules(server, begin + seconds)] if with_workshop else []
    playing = asyncio.gather(*work)
    await asyncio.sleep(WARM_UP)
    used, own = processor_seconds(pid), time.process_time()
    await asyncio.sleep(seconds)
    used, own = processor_seconds(pid) - used, time.process_time() - own
    threads = Path(f"/proc/{pid}/task").glob("*/children")
    workers = [megabytes(one, "VmRSS") for path in threads for one in path.read_text().split()]
    await asyncio.wait_for(playing, PATIENCE)
    cuts = [1000 * cut for cut in quantiles(times, n=100)]
    print(f"{tables} tables, {tables * people} sockets, {seconds} s: {dict(kinds)}")
    print(f"median {cuts[49]:.1f} ms, 99th percentile {cuts[98]:.1f}, most {1000 * max(times):.0f}")
    print(f"server: {megabytes(pid, 'VmHWM'):.0f} MB at its peak, {used / seconds:.0%} of a core")
    print(f"this program: {own / seconds:.0%} of a core")
    print(f"workers: {len(workers)}, with {sum(workers):.0f} MB")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--people", type=int, default=2, choices=range(2, 5), help="at each")
    parser.add_argument("--seconds", type=int, default=120)
    parser.add_argument("--workshop", action="store_true", help=make_rules.__doc__)
    options = parser.parse_args()
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    # Not in the temporary folder, which may be in memory.
    with (
        tempfile.TemporaryDirectory(dir=".") as folder,
        Server(Path(folder) / "tables.sqlite") as server,
    ):
        asyncio.run(
            measure(server, options.tables, options.people, options.seconds, options.workshop)
        )
        print(server.log.read_text(), end="")


if __name__ == "__main__":
    main()
