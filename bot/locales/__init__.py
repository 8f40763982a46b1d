"""Every sentence that a player reads, as gettext catalogues. The English is in the source."""

from functools import cache
from pathlib import Path

LANGUAGES = {"en": "English", "de": "Deutsch", "ja": "日本語"}
SOURCE_LANGUAGE = "en"
FOLDER = Path(__file__).parent


def phrase(text: str) -> str:
    """Marks a text for the catalogues that is translated later, when the reader is known."""
    return text


class Translator:
    """By convention named `t`, which is what the catalogues are extracted by."""

    def __init__(self, catalogue: dict[str, str]) -> None:
        self._catalogue = catalogue

    def __call__(self, text: str, /, **values: object) -> str:
        return self.lookup(text).format_map(values)

    def lookup(self, text: str) -> str:
        return self._catalogue.get(text, text)


def translator(language: str | None, locale: str) -> Translator:
    """For a chosen language, or else for a Discord locale such as `en-GB`."""
    language = language or locale.partition("-")[0]
    return _translator(language if language in LANGUAGES else SOURCE_LANGUAGE)


@cache
def _translator(language: str) -> Translator:
    if language == SOURCE_LANGUAGE:
        return Translator({})
    import polib  # Reading the .po itself leaves no compiled copy that could fall behind.

    entries = polib.pofile(str(FOLDER / f"{language}.po")).translated_entries()
    return Translator({entry.msgid: entry.msgstr for entry in entries})
