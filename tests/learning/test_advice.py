"""Hints and reviews in games that need no outside data."""

import pytest

from engine.games.geister.board import Move
from engine.games.geister.state import Reason as GeisterReason
from engine.learning.advice import Advice, Finding, advise
from engine.learning.coach import CoachClaim, Review, retry, review
from engine.refusal import Reason, Refusal
from tests.games.geister.boards import GAME, new_game, opening, play, position

RACE = ["e5e4", "b2a2", "e4e3", "a2a3", "e3f3", "a3a4", "f3f2", "a4a5", "f2f1"]
"""After the first player's first move, the second player's ghost from e5 runs to f1."""


def race(enemy_good):
    return play(opening((("b1", "c1", "d1", "d2"), enemy_good)), "c2c3", *RACE)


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
    assert (found.finding, found.moves, found.odds) == (Finding.NO_SAFE_MOVE, 1, (1, 2))


def test_the_opening_is_calm():
    assert advise(GAME.view(opening(), 0), ()) == Advice(Finding.CALM)


def test_a_hint_that_ran_out_of_nodes_says_so():
    state = play(opening(), "c2c3", *RACE[:5])
    assert advise(GAME.view(state, 0), state.moves, nodes=0) == Advice(Finding.UNKNOWN)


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
    point = found.points[-1]
    assert (point.claim, point.played, point.better, point.lost_in) == (
        CoachClaim.ALLOWED_LOSS,
        Move.of("a4a5"),
        Move.of("e2f2"),
        1,
    )


def test_a_runner_that_was_never_revealed_is_not_said_to_have_had_a_win():
    start = opening((("b1", "c1", "d1", "d2"), ("e5", "b5", "c5", "d5")))
    resigned = GAME.withdraw(play(start, "c2c3", *RACE[:-1]), 0)
    hidden, disclosed = (
        review(GAME.view(resigned, 0, disclosed=shown), resigned.moves) for shown in (False, True)
    )
    assert hidden == Review((), complete=True)
    assert disclosed.points[-1].claim is CoachClaim.ALLOWED_LOSS


def test_a_spectator_gets_no_review():
    end = race(("e5", "b5", "c5", "d5"))
    with pytest.raises(Refusal) as refusal:
        review(GAME.view(end, None), end.moves)
    assert refusal.value.reason is Reason.NOT_A_PLAYER


def test_a_game_that_ended_during_the_set_up_gives_nothing_to_say():
    assert review(GAME.view(GAME.withdraw(new_game(), 0), 0), ()) == Review((), complete=True)


@pytest.mark.parametrize(("moves_played", "moves"), [(1, 3), (10, 3), (8, 0), (8, 99)])
def test_trying_again_is_refused_where_no_review_could_point(moves_played, moves):
    end = race(("e5", "b5", "c5", "d5"))
    with pytest.raises(Refusal):
        retry(GAME.view(end, 0), end.moves, moves_played, CoachClaim.ALLOWED_LOSS, moves)
