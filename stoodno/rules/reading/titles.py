"""Words for people, such as a title: one text, or one for each language."""

import re

from stoodno.rules.reading.keys import Keys
from stoodno.rules.reading.nodes import Node, Pairs, key_name
from stoodno.rules.reading.shapes import BROKEN, Context, Once, Schema, Text, entries, is_null
from stoodno.text.language import one_line
from stoodno.text.spelling import quoted

Texts = dict[str, str]  # by language
_MAX_LENGTH = 200
_MAX_LANGUAGES = 50
TEXTS_SCHEMA: Schema = {
    "type": ["string", "number", "object", "null"],
    "additionalProperties": {"type": ["string", "number"]},
}


def in_language(texts: Texts, code: str) -> str:
    """Failing that language, English, and then whichever was written first."""
    return one_line(texts.get(code) or texts.get("en") or next(iter(texts.values()), ""))


def read_texts(keys: Keys, name: str, context: Context) -> Texts:
    if name not in keys or is_null(node := keys[name][1]):
        return {}
    if not isinstance(node, Pairs):
        return {"en": _text(node, name, context)}
    if len(node.pairs) > _MAX_LANGUAGES:
        message = f"`{name}` has more than the limit of {_MAX_LANGUAGES} languages"
        context.problems.add(node.place, "too_large", message)
    texts, once = {}, Once(context)
    for text, place, value in entries(node, context, bare=True):
        if not re.fullmatch("[a-z]{2,3}", code := key_name(text)) or is_null(value):
            how = "put text that has a comma in quotes" if is_null(value) else "write `en` or `ru`"
            message = f"{quoted(text)} is not a language with its text: {how}"
            context.problems.add(place, "unknown_key", message)
        elif once(code, place):
            texts[code] = _text(value, name, context)
    return texts


def _text(node: Node, name: str, context: Context) -> str:
    text = Text().read(node, name, None, context).value
    if text is not BROKEN and not 0 < len(text) <= _MAX_LENGTH:
        message = f"`{name}` takes 1 to {_MAX_LENGTH} characters"
        context.problems.add(node.place, "bad_value", message)
    return "" if text is BROKEN else str(text)
