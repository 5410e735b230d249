"""Saying no to a browser: a code for the page, and a sentence for the person."""

from typing import Any

from stoodno import IllegalActionError, Language, StoodnoError, VariantError, describe


class Refused(Exception):
    """The server will not do this, and nothing has changed."""

    def __init__(self, code: str, /, **values: object) -> None:
        super().__init__(code)
        self.code, self.values = code, values


def in_words(error: Refused | StoodnoError, lang: str) -> dict[str, Any]:
    if isinstance(error, Refused):
        text = Language(lang).say(f"web.refused.{error.code}", **error.values)
        return {"code": error.code, "text": text}
    if isinstance(error, IllegalActionError):
        return {"code": error.code, "text": describe(error, lang)}
    code = "bad_rules" if isinstance(error, VariantError) else "impossible"
    return {"code": code, "text": describe(error, lang)}
