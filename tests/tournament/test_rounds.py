from functools import reduce

import pytest

from engine.tournament.entry import cancel, enter, withdraw
from engine.tournament.rounds import next_round, record, void
from engine.tournament.standings import standings
from engine.tournament.state import PairingResult, System, TournamentEnding
from tests.tournament.tournaments import (
    a_round_later,
    entered,
    finished,
    pairs,
    points,
    under_way,
    with_results,
)


@pytest.mark.parametrize(
    ("result", "scored", "staying"),
    [
        (PairingResult.FIRST_WON, (1, 0), {0, 2}),
        (PairingResult.SECOND_WON, (0, 1), {0, 2}),
        (PairingResult.DRAW, (0.5, 0.5), {0, 2}),
        (PairingResult.FIRST_ABSENT, (0, 1), {2}),
        (PairingResult.SECOND_ABSENT, (1, 0), {0}),
        (PairingResult.BOTH_ABSENT, (0, 0), set()),
        (PairingResult.VOID, (0, 0), {0, 2}),
    ],
)
def test_what_a_result_scores_and_whom_it_withdraws(result, scored, staying):
    tournament = record(under_way(4), 1, 1, result)
    assert pairs(tournament.rounds[0])[0] == (0, 2)
    assert (points(tournament)[0], points(tournament)[2]) == scored
    assert set(tournament.active) == staying | {1, 3}


@pytest.mark.parametrize("again", PairingResult)
def test_the_first_result_stands_and_withdraws_only_once(again):
    tournament = enter(record(under_way(4), 1, 1, PairingResult.FIRST_ABSENT), 0)
    assert record(tournament, 1, 1, again) == tournament


def test_a_result_after_a_cancellation_changes_nothing():
    tournament = cancel(under_way(4))
    assert record(tournament, 1, 1, PairingResult.DRAW) == tournament


@pytest.mark.parametrize("place", [(0, 1), (1, 0), (2, 1), (1, 3)])
def test_a_result_needs_its_round_and_board(place):
    with pytest.raises(IndexError):
        record(under_way(4), *place, PairingResult.DRAW)


def test_the_game_of_someone_who_withdraws_is_still_awaited_and_counts():
    tournament = withdraw(under_way(3), 0)
    assert not tournament.between_rounds
    assert points(with_results(tournament))[0] == 1


def test_no_round_is_paired_before_the_start_during_a_round_or_after_the_end():
    half_played = record(under_way(4), 1, 1, PairingResult.DRAW)
    cancelled = cancel(with_results(half_played))
    for tournament in (entered(4), half_played, cancelled, finished(under_way(4))):
        assert next_round(tournament) == tournament


@pytest.mark.parametrize("system", System)
def test_voiding_a_past_game_changes_the_standings_and_no_pairing(system):
    for before in (a_round_later(under_way(4, system)), finished(under_way(4, system))):
        voided = void(before, 1, 1)
        assert points(voided) == points(before) | {0: points(before)[0] - 1}
        assert list(map(pairs, voided.rounds)) == list(map(pairs, before.rounds))
        assert voided.ending is before.ending
        assert void(voided, 1, 1) == voided


def test_voiding_a_game_under_way_settles_it():
    tournament = void(under_way(3), 1, 1)
    assert tournament.between_rounds
    assert record(tournament, 1, 1, PairingResult.FIRST_WON) == tournament


@pytest.mark.parametrize(("system", "ranked"), [(System.SWISS, 4), (System.ROUND_ROBIN, 0)])
def test_it_ends_when_everyone_has_dropped_out(system, ranked):
    tournament = a_round_later(under_way(4, system), PairingResult.BOTH_ABSENT)
    assert tournament.ending is TournamentEnding.TOO_FEW_LEFT
    rows = [(s.place, s.points, s.withdrawn) for s in standings(tournament)]
    assert rows == [(1, 0, True)] * ranked


@pytest.mark.parametrize(("system", "scored"), [(System.SWISS, 1), (System.ROUND_ROBIN, 0)])
def test_it_ends_when_one_player_is_left(system, scored):
    tournament = a_round_later(reduce(withdraw, (1, 2, 3), under_way(4, system)))
    assert tournament.ending is TournamentEnding.TOO_FEW_LEFT
    assert points(tournament)[0] == scored


def test_a_swiss_ends_when_those_who_are_left_have_met():
    tournament = a_round_later(reduce(withdraw, (1, 3), under_way(4)))
    assert (tournament.ending, len(tournament.rounds)) == (TournamentEnding.NO_PAIRING_LEFT, 1)


def test_a_round_robin_passes_rounds_of_nothing_but_forfeits():
    tournament = a_round_later(reduce(withdraw, (1, 3), under_way(4, System.ROUND_ROBIN)))
    assert pairs(tournament.rounds[1]) == [(3, 2), (0, 1)]
    assert [pairing.absent for pairing in tournament.rounds[1].pairings] == [(3,), (1,)]
    assert tournament.rounds[2].pending == {2: (2, 0, None)}
    assert a_round_later(tournament).ending is TournamentEnding.COMPLETED


def test_a_bye_scores_one_but_not_for_someone_who_has_withdrawn():
    tournament = under_way(3, System.ROUND_ROBIN)
    assert points(tournament) == {0: 1, 1: 0, 2: 0}
    tournament = finished(withdraw(tournament, 2))
    assert [paired.bye for paired in tournament.rounds] == [0, None, 1]
