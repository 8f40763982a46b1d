from dataclasses import replace

import pytest

from engine.tournament.entry import withdraw
from engine.tournament.standings import left_out, standings
from engine.tournament.state import PairingResult, System, TournamentEnding
from tests.tournament.tournaments import a_round_later, after, finished, points, under_way

WON, DRAW = PairingResult.FIRST_WON, PairingResult.DRAW
WALKOVER = PairingResult.SECOND_ABSENT


def rows(tournament):
    return [
        (s.place, s.number, s.points, s.buchholz, s.sonneborn_berger) for s in standings(tournament)
    ]


def test_buchholz_parts_equal_points():
    history = [(0, 1, WON), (2, 3, WON), (4, 5, WON)], [(0, 2, WON), (1, 5, WON), (3, 4, WON)]
    assert rows(after(6, *history)) == [
        (1, 0, 2, 2, 2),
        (2, 2, 1, 3, 1),
        (3, 3, 1, 2, 1),
        (4, 1, 1, 2, 0),
        (5, 4, 1, 1, 0),
        (6, 5, 0, 2, 0),
    ]


def test_a_full_tie_shares_the_place_and_the_next_is_left_out():
    assert [row[:2] for row in rows(after(4, [(3, 0, WON), (1, 2, WON)]))] == [
        (1, 1),
        (1, 3),
        (3, 0),
        (3, 2),
    ]


def test_sonneborn_berger_parts_equal_buchholz():
    history = (
        [(0, 1, WON), (2, 3, DRAW)],
        [(2, 0, WON), (1, 3, WON)],
        [(0, 3, WON), (1, 2, WON)],
    )
    assert rows(after(4, *history))[:2] == [(1, 0, 2, 4, 2.5), (2, 1, 2, 4, 2)]


def test_the_rounds_that_an_opponent_missed_after_withdrawing_count_as_draws():
    tournament = withdraw(after(3, [(0, 1, WON)], [(0, 2, WON)]), 1)
    assert rows(tournament)[0] == (1, 0, 2, 0.5, 0.5)


def test_a_game_under_way_counts_for_nothing():
    first = [(0, 1, WON), (2, 3, DRAW)]
    assert rows(after(4, first, [(2, 0, None), (1, 3, None)])) == rows(after(4, first))


def medals(tournament, ending=TournamentEnding.COMPLETED):
    return [s.number for s in standings(replace(tournament, ending=ending)) if s.medal]


@pytest.mark.parametrize("ending", [None, *TournamentEnding])
def test_only_a_completed_tournament_has_medals(ending):
    tournament = after(4, [(0, 1, WON), (2, 3, DRAW)])
    expected = [0, 2, 3] if ending is TournamentEnding.COMPLETED else []
    assert medals(tournament, ending) == expected


def test_a_medal_takes_half_of_ones_games_played():
    history = [(0, 1, WON)], [(0, 2, WALKOVER)], [(0, 3, WALKOVER)]
    assert medals(after(4, *history[:2])) == [0]
    assert medals(after(4, *history)) == []
    assert medals(after(4, history[0], [(2, 3, WON)], [(2, 1, WON)])) == [2]


def test_a_bye_alone_earns_no_medal_and_is_no_missed_game():
    alone = finished(under_way(3, planned=1))
    resting, winner = alone.rounds[0].bye, alone.rounds[0].pairings[0].first
    assert [(s.number, s.medal) for s in standings(alone)[:2]] == [(resting, None), (winner, 1)]

    tournament = under_way(3)
    resting = tournament.rounds[0].bye
    tournament = a_round_later(a_round_later(tournament), DRAW)
    assert resting in medals(a_round_later(tournament, PairingResult.VOID))


@pytest.mark.parametrize(("played", "counts"), [(1, False), (2, True)])
def test_whoever_leaves_a_round_robin_with_under_half_played_is_left_out(played, counts):
    tournament = under_way(5, System.ROUND_ROBIN)  # Number 1 has the bye only in round 3.
    for _ in range(played - 1):
        tournament = a_round_later(tournament, DRAW)
    tournament = withdraw(tournament, 1)
    while not tournament.ending:
        tournament = a_round_later(tournament, DRAW)

    assert left_out(tournament) == ([] if counts else [1])
    assert (1 in points(tournament)) == counts
    # All games were drawn, so only the forfeits could tell the others apart.
    assert len({points(tournament)[number] for number in (0, 2, 3, 4)}) == (2 if counts else 1)


def test_withdrawing_from_a_round_robin_after_ones_last_game_costs_nothing():
    stayed = finished(under_way(3, System.ROUND_ROBIN))
    last_to_rest = stayed.rounds[-1].bye

    left = withdraw(a_round_later(under_way(3, System.ROUND_ROBIN)), last_to_rest)

    assert rows(a_round_later(a_round_later(left))) == rows(stayed)
