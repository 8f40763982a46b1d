from engine.tournament.entry import withdraw
from engine.tournament.standings import standings
from engine.tournament.state import PairingResult
from tests.tournament.tournaments import after

WON, DRAW = PairingResult.FIRST_WON, PairingResult.DRAW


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
