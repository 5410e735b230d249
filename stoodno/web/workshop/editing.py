"""The form's changes, made in the file's own text so that its comments and other rules stay."""

import json
import re
from collections.abc import Callable
from contextlib import suppress

from stoodno import Overview, Variant, VariantError
from stoodno.web.refusing import Refused
from stoodno.web.requests import Change

_PLAIN_NAME = re.compile(r"[a-z][a-z0-9]*(_[a-z0-9]+)+|[a-z]{6,}")  # YAML reads no switch in it


def changed(text: str, change: Change, parse: Callable[[str], Variant]) -> str:
    """A line that would only repeat what holds anyway is left out."""
    without = _with_line(text, change.key, "")
    with suppress(VariantError):
        if _holds(parse(without), change):
            return without
    written = _with_line(text, change.key, f"{change.key}: {_as_yaml(change.value)}")
    try:
        parse(written)
    except VariantError as error:
        if any(problem.code in ("duplicate", "syntax") for problem in error.problems):
            raise Refused("set_in_text", key=change.key) from None
        raise
    return written


def _holds(variant: Variant, change: Change) -> bool:
    if isinstance(change.value, list):
        return {rule.name for rule in variant.house_rules if rule.in_use} == set(change.value)
    if isinstance(change.value, str):
        return not change.value.strip()
    return any((n.key, n.value) == (change.key, change.value) for n in Overview(variant).settings)


def _as_yaml(value: int | str | list[str]) -> str:
    if isinstance(value, list):
        names = (name if _PLAIN_NAME.fullmatch(name) else _as_yaml(name) for name in value)
        return f"[{', '.join(names)}]"
    return json.dumps(value, ensure_ascii=False)


def _with_line(text: str, key: str, line: str) -> str:
    """In place of the key's line and those that belong to it, or else at the end."""
    text = text.replace("\r\n", "\n").rstrip("\n") + "\n"
    block = re.compile(rf"^{re.escape(key)}[ \t]*:.*\n(?:\n*(?:[ \t\]-](?!--).*|  +.*)\n)*", re.M)
    if not (found := block.search(text)):
        return text + (line and f"{line}\n")
    comments = re.findall(r"(?:^|(?<=[ \t]))#(?![^\"'\n]*[\"'][ \t]*$).*", found[0], re.M)
    if line and len(comments) == 1:
        line += f"  {comments.pop()}"
    kept = "".join(f"{one}\n" for one in (*comments, line) if one)
    return text[: found.start()] + kept + text[found.end() :]
