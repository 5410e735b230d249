"""List all that programs and files may rely on. Run it to record additions in surface.txt."""

import inspect
import re
from pathlib import Path
from typing import get_args

import stoodno
import stoodno.rl
import stoodno.testing
from stoodno.cli.arguments import parser
from stoodno.effects import BUILT_IN
from stoodno.rules.reading.nodes import Code
from stoodno.rules.settings import Rules
from stoodno.text.languages.en import MESSAGES

RECORD = Path(__file__).with_name("surface.txt")


def signature(function):
    bare = [p.replace(annotation=p.empty) for p in inspect.signature(function).parameters.values()]
    return re.sub(r"<(\w+\.\w+): [^>]*>", r"\1", str(inspect.Signature(bare)))


def members(title, cls):
    own = [base for base in cls.__mro__ if base.__module__.startswith("stoodno")]
    if cls.__name__ in ("Action", "Card", "Env", "Game"):
        yield title + signature(cls)
    else:
        yield title
    names = {name for base in own for name in (*vars(base), *inspect.get_annotations(base))}
    for name in sorted(name for name in names if not name.startswith(("_", "model_"))):
        member = getattr(cls, name, None)
        yield f"{title}.{name}{signature(member) if inspect.isroutine(member) else ''}"


def python_names():
    for module in (stoodno, stoodno.events, stoodno.testing, stoodno.rl):
        for name in module.__all__:
            value, title = getattr(module, name), f"{module.__name__}.{name}"
            if (
                inspect.isclass(value)
                and value.__module__.startswith("stoodno")
                and name != "CardValues"
            ):
                yield from members(title, value)
            else:
                yield title + (signature(value) if inspect.isfunction(value) else "")


def settings(title, model):
    for name, field in model.model_fields.items():
        kinds = [field.annotation, *getattr(field.annotation, "__args__", ())]
        inner = [
            kind
            for kind in kinds
            if hasattr(kind, "model_fields") and kind is not stoodno.ScoreRule
        ]
        words = [
            word
            for kind in kinds
            for word in getattr(kind, "__args__", ())
            if isinstance(word, str)
        ]
        simple = isinstance(field.default, bool | int | str | None)
        if inner and name != "cards":
            yield f"{title}{name}"
            yield from settings(f"{title}{name}.", inner[0])
        else:
            yield f"{title}{name}" + (f" = {field.default}" if simple else "")
            yield from (f"{title}{name}: {word}" for word in dict.fromkeys(words))


def keys(title, data):
    if isinstance(data, list):
        for item in data:
            yield from keys(title, item)
    elif isinstance(data, dict):
        for key, value in data.items():
            named_by_data = title.endswith(("firings_per_round", "wins_by_bot", "parameters"))
            path = f"{title}.{'*' if named_by_data else key}"
            yield path
            yield from keys(path, value)


def surface():
    lines = list(python_names())
    lines += settings("setting ", Rules)
    for plugin in BUILT_IN:
        lines += [f"plugin {plugin.name}", *settings(f"plugin {plugin.name}.", plugin)]
    lines += [f"variant {name}" for name in stoodno.list_variants()]
    for name in stoodno.list_variants():
        lines += [
            f"variant {name} offers {rule}" for rule in stoodno.load_variant(name).house_rules
        ]
    lines += [f"code problem.{code}" for code in get_args(Code)]
    lines += keys("json overview", stoodno.Overview("makao").to_dict())
    lines += [f"code {key}" for key in MESSAGES if re.fullmatch(r"refusal\.\w+", key)]
    commands = parser()._subparsers._group_actions[0].choices
    for name, command in commands.items():
        lines += [f"command {name} {flag}" for flag in command._option_string_actions]
    lines += keys("json view", stoodno.Game("makao", 2, seed=1).view(0).to_dict())
    lines += keys("json report", stoodno.simulate("makao", games=2, seed=1).to_dict())
    return sorted(set(lines))


def is_kept(line, present):
    """It is kept if it has only gained a default, or optional arguments given by keyword."""
    if any(other.startswith(f"{line} = ") for other in present):  # it no longer has to be given
        return True
    more = r"(, \w+=[^,]+)+" if re.search(r"[( ]\*\w*,", line) else r", \*(, \w+=[^,]+)+"
    grown = re.compile(re.escape(line.removesuffix(")")) + more + r"\)")
    return line.endswith(")") and any(map(grown.fullmatch, present))


if __name__ == "__main__":
    lines = {*RECORD.read_text("utf-8").splitlines(), *surface()}
    RECORD.write_text("\n".join(sorted(lines)) + "\n", "utf-8")
