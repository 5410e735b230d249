"""Output that any console can show, and in which users' text stays text."""

import codecs
import io
import re
import sys
import unicodedata
from functools import partial
from typing import Any, TextIO

from stoodno.text.spelling import one_line

_OR_LOCAL = "stoodno.or_local"
_LATIN = "a b v g d e yo zh z i y k l m n o p r s t u f kh ts ch sh shch ' y ' e yu ya i yi ye g"
_CYRILLIC = dict(
    zip(
        "абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґ",
        _LATIN.split(),
        strict=True,
    )
)
_STAND_INS = (
    dict(zip("♣♦♥♠“”„«»‘’–—−×łŁ·", 'CDHS"""""\'\'---xlL|', strict=True))
    | {"→": "->"}
    | _CYRILLIC
    | {letter.upper(): latin.capitalize() for letter, latin in _CYRILLIC.items()}
)


def prepare_streams() -> None:
    """A terminal has its own encoding. A file or a pipe gets UTF-8, whatever the code page."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if not isinstance(stream, io.TextIOWrapper) or stream.errors in ("replace", _OR_LOCAL):
            continue
        if stream.isatty():
            stream.reconfigure(errors="replace")
        elif stream is sys.stdin:
            codecs.register_error(_OR_LOCAL, partial(_decode_as, stream.encoding))
            stream.reconfigure(encoding="utf-8", errors=_OR_LOCAL)
        else:
            stream.reconfigure(encoding="utf-8", errors="replace")


def _decode_as(encoding: str, error: Any) -> tuple[str, int]:
    """What is piped in may still be in the code page."""
    return error.object[error.start : error.end].decode(encoding, "replace"), error.end


def _encodes(text: str, encoding: str) -> bool:
    try:
        text.encode(encoding)
    except UnicodeError:
        return False
    return True


def _stand_in(letter: str) -> str:
    bare = unicodedata.normalize("NFKD", letter).encode("ascii", "ignore").decode()
    return _STAND_INS.get(letter) or bare or "?"


def fit(text: str, stream: TextIO | None = None) -> str:
    """One line with no control characters, transliterated where the stream's encoding needs it."""
    encoding = getattr(stream or sys.stdout, "encoding", None) or "utf-8"
    text = one_line(text)
    if _encodes(text, encoding):
        return text
    if not _encodes("Т", encoding):  # letter by letter, the ace of hearts would become a ten
        text = re.sub("[ВДКТ](?=[♣♦♥♠])", lambda rank: "JQKA"["ВДКТ".index(rank[0])], text)
    return "".join(c if _encodes(c, encoding) else _stand_in(c) for c in text)


def write(text: str, stream: TextIO | None = None) -> None:
    """Print lines as they are, unwrapped, for files and other programs."""
    stream = stream or sys.stdout
    print("\n".join(fit(line, stream) for line in text.split("\n")), file=stream, flush=True)
