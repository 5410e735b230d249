"""`stoodno serve`: the way into the server, whose packages are an extra."""

from argparse import Namespace
from functools import partial

from stoodno.cli.plugins import load_plugins
from stoodno.cli.terminal import write
from stoodno.errors import SetupError
from stoodno.text.message import Message


def serve(options: Namespace) -> int:
    try:
        from stoodno.web.server.running import run
    except ImportError as error:
        raise SetupError(Message("no_web", name=error.name)) from error
    plugins = partial(load_plugins, options.plugin)
    run(options.host, options.port, options.db, options.url, plugins, options.lang, write)
    return 0
