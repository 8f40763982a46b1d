"""Schedules and standings against gacrux, FIDE's checker."""

import pytest
from gacrux.berger import bergertables
from gacrux.tiebreak import tiebreak
from gacrux.trf2json import trf2json

from engine.tournament.standings import left_out, standings
from engine.tournament.state import PairingResult, System
from tests.tournament.tournaments import finished, pairs, random_steps, small_tournament, under_way

RULES = "2026-03-01"
CODES = {
    PairingResult.FIRST_WON: "10",
    PairingResult.SECOND_WON: "01",
    PairingResult.DRAW: "==",
    PairingResult.FIRST_ABSENT: "-+",
    PairingResult.SECOND_ABSENT: "+-",
    PairingResult.BOTH_ABSENT: "--",
    PairingResult.VOID: "--",
}


def report(tournament):
    """In FIDE's Tournament Report Format, whose players count from 1."""
    lines, gone = [f"042 {RULES}", f"142 {len(tournament.rounds)}"], left_out(tournament)
    for number in range(len(tournament.entrants)):
        cells = [cell(paired, number, gone, tournament.system) for paired in tournament.rounds]
        total = sum({"1": 1, "+": 1, "U": 1, "=": 0.5}.get(one[-1], 0) for one in cells)
        lines.append(f"001 {number + 1:4}{'':72}{total:4.1f}{'':7}" + "  ".join(cells))
    return "\n".join(lines)


def cell(paired, number, gone, system):
    """The games of those who are left out are struck, as an arbiter would before ranking."""
    if number in gone:
        return "0000 - Z"
    for first, second, result in paired.pairings:
        if number == first:
            return "0000 - Z" if second in gone else f"{second + 1:4} w {CODES[result][0]}"
        if number == second:
            return "0000 - Z" if first in gone else f"{first + 1:4} b {CODES[result][1]}"
    return "0000 - U" if number == paired.bye or system is System.ROUND_ROBIN else "0000 - Z"


def check_standings(tournament):
    reader = trf2json()
    reader.parse_file(report(tournament), verbose=True)
    event = reader.get_tournament(1)
    system = "swiss" if tournament.system is System.SWISS else "pre_determined"
    options = {"tiebreak": ["PTS", "BH", "SB"], "check": False, system: True}
    theirs = tiebreak(event, len(tournament.rounds), options).compute_tiebreaks(event, options)
    assert theirs["rules"] == RULES
    assert {
        s.number + 1: (s.place, s.points, s.buchholz, s.sonneborn_berger)
        for s in standings(tournament)
    } == {
        c["cid"]: (c["rank"], *c["tiebreakScore"])
        for c in theirs["competitors"]
        if c["cid"] - 1 not in left_out(tournament)
    }


@pytest.mark.parametrize("count", [*range(3, 21), 63, 128])
def test_a_round_robin_follows_the_berger_tables(count):
    ours = finished(under_way(count, System.ROUND_ROBIN)).rounds
    for paired, boards in zip(ours, bergertables(count)["pairing"].values(), strict=True):
        theirs = [(board["white"] - 1, board["black"] - 1) for board in boards.values()]
        assert pairs(paired) == [pair for pair in theirs if count not in pair]
        assert paired.bye == next((min(pair) for pair in theirs if count in pair), None)


@pytest.mark.parametrize("system", System)
def test_places_and_both_tie_breaks_agree_midway_and_at_the_end(system):
    for seed in range(150):
        steps = small_tournament(seed, system)
        check_standings(steps[len(steps) // 2][0])
        check_standings(steps[-1][1])


def test_they_agree_after_every_round_of_a_large_swiss():
    _, *steps = random_steps(0, System.SWISS, 41, mishaps=0.3)
    for before, _ in steps:
        check_standings(before)
