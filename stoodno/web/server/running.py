"""Starting the server, and stopping it."""

import asyncio
import gc
import ipaddress
import socket
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from errno import EADDRINUSE
from pathlib import Path

import ifaddr
import platformdirs
import uvicorn
import websockets  # noqa: F401 - uvicorn would miss it only at the first visit

from stoodno import Language, SetupError
from stoodno.web.limits import Limits
from stoodno.web.refusing import Refused, in_words
from stoodno.web.server.app import make_app
from stoodno.web.server.hall import Hall
from stoodno.web.server.store import Store
from stoodno.web.server.workers import LoadPlugins
from stoodno.web.workshop.greeting import greeting


def run(
    host: str,
    port: int,
    db: Path | None,
    url: str | None,
    plugins: LoadPlugins,
    lang: str,
    show: Callable[[str], object],
) -> None:
    path = db or platformdirs.user_data_path("stoodno", appauthor=False) / "tables.sqlite"
    plugins()  # one that does not load should stop the server before it makes a file
    try:
        with closing(_listening(host, port)) as listener, closing(Store(path)) as store:
            own, shared = _links(listener)
            hall = Hall(store, Limits(), plugins, url or shared)
            _prepare_process(hall.limits)
            say = Language(lang).say
            show(say("web.serving.open", url=url or shared or own))
            show(say("web.serving.shared" if url or shared else "web.serving.alone"))
            if url:
                show(say("web.serving.proxy", url=own))
            show(say("web.serving.stop", path=path))
            sys.stdout.flush()
            server = server_for(hall, host, url)
            with asyncio.Runner(loop_factory=server.config.get_loop_factory()) as runner:
                runner.run(serve(server, hall, listener))
    except Refused as why:
        raise SetupError(in_words(why, lang)["text"]) from None


def server_for(hall: Hall, host: str, url: str | None) -> uvicorn.Server:
    config = uvicorn.Config(
        make_app(hall, host, url),
        lifespan="off",
        ws="websockets-sansio",
        ws_max_size=hall.limits.message_bytes,
        ws_per_message_deflate=False,  # it would take more memory than the tables do
        limit_concurrency=2 * hall.limits.connections + 100,
        timeout_graceful_shutdown=3,
        log_level="warning",
        server_header=False,
    )
    return uvicorn.Server(config)


async def serve(server: uvicorn.Server, hall: Hall, listener: socket.socket) -> None:
    tidying = asyncio.create_task(hall.keep_tidy())
    try:
        await server.serve([listener])
    finally:
        tidying.cancel()
        await hall.close()


def _listening(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        both = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=both)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", 0) == EADDRINUSE:
            raise Refused("port_taken", port=str(port)) from None
        why = str(getattr(error, "strerror", error)).partition(" (")[0]
        raise Refused("cannot_listen", host=host, port=str(port), why=why) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _links(listener: socket.socket) -> tuple[str, str | None]:
    """The address for this computer, and the one for others if they can reach it."""
    bound, port = listener.getsockname()[:2]
    number = ipaddress.ip_address(bound)
    own = f"http://[{bound}]:{port}/" if number.version == 6 else f"http://{bound}:{port}/"
    if not number.is_unspecified:
        return own, None if number.is_loopback else own
    found = [one.ip for adapter in ifaddr.get_adapters() for one in adapter.ips]
    usable = [ip for ip in found if isinstance(ip, str) and not ip.startswith(("127.", "169.254."))]
    # Home routers give out 192.168, while 172 is usually a network of containers.
    usable.sort(key=lambda ip: (not ip.startswith("192.168."), ip.startswith("172.")))
    return f"http://localhost:{port}/", f"http://{usable[0]}:{port}/" if usable else None


def _prepare_process(limits: Limits) -> None:
    greeting("en")  # reads every built-in game, which a table should not have to wait for
    # The loop should not wait 5 ms for a busy thread each time that it touches a socket.
    sys.setswitchinterval(0.001)
    gc.freeze()
    # A collection stops every table, so the young ones are kept small and the full ones rare.
    gc.set_threshold(100, 2, 10_000)
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 3 * limits.connections
        with suppress(ValueError, OSError):
            most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
