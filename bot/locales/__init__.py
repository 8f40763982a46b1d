"""Every sentence that a player reads, as gettext catalogues. The English is in the source."""

from collections.abc import Iterable
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

LANGUAGES = {"en": "English", "de": "Deutsch", "ja": "日本語"}
SOURCE_LANGUAGE = "en"
FOLDER = Path(__file__).parent


def phrase(text: str) -> str:
    """Marks a text for the catalogues that is translated later, when the reader is known."""
    return text


class Translator:
    """Translates into one language. Call it `t`, since the catalogues are extracted by that."""

    def __init__(self, catalogue: NullTranslations) -> None:
        self._catalogue = catalogue

    def __call__(self, text: str, /, **values: object) -> str:
        return self.lookup(text).format_map(values)

    def plural(self, one: str, many: str, count: int, /, **values: object) -> str:
        """Translates the form that suits `count`. The sentences may use `{count}`."""
        return self._catalogue.ngettext(one, many, count).format(count=count, **values)

    def lookup(self, text: str) -> str:
        return self._catalogue.gettext(text)


def translator(language: str | None, locale: str) -> Translator:
    """Gives the translator for a chosen language, or else for a Discord locale."""
    return _translator(language_of(language or locale) or SOURCE_LANGUAGE)


def language_of(locale: str) -> str | None:
    """Finds a locale's catalogue, if there is one: `pt-BR` gets `pt-BR`, or else `pt`."""
    return next((one for one in (locale, locale.partition("-")[0]) if one in LANGUAGES), None)


def common_language(locales: Iterable[str]) -> str | None:
    """Gives the language that all these locales have, or None if they differ."""
    spoken = set(map(language_of, locales))
    return spoken.pop() if len(spoken) == 1 else None


@cache
def _translator(language: str) -> Translator:
    if language == SOURCE_LANGUAGE:
        return Translator(NullTranslations())
    import polib  # Reading the .po itself leaves no compiled copy that could fall behind.

    compiled = polib.pofile(str(FOLDER / f"{language}.po")).to_binary()
    return Translator(GNUTranslations(BytesIO(compiled)))
