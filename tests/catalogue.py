"""Finds the catalogue's sentences in what the bot has said, so that tests need not spell them."""

import re
from enum import Enum
from string import Formatter

from bot.locales.refusals import SENTENCES
from bot.screens.refusals import Obstacle
from bot.web.refusals import WebObstacle


class Sentence:
    """An entry with placeholders, in its one form or in the singular and the plural.

    It is not a string, so that `sentence not in text` raises an error where it would always pass.
    """

    def __init__(self, *forms):
        self.forms = forms

    def __call__(self, **values):
        """Gives the text with every placeholder filled in."""
        return self.forms[0 if values.get("count") == 1 else -1].format(**values)

    def __repr__(self):
        return f"Sentence{self.forms}"


def says(message, sentence, **values):
    """Tells whether a message or a text has the whole sentence in it, in English.

    The sentence is an entry of `tests.en`, or the `Reason` or `Obstacle` of a refusal.
    A placeholder that is given no value stands for any text within the line.
    """
    text = message if isinstance(message, str) else message.content
    forms = forms_of(sentence)
    if unknown := values.keys() - {name for form in forms for _, name in _parts(form)}:
        raise TypeError(f"{forms[-1]!r} has no placeholder {unknown}")
    return any(re.search(_pattern(form, values), text) for form in forms)


def forms_of(sentence):
    if isinstance(sentence, Obstacle | WebObstacle):
        return (sentence.value,)
    if isinstance(sentence, Enum):
        return (SENTENCES[sentence],)
    return sentence.forms if isinstance(sentence, Sentence) else (sentence,)


def _parts(form):
    return [(text, name) for text, name, _, _ in Formatter().parse(form)]


def _pattern(form, values):
    return "".join(re.escape(text) + _placeholder(name, values) for text, name in _parts(form))


def _placeholder(name, values):
    if name is None:
        return ""
    if name.startswith("code["):  # What is to be typed has backticks in Discord only.
        return f"`?{re.escape(name.removeprefix('code[').removesuffix(']'))}`?"
    return re.escape(str(values[name])) if name in values else ".*"
