from functools import reduce

import pytest

from engine.refusal import Reason
from engine.tournament.entry import cancel, check_in, create, enter, start, withdraw
from engine.tournament.rounds import next_round
from engine.tournament.state import System, TournamentEnding, TournamentPhase
from tests.games.refusals import refusal
from tests.tournament.tournaments import (
    a_round_later,
    entered,
    finished,
    pairs,
    points,
    under_way,
    with_results,
)


@pytest.mark.parametrize("rounds", [-1, 0, 16])
def test_a_swiss_has_one_to_fifteen_rounds(rounds):
    assert refusal(create, System.SWISS, rounds) == (Reason.ROUNDS_OUT_OF_RANGE, {"most": 15})


def test_the_rounds_of_a_round_robin_cannot_be_chosen():
    assert refusal(create, System.ROUND_ROBIN, 3) == (Reason.ROUNDS_ARE_FIXED, {})


@pytest.mark.parametrize(
    ("count", "rounds"), [(3, 3), (8, 3), (9, 4), (16, 4), (17, 5), (64, 6), (65, 7), (128, 7)]
)
def test_a_swiss_has_enough_rounds_to_find_a_winner(count, rounds):
    assert start(entered(count), ()).planned_rounds == rounds


@pytest.mark.parametrize(("count", "most"), [(3, 3), (4, 3), (5, 5), (8, 7)])
def test_a_swiss_has_no_more_rounds_than_a_round_robin(count, most):
    assert start(entered(count, planned=most), ()).planned_rounds == most
    assert refusal(start, entered(count, planned=most + 1), ()) == (
        Reason.TOO_MANY_ROUNDS,
        {"rounds": most + 1, "count": count, "most": most},
    )


def test_it_takes_three_to_start():
    assert refusal(start, entered(2), ()) == (Reason.TOO_FEW_ENTRANTS, {"count": 2, "fewest": 3})


def test_the_129th_entrant_is_refused_until_a_place_is_free():
    full = entered(128)
    assert refusal(enter, full, 128) == (Reason.TOURNAMENT_FULL, {"most": 128})
    assert 128 in enter(withdraw(full, 5), 128).active


def test_whoever_withdraws_after_the_start_keeps_their_place_in_a_full_field():
    full = withdraw(start(entered(128), ()), 5)
    assert refusal(enter, full, 128)[0] is Reason.TOURNAMENT_FULL
    assert 5 in enter(full, 5).active


def test_nobody_enters_twice():
    assert refusal(enter, entered(3), 1) == (Reason.ALREADY_ENTERED, {})


@pytest.mark.parametrize("command", [check_in, withdraw])
def test_only_an_entrant_checks_in_or_withdraws(command):
    assert refusal(command, entered(3), 3) == (Reason.NOT_ENTERED, {})


def test_withdrawing_before_the_start_leaves_no_trace_and_frees_no_number():
    tournament = withdraw(entered(4), 3)
    assert points(tournament).keys() == {0, 1, 2}
    assert tournament.next_number == 4
    assert enter(withdraw(tournament, 0), 0).next_number == 4


def test_only_those_who_checked_in_are_seated_and_the_others_may_enter_late():
    tournament = start(reduce(check_in, (4, 0, 2, 2), entered(5, needs_check_in=True)), ())
    assert points(tournament).keys() == {0, 2, 4}
    assert enter(tournament, 1).active == (0, 2, 4, 1)


def test_it_takes_three_who_checked_in_and_withdrawing_undoes_a_check_in():
    tournament = reduce(check_in, (0, 1, 2), entered(5, needs_check_in=True))
    assert refusal(start, enter(withdraw(tournament, 0), 0), ()) == (
        Reason.TOO_FEW_CHECKED_IN,
        {"count": 2, "fewest": 3},
    )


def test_a_seeding_may_name_strangers_and_leave_entrants_out():
    assert start(entered(4), [9, 8, 7, 3, 1]).active == (3, 1, 0, 2)


@pytest.mark.parametrize(("planned", "last"), [(3, 1), (4, 2), (7, 3)])
def test_a_swiss_takes_entries_until_more_than_half_of_its_rounds_have_begun(planned, last):
    tournament = under_way(8, planned=planned)
    for _ in range(last - 1):
        tournament = a_round_later(tournament)
    assert 8 in enter(tournament, 8).active
    assert refusal(enter, a_round_later(tournament), 8) == (Reason.ENTRY_CLOSED, {})


def test_a_late_entrant_plays_from_the_next_round_with_no_points():
    tournament = a_round_later(enter(under_way(5), 5))
    assert points(tournament)[5] == 0
    assert any(5 in pair for pair in pairs(tournament.rounds[1]))


def test_a_round_robin_takes_nobody_after_the_start():
    tournament = withdraw(under_way(4, System.ROUND_ROBIN), 0)
    assert refusal(enter, tournament, 4) == (Reason.ENTRY_CLOSED, {})
    assert refusal(enter, tournament, 0) == (Reason.ENTRY_CLOSED, {})


def test_whoever_returns_to_a_swiss_keeps_their_points():
    tournament = next_round(withdraw(with_results(under_way(8, planned=4)), 0))
    tournament = a_round_later(enter(tournament, 0))
    assert [any(0 in pair for pair in pairs(r)) for r in tournament.rounds] == [True, False, True]
    assert points(tournament)[0] == 1


def test_there_is_no_second_start_and_no_check_in_after_the_first():
    assert refusal(start, under_way(3), ()) == (Reason.TOURNAMENT_STARTED, {})
    assert refusal(check_in, under_way(3), 0) == (Reason.TOURNAMENT_STARTED, {})


def test_a_tournament_is_cancelled_before_or_after_the_start():
    for tournament in (cancel(entered(0)), cancel(under_way(3))):
        assert (tournament.phase, tournament.ending) == (
            TournamentPhase.OVER,
            TournamentEnding.CANCELLED,
        )


@pytest.mark.parametrize(
    "command", [(enter, 9), (check_in, 0), (withdraw, 0), (start, ()), (cancel,)]
)
def test_a_tournament_that_is_over_takes_no_command(command):
    function, *arguments = command
    for tournament in (cancel(entered(3)), finished(under_way(3))):
        assert refusal(function, tournament, *arguments) == (Reason.TOURNAMENT_OVER, {})
