"""Verbs are plain words in the screens, so these tests stand in for the type checker."""

import ast
from pathlib import Path

ROOT = Path(__file__).parents[1]
RELEASED = """
    abort accept act begin board call cancel claim clock commands computer decline disclose draw
    end enter first forget guest hint history join kick learn leave load mark moderate more move
    name open option options pace page pick play post puzzle rated refuse rematch replay resign
    review rules save setup share start table try unseat web withdraw
"""


def words_passed_to(position, *names):
    """Every string that is written out as that argument of a call to one of these."""
    return [
        word.value
        for file in (ROOT / "bot").rglob("*.py")
        if not file.is_relative_to(ROOT / "bot" / "web")  # The page's buttons carry no verbs.
        for call in ast.walk(ast.parse(file.read_text()))
        if isinstance(call, ast.Call) and getattr(call.func, "id", None) in names
        for argument in call.args[position : position + 1]
        for word in ast.walk(argument)
        if isinstance(word, ast.Constant)
    ]


def test_every_verb_that_a_button_can_carry_has_exactly_one_handler():
    declared = words_passed_to(0, "Verb")
    drawn = set(words_passed_to(1, "on_board", "in_reply", "ButtonId", "button"))

    assert len(declared) == len(set(declared))
    assert {"join", "act", "retract"} <= drawn
    assert (drawn | set(RELEASED.split())) - set(declared) == set()
