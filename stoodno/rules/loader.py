"""Finding variants, and following `extends` and `overrides`."""

import copyreg
import json
import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from stoodno.effects.base import Plugin
from stoodno.errors import VariantError
from stoodno.rules.plugins import Plugins
from stoodno.rules.reading.nodes import MAX_NODES, Node, Pairs, Place, Scalar, from_data
from stoodno.rules.reading.shapes import (
    BROKEN,
    Context,
    Number,
    Text,
    is_null,
    is_off,
    shown,
    tidied,
)
from stoodno.rules.reading.source import parse, read_file
from stoodno.rules.resolution import ANY_KEY, Keys, Resolution, read_keys
from stoodno.rules.variant import FORMAT, RULES, Variant
from stoodno.text.spelling import fold, quoted, suggest

MAX_EXTENDS = 16
HEADER = ("format", "name", "extends", "players", "with_players", "examples")
SUFFIXES = (".yaml", ".yml", ".json")


@cache
def built_in_files() -> dict[str, Path]:
    package = Path(__file__).parent.parent
    # An editable install has the files where the checkout keeps them.
    folder = (
        package / "variants" if (package / "variants").is_dir() else package.parent / "variants"
    )
    return dict(sorted((path.stem, path) for path in folder.glob("*.yaml")))


def list_variants() -> tuple[str, ...]:
    """The names of the built-in variants."""
    return tuple(built_in_files())


def load_variant(
    source: str | os.PathLike[str] | Mapping[str, Any] | Variant,
    *,
    overrides: Mapping[str, Any] | None = None,
    plugins: Iterable[type[Plugin]] = (),
) -> Variant:
    """Load a built-in name, a path or a mapping. `overrides` merges like a child file."""
    if isinstance(source, Variant):
        passed = Plugins(plugins).passed
        own = [plugin for plugin in source._plugins if plugin.name not in {p.name for p in passed}]
        loader = _Loader(Plugins([*own, *passed]), Path())
        variant = source
        if passed or not source._is_checked:
            variant = loader.resolve(_resolved(source._json, "<variant>"), source.name)
    else:
        loader = _Loader(Plugins(plugins), Path())
        if isinstance(source, str):
            variant = loader.named(source, None)
        elif isinstance(source, os.PathLike):
            variant = loader.file(Path(source), None)
        else:
            variant = loader.resolve(from_data(source, "<mapping>"), "custom")
    if overrides is None or overrides == {}:
        return variant
    return loader.resolve(from_data(overrides, "<overrides>"), variant.name, variant)


def parse_variant(text: str | bytes, *, plugins: Iterable[type[Plugin]] = ()) -> Variant:
    """Load uploaded YAML. It reads no file, and sees only what is built in or passed to it."""
    if not isinstance(text, str | bytes):
        Place("<text>").fail("unreadable", f"a variant is text or bytes, not {type(text).__name__}")
    loader = _Loader(Plugins(plugins, installed=False), None)
    return loader.resolve(parse(text, "<text>"), "custom")


@cache
def _plain_built_in(name: str) -> Variant:
    return _Loader(Plugins(installed=False), None).file(built_in_files()[name], None)


def built_in(name: str) -> Variant:
    return _Loader(Plugins(installed=False), None).named(name, None)


@lru_cache(maxsize=64)
def restore(text: str, plugins: tuple[type[Plugin], ...]) -> Variant:
    """The variant inside a save or a pickle. Games of one variant so share its tables."""
    loader = _Loader(Plugins(plugins, installed=False), None)
    return loader.resolve(_resolved(text, "<save>"), "custom")


copyreg.pickle(Variant, lambda variant: (restore, (variant._json, variant._plugins)))


def _resolved(text: str, file: str) -> Node:
    # With its parents and every size of table written in, a variant may outgrow one file.
    return from_data(json.loads(text), file, MAX_EXTENDS * MAX_NODES)


@dataclass(frozen=True)
class _Loader:
    plugins: Plugins
    folder: Path | None  # what paths are relative to; None forbids them
    chain: tuple[Path, ...] = ()  # the files that are open, children first
    depth: int = 0  # how many times `extends` has been followed

    def named(self, text: str, blame: Place | None) -> Variant:
        place = blame or Place(text)
        if text.lower().endswith(SUFFIXES):
            if self.folder is None:
                place.fail(
                    "not_found",
                    f"only a built-in variant can be named here, not the file {quoted(text)}",
                )
            return self.file(self.folder / (text.replace("\\", "/") if blame else text), blame)
        name = fold(text).replace(" ", "-")
        if name not in built_in_files():
            hint = suggest(text, built_in_files()) or (
                f"; there are {', '.join(built_in_files())}, and a file's name ends in `.yaml`"
            )
            place.fail("not_found", f"there is no built-in variant {quoted(text)}{hint}")
        if self.plugins.passed:
            return _Loader(Plugins(self.plugins.passed, installed=False), None).file(
                built_in_files()[name], None
            )
        return _plain_built_in(name)

    def file(self, path: Path, blame: Place | None) -> Variant:
        node = read_file(path, blame)
        real = path.resolve()
        if blame and real in self.chain:
            circle = " → ".join(p.name for p in (*self.chain[self.chain.index(real) :], real))
            blame.fail("circular", f"`extends` goes in a circle: {circle}")
        name = tidied(path.stem.encode(errors="replace").decode()[:200]) or "custom"
        return replace(self, folder=path.parent, chain=(*self.chain, real)).resolve(node, name)

    def resolve(self, node: Node, name: str, parent: Variant | None = None) -> Variant:
        if not isinstance(node, Pairs):
            node.place.fail(
                "bad_value",
                f"a variant is made of lines such as `extends: 101-classic`, not {shown(node)}",
            )
        context = Context(self.plugins)
        keys, unread = read_keys(node, (*HEADER, *RULES.shapes), context)
        _check_format(keys, context)
        if "extends" in keys and not is_off(keys["extends"][1]):
            place, value = keys["extends"]
            if parent is not None:
                place.fail("bad_value", "`overrides` cannot change `extends`")
            parent = self._parent(value, context)
            unread.add("extends")
        if parent is None and unread & {"extends", ANY_KEY}:
            context.own_cards_only = context.parent_known = False
        if "name" in keys and not is_null(keys["name"][1]):
            name = Text().read(keys["name"][1], "name", None, context).value
            if name is not BROKEN and not 0 < len(name) <= 200:
                context.problems.add(
                    keys["name"][0], "bad_value", "`name` takes 1 to 200 characters"
                )
        return Resolution(keys, unread, node.place, parent, context).variant(name)

    def _parent(self, node: Node, context: Context) -> Variant | None:
        try:
            if not isinstance(node, Scalar) or not node.text:
                node.place.fail(
                    "bad_value", f"`extends` takes one name or one path, not {shown(node)}"
                )
            if self.depth == MAX_EXTENDS:
                node.place.fail(
                    "too_large", f"`extends` goes deeper than the limit of {MAX_EXTENDS} levels"
                )
            return replace(self, depth=self.depth + 1).named(node.text.strip(), node.place)
        except VariantError as error:
            context.problems.include(error.problems)
            return None


def _check_format(keys: Keys, context: Context) -> None:
    if "format" in keys:
        place, node = keys["format"]
        version = Number(1).read(node, "format", None, context).value
        if version is not BROKEN and version > FORMAT:
            place.fail("newer_format", f"this file has format {version}, and needs a newer stoodno")
