"""When one of these fails after a change of wording, run scripts/locales and translate."""

import ast
import re
from collections import Counter

import polib
import pytest

from bot.locales import FOLDER, LANGUAGES, SOURCE_LANGUAGE, refusals, translator

TRANSLATED = sorted(LANGUAGES.keys() - {SOURCE_LANGUAGE})

_FIXED = re.compile(
    r"""
      \{[^}]*\} | [{}]                                   # placeholders, and stray braces
    | `[^`]*` | `                                        # commands and what is to be typed
    | \*+ | ~~ | _ | \n | ^(?:\#+|-|[0-9]\.)[ ]          # markup and lines
    | [\u2190-\u21ff\u2300-\u27bf\U0001f000-\U0001faff]  # arrows and emoji
    """,
    re.VERBOSE | re.MULTILINE,
)


def entries(name):
    return polib.pofile(str(FOLDER / name))


def sentences(name):
    return sorted((one.msgid, one.msgid_plural) for one in entries(name))


def marked_in(source):
    """Not by Babel, as in scripts/locales, since that can misread calls that are nested."""
    for call in ast.walk(ast.parse(source)):
        if isinstance(call, ast.Call):
            name = ast.unparse(call.func).rpartition(".")[2]
            match name, call.args:
                case "t" | "phrase", [ast.Constant(text), *_]:
                    yield text, ""
                case "plural", [ast.Constant(one), ast.Constant(many), *_]:
                    yield one, many


def test_the_template_has_exactly_the_sentences_of_the_source():
    files = FOLDER.parent.rglob("*.py")
    marked = {sentence for file in files for sentence in marked_in(file.read_bytes())}
    assert sentences("messages.pot") == sorted(marked)


def test_the_languages_on_offer_are_those_with_a_catalogue():
    assert sorted(file.stem for file in FOLDER.glob("*.po")) == TRANSLATED


@pytest.mark.parametrize("language", TRANSLATED)
def test_no_translation_is_missing_fuzzy_or_obsolete(language):
    unfinished = [entry.msgid for entry in entries(f"{language}.po") if not entry.translated()]

    assert unfinished == []
    assert sentences(f"{language}.po") == sentences("messages.pot")


@pytest.mark.parametrize("language", TRANSLATED)
def test_translations_keep_placeholders_commands_and_markup(language):
    def fixed(text):
        return Counter(_FIXED.findall(text))

    pairs = [
        (one.msgid, text)
        for one in entries(f"{language}.po")
        for text in one.msgstr_plural.values() or [one.msgstr]
    ]

    assert [text for english, text in pairs if fixed(text) != fixed(english)] == []


@pytest.mark.parametrize(
    ("language", "count", "expected"),
    [
        ("en", 1, "Draw after 1 move"),
        ("en", 2, "Draw after 2 moves"),
        ("de", 1, "Remis nach 1 Zug"),
        ("de", 2, "Remis nach 2 Zügen"),
        ("ja", 2, "2手で引き分け"),
    ],
)
def test_a_plural_follows_its_language(language, count, expected):
    t = translator(language, "")
    assert t.plural("Draw after {count} move", "Draw after {count} moves", count) == expected


def test_the_engines_refusals_hold_no_markup():
    marked_up = [text for text in refusals.SENTENCES.values() if re.search(r"[`*<_~]", text)]
    assert marked_up == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_sentence_that_names_a_button_calls_it_by_its_label(language):
    t = translator(language, "")
    named = re.compile(r"(?:[Tt]ap|tapped|or|may|now) (?:\*\*)?(My board|[A-Z][a-z]+)")
    known = [text for text, _ in sentences("messages.pot")]

    mentions = [(text, label) for text in known for label in named.findall(text) if label in known]

    assert len(mentions) > 10
    for text, label in mentions:
        assert t.lookup(label).casefold() in t.lookup(text).casefold()


@pytest.mark.parametrize(
    ("chosen", "locale", "label"),
    [
        (None, "de", "Regeln"),
        (None, "ja", "ルール"),
        (None, "en-GB", "Rules"),
        (None, "pt-BR", "Rules"),
        (None, "", "Rules"),
        ("en", "ja", "Rules"),
        ("de", "en-US", "Regeln"),
    ],
)
def test_a_choice_goes_before_the_locale_and_english_is_the_fallback(chosen, locale, label):
    assert translator(chosen, locale)("Rules") == label
