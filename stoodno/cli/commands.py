"""The subcommands that read variants and print text: list, check, explain, export, schema."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator

from stoodno.cli.plugins import load_plugins
from stoodno.cli.terminal import fit, write
from stoodno.effects.base import Plugin
from stoodno.errors import Problem, VariantError
from stoodno.explain.describe import describe
from stoodno.lab.checking import play_problems
from stoodno.lab.examples import example_problems
from stoodno.lab.tracebacks import failure
from stoodno.rules.loader import built_in_files, load_variant
from stoodno.rules.schema import variant_schema


def list_built_in(options: Namespace) -> int:
    files = built_in_files()
    width = max(map(len, files))
    for name, path in files.items():
        lines = path.read_text(encoding="utf-8").splitlines()
        comment = next((line for line in lines if line.startswith("#")), "")
        write(f"{name:{width}}  {comment.lstrip('# ')}")
    return 0


def check(options: Namespace) -> int:
    plugins, status = load_plugins(options.plugin), 0
    for source in options.variants:
        clean = True
        for problem in _problems(source, plugins, options):
            write(fit(str(problem)))
            clean, status = False, 1
        if clean:
            write(fit(f"{source}: ok"))
    return status


def _problems(source: str, plugins: list[type[Plugin]], options: Namespace) -> Iterator[Problem]:
    try:
        variant = load_variant(source, plugins=plugins)
    except VariantError as error:
        yield from error.problems
        return
    arguments = [source, *(word for plugin in options.plugin for word in ("--plugin", plugin))]
    try:
        yield from example_problems(variant)
        yield from play_problems(variant, arguments, options.jobs)
    except Exception as error:  # from a plugin; the other files still get their turn
        yield variant._origin.place.problem("plugin_failed", f"play fails: {failure(error)}")


def explain(options: Namespace) -> int:
    variant = load_variant(options.variant, plugins=load_plugins(options.plugin))
    write(describe(variant, options.lang, markdown=options.markdown, changes=options.changes))
    return 0


def export(options: Namespace) -> int:
    variant = load_variant(options.variant, plugins=load_plugins(options.plugin))
    # A file has to load back equal, so it is UTF-8 whatever the console takes.
    sys.stdout.buffer.write(variant.to_yaml().encode())
    return 0


def schema(options: Namespace) -> int:
    print(json.dumps(variant_schema(plugins=load_plugins(options.plugin)), indent=2))
    return 0
