"""Hints and proofs in games that need no outside data."""

import pytest

from engine.computer.geister.opinion import preferred
from engine.games.geister.board import Move
from engine.games.geister.moving import legal_moves
from engine.games.geister.state import Reason as GeisterReason
from engine.learning.advice import Finding, Purpose, advise, purpose
from engine.learning.analysis import Analysis
from engine.learning.hindsight import Hindsight
from engine.learning.proofs import Claim, prove, retry
from engine.learning.review import review
from engine.refusal import Reason, Refusal
from engine.solver.position import Position
from engine.solver.search import Solver
from tests.games.geister.boards import GAME, new_game, opening, play, position

RACE = ["e5e4", "b2a2", "e4e3", "a2a3", "e3f3", "a3a4", "f3f2", "a4a5", "f2f1"]
"""After the first player's first move, the second player's ghost from e5 runs to f1."""


def race(enemy_good):
    return play(opening((("b1", "c1", "d1", "d2"), enemy_good)), "c2c3", *RACE)


def spaced(rows):
    return " ".join(rows.replace("/", ""))


def advice(drawing, **arguments):
    return advise(GAME.view(position(drawing), 0), (), **arguments)


@pytest.mark.parametrize("enemy", ["g b", "b g"])
def test_a_hint_is_the_same_whatever_is_hidden(enemy):
    runner, other = enemy.split()
    found = advice(
        f"""
        . . . {other} . .
        . . . . . .
        . . . . . .
        . . . . G .
        {runner} B . . . .
        . . . . . .
        """
    )
    assert (found.finding, found.moves, found.odds) == (Finding.GUESS, 1, (1, 2))


def test_in_a_calm_position_the_hint_is_the_move_of_hard():
    view = GAME.view(opening(), 0)
    found = advise(view, ())
    assert (found.finding, found.move) == (
        Finding.CALM,
        preferred(view, (), [*legal_moves(view, 0)]),
    )


def test_a_runner_is_captured_when_that_loses_in_no_arrangement():
    found = advice(spaced("b...../..b.g./....../.....g/gB..G./.G.G.."))
    assert (found.finding, str(found.move), found.purpose) == (Finding.GUESS, "b2a2", Purpose.STOP)


def analysis(drawing):
    view = GAME.view(position(drawing), 0)
    return Analysis(Position(view, ()), Solver(view.exit_rule, 10_000))


def test_a_good_ghost_is_not_given_away_for_the_best_odds():
    drawing = spaced("...ggg/.b..b./G.G.../..B.../.....b/...B..")
    found, searched = advice(drawing), analysis(drawing)
    odds, gift = searched.odds(found.moves), Move.of("a4a5")

    assert odds[gift] == min(odds.values())
    assert gift not in searched.guesses(found.moves)
    assert found.move in searched.guesses(found.moves)


@pytest.mark.parametrize(
    ("drawing", "move", "expected"),
    [
        ("gb..../....../..b.../....../..G.../GB..B.", "c2c3", Purpose.SACRIFICE),
        ("gb..../....../..b.../....../..G.../GB....", "c2c3", Purpose.DARE),
        ("gb..../....../..b.../...B../..G.../GB....", "c2c3", Purpose.THREATEN),
        ("gg..../....../..b.../...B../..G.../GB....", "c2c3", Purpose.SACRIFICE),
        ("gb..../....../..b.../....../..B.../GB....", "c2c3", Purpose.BAIT),
        ("gb..../....../....../..b.../..G.../GB....", "c2d2", Purpose.RESCUE),
        ("gb..../....../....../..b.../..B.../GB....", "c2d2", Purpose.FEINT),
        ("gb..../....../....../..b.../..G.../GB....", "c2c3", Purpose.PROTECT),
        ("gb..../....../....../..b.../..B.../GB....", "c2c3", Purpose.CAPTURE),
        ("gb..../....../....../....../....Bb/GB....", "e2f2", Purpose.STOP),
        ("gb..../....../.....b/....../....../G..B..", "d1e1", Purpose.GUARD),
        ("gb..../....../....../.....G/....../.B....", "f3f4", Purpose.RUN),
        ("gb..../.....B/....../....../....../.G....", "f5f6", Purpose.WAIT),
    ],
)
def test_a_move_s_purpose_is_read_off_the_board(drawing, move, expected):
    assert purpose(analysis(spaced(drawing)), Move.of(move)) is expected


def test_a_hint_that_ran_out_of_nodes_says_so():
    state = play(opening(), "c2c3", *RACE[:5])
    assert advise(GAME.view(state, 0), state.moves, nodes=0).finding is Finding.UNKNOWN


@pytest.mark.parametrize(("limit", "wins"), [(23, True), (22, False)])
def test_a_win_counts_only_within_the_move_limit(limit, wins):
    drawing = ". . . . . .  . G . . g b" + " ." * 23 + " B"
    state = position(drawing, played=20, limit=limit)
    assert (advise(GAME.view(state, 0), state.moves).finding is Finding.WIN) == wins


@pytest.mark.parametrize(
    ("state", "seat", "reason"),
    [
        (new_game(), 0, GeisterReason.STILL_ARRANGING),
        (opening(), 1, Reason.NOT_YOUR_TURN),
        (opening(), None, Reason.NOT_YOUR_TURN),
        (GAME.withdraw(opening(), 1), 0, Reason.GAME_OVER),
    ],
)
def test_there_is_no_hint_without_a_move_to_make(state, seat, reason):
    with pytest.raises(Refusal) as refusal:
        advise(GAME.view(state, seat), state.moves)
    assert refusal.value.reason is reason


def test_a_review_finds_the_last_chance_to_stop_a_runner_whatever_the_survivors_were():
    one, other = race(("e5", "b5", "c5", "d5")), race(("e5", "b6", "c6", "d6"))
    found = review(GAME.view(one, 0), one.moves)
    assert found == review(GAME.view(other, 0), other.moves)
    proof = found.points[-1].verdict
    assert (proof.claim, str(proof.played), proof.lost_in) == (Claim.ALLOWED_LOSS, "a4a5", 1)
    assert str(proof.better) in {"e2f2", "e1f1"}


def test_a_runner_that_was_never_revealed_is_not_said_to_have_had_a_win():
    start = opening((("b1", "c1", "d1", "d2"), ("e5", "b5", "c5", "d5")))
    resigned = GAME.withdraw(play(start, "c2c3", *RACE[:-1]), 0)
    hidden, disclosed = (
        prove(Hindsight(GAME.view(resigned, 0, disclosed=shown), resigned.moves))
        for shown in (False, True)
    )
    assert hidden == ((), True)
    assert disclosed.found[-1].claim is Claim.ALLOWED_LOSS


def test_a_spectator_gets_no_review():
    end = race(("e5", "b5", "c5", "d5"))
    with pytest.raises(Refusal) as refusal:
        review(GAME.view(end, None), end.moves)
    assert refusal.value.reason is Reason.NOT_A_PLAYER


def test_a_game_that_ended_during_the_set_up_gives_nothing_to_say():
    assert review(GAME.view(GAME.withdraw(new_game(), 0), 0), ()) is None


@pytest.mark.parametrize(("moves_played", "moves"), [(1, 3), (10, 3), (8, 0), (8, 99)])
def test_trying_again_is_refused_where_no_review_could_point(moves_played, moves):
    end = race(("e5", "b5", "c5", "d5"))
    with pytest.raises(Refusal):
        retry(GAME.view(end, 0), end.moves, moves_played, Claim.ALLOWED_LOSS, moves)
