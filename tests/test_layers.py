"""Imports point one way, and the engine knows no game."""

import ast
import subprocess
import sys
from pathlib import Path

import stoodno

PACKAGE = Path(__file__).parent.parent / "stoodno"
LAYERS = [
    "interned cards actions events errors spelling text",
    "engine",
    "effects",
    "rules",
    "game view starting history saves snapshot consistency rulebook chapters describing",
    "bots lab",
    "__init__",
    "cli rl testing __main__",
]
LEVEL = {name: level for level, names in enumerate(LAYERS) for name in names.split()}


def nodes(path):
    return ast.walk(ast.parse(path.read_text("utf-8")))


def imports(path):
    for node in nodes(path):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{path} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_imports_point_down():
    upward = []
    for path in PACKAGE.rglob("*.py"):
        own = LEVEL[path.relative_to(PACKAGE).parts[0].removesuffix(".py")]
        for name in imports(path):
            package, module, *_ = [*name.split("."), ""]
            if package == "stoodno" and LEVEL.get(module, LEVEL["__init__"]) > own:
                upward.append(f"{path.name} imports {name}")
    assert upward == []


def test_the_engine_uses_no_pydantic_files_or_text():
    used = {name for path in PACKAGE.glob("engine/*.py") for name in imports(path)}
    barred = ("pydantic", "yaml", "os", "io", "pathlib", "random", "stoodno.text")
    assert [name for name in used if f"{name}.".startswith(tuple(f"{b}." for b in barred))] == []


def test_the_engine_names_no_card_or_variant():
    names = set(stoodno.list_variants())
    for variant in map(stoodno.load_variant, stoodno.list_variants()):
        names |= {
            word for card in variant.deck.counts for word in (str(card), card.rank, card.suit)
        }
    texts = {
        node.value
        for path in PACKAGE.glob("engine/*.py")
        for node in nodes(path)
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    }
    # "Q" is struct's code for a 64-bit number, and "skip" is also the name of a field.
    assert texts & names <= {"Q", "skip"}


def test_importing_loads_no_optional_dependency():
    code = "import sys, stoodno; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert "stoodno" in loaded.split()
    assert not {"rich", "numpy", "matplotlib", "hypothesis", "pettingzoo"} & set(loaded.split())
