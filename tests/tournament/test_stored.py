import json
from dataclasses import replace

import pytest

from engine.games.game import Pace
from engine.tournament import terms
from engine.tournament.rounds import record
from engine.tournament.schedule import stamped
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


def test_what_version_1_1_stored_is_read_with_its_own_terms():
    tournament = load(FORMAT_1)
    assert tournament.rounds == record(under_way(5), 1, 1, PairingResult.SECOND_ABSENT).rounds
    assert tournament.active == (0, 1, 3, 4)
    assert tournament.terms.break_minutes == 0
    assert tournament.terms.time_control(Pace.DAILY).total is None
    assert tournament.terms.time_control(Pace.LIVE).total == 600
    assert not record(tournament, 1, 2, PairingResult.FIRST_ABSENT).may_return(3)


def test_what_is_written_is_read():
    before = replace(under_way(5), terms=terms.chosen(Pace.LIVE, options={"exit": "classic"}))
    tournament = stamped(before, record(before, 1, 1, PairingResult.SECOND_ABSENT), 12.5)
    assert tournament.times.missed == {2: 12.5}
    assert load(json.loads(dump(tournament))) == tournament


def test_a_later_format_is_not_misread():
    with pytest.raises(ValueError, match="format"):
        load(FORMAT_1 | {"format": 2})
