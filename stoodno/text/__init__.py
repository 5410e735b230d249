"""Message catalogues, one file a language."""

from stoodno.text.language import LANGUAGES, Language, language

__all__ = ["LANGUAGES", "Language", "language"]
