import subprocess
import sys
from pathlib import Path

from engine.tournament.rounds import next_round
from engine.tournament.state import PairingResult
from tests.tournament.tournaments import a_round_later, after, pairs, under_way

WON, LOST, DRAW = PairingResult.FIRST_WON, PairingResult.SECOND_WON, PairingResult.DRAW


def next_pairs(tournament):
    return pairs(next_round(tournament).rounds[-1])


def test_the_upper_half_meets_the_lower_and_begins_on_every_other_board():
    assert pairs(under_way(8).rounds[0]) == [(0, 4), (5, 1), (2, 6), (7, 3)]


def test_the_last_seed_has_the_first_bye():
    assert under_way(5).rounds[0].bye == 4


def test_winners_meet_on_the_top_board_and_whoever_replied_begins():
    assert next_pairs(after(4, [(0, 2, LOST), (3, 1, WON)])) == [(2, 3), (1, 0)]


def test_among_equal_scores_those_who_began_meet_those_who_replied():
    tournament = a_round_later(under_way(8), DRAW)
    assert {first for first, _ in pairs(tournament.rounds[1])} == {4, 1, 6, 3}


def test_the_leaders_do_not_meet_if_one_would_begin_three_times_running():
    history = (
        [(0, 4, WON), (1, 5, WON), (2, 6, DRAW), (3, 7, DRAW)],
        [(0, 5, WON), (1, 4, WON), (6, 3, DRAW), (7, 2, DRAW)],
    )
    assert {0, 1} <= {second for _, second in next_pairs(after(8, *history))}


def test_equal_scores_give_way_where_they_would_make_a_later_round_impossible():
    # Pairing 0-5, 1-3 and 2-4 would leave only the triangles 0-1-2 and 3-4-5 for a fourth round.
    history = (
        [(0, 3, WON), (4, 1, DRAW), (2, 5, LOST)],
        [(4, 0, LOST), (1, 5, LOST), (3, 2, DRAW)],
    )
    assert {0, 5} in map(set, next_pairs(after(6, *history, planned=3)))
    third = next_round(after(6, *history, planned=4))
    assert len(a_round_later(third).rounds) == 4


def test_networkx_is_not_loaded_until_a_swiss_is_paired():
    code = "import sys, engine.tournament.rounds; sys.exit('networkx' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2], check=True)
