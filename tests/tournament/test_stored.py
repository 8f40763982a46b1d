import json

import pytest

from engine.tournament.rounds import record
from engine.tournament.state import PairingResult, dump, load
from tests.tournament.tournaments import under_way

FORMAT_1 = {
    "format": 1,
    "system": "swiss",
    "needs_check_in": False,
    "planned_rounds": 3,
    "entrants": [{"number": n, "checked_in": False, "withdrawn": n == 2} for n in range(5)],
    "next_number": 5,
    "started": True,
    "rounds": [{"pairings": [[0, 2, "second_absent"], [3, 1, None]], "bye": 4}],
    "ending": None,
}


def test_format_1_is_written_and_read():
    tournament = record(under_way(5), 1, 1, PairingResult.SECOND_ABSENT)
    assert json.loads(dump(tournament)) == FORMAT_1
    assert load(FORMAT_1) == tournament


def test_a_later_format_is_not_misread():
    with pytest.raises(ValueError, match="format"):
        load(FORMAT_1 | {"format": 2})
