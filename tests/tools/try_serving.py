"""Start the installed `stoodno serve`, fetch a page and deal at a table. It needs only `[web]`."""

import sys
import tempfile
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

sys.path.insert(0, str(Path(__file__).parents[1]))

from support.server import Client, Server

with tempfile.TemporaryDirectory() as folder, Server(Path(folder) / "tables.sqlite") as server:
    assert b"import" in build_opener(ProxyHandler({})).open(f"{server.url}pages/main.js").read()
    host = Client(server).open_table()
    host.ask("add_bot", level="heuristic")
    host.ask("start")
    print("dealt", *host.view["hand"])
    host.socket.close()
