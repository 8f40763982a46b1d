"""What other tests know of the wording is in the catalogue, and `says` tells it from the rest."""

import polib
import pytest

from bot.locales import FOLDER, translator
from bot.screens.refusals import Obstacle, explain
from engine.refusal import Reason, Refusal
from tests import en
from tests.catalogue import forms_of, says


def test_the_catalogue_has_every_entry_that_tests_name():
    catalogue = polib.pofile(str(FOLDER / "messages.pot"))
    known = {tuple(filter(None, (one.msgid, one.msgid_plural))) for one in catalogue}
    named = {name: forms_of(entry) for name, entry in vars(en).items() if name.isupper()}
    assert named
    assert {name: forms for name, forms in named.items() if forms not in known} == {}


def test_a_refusal_is_told_from_every_other():
    values = {"most": 1, "count": 1, "fewest": 1, "rounds": 1, "deadline": 1, "moment": 1}
    values |= {"missing": "Connect", "channel": "#games", "channels": (1,)}
    reasons = [*(set(Reason) - {Reason.BAD_VALUE}), *(set(Obstacle) - {Obstacle.NOT_IN_SERVER})]
    for reason in reasons:
        text = explain(Refusal(reason, **values), "geister", "link", translator("en", ""))
        assert [other for other in reasons if says(text, other)] == [reason]


def test_a_value_that_is_given_has_to_match():
    text = en.ROUND(round=2, rounds=13)
    assert says(text, en.ROUND)
    assert says(text, en.ROUND, rounds=13)
    assert not says(text, en.ROUND, rounds=1)
    assert not says(text, en.ROUND, round=13)


def test_a_check_that_could_never_match_is_an_error():
    with pytest.raises(TypeError, match="no placeholder"):
        says("", en.ROUND, number=2)
    with pytest.raises(TypeError):
        assert en.ROUND not in "Round 1"
