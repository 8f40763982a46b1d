import pytest

from engine.budget import Exhausted
from engine.games.geister.board import Move
from engine.games.geister.state import Kind
from engine.games.geister.state import Reason as GeisterReason
from engine.learning.attempt import Verdict, hint, play
from engine.learning.exercise import Exercise, Goal
from engine.refusal import Reason, Refusal
from engine.solver.position import Position

RUN = Exercise(Position.drawn("...... .B..u. ...... ....u. ...... .R....", 1, 1), Goal.WIN, 2)
GUARDED = Exercise(Position.drawn("...u.. ...... B..u.. ...... ...... .R....", 1, 1), Goal.WIN, 2)
EITHER_WAY = Exercise(
    Position.drawn("...... ...... ...... ....B. uR...u ...u..", 1, 2), Goal.GUESS, 1
)


def played(exercise, *moves):
    return play(exercise, list(map(Move.of, moves)))


def test_an_attempt_shows_no_hidden_kind():
    attempt = played(RUN, "b5a5")
    assert (attempt.verdict, attempt.moves_left, len(attempt.line)) == (Verdict.OPEN, 1, 2)
    assert set(attempt.position.view.kinds_of(1).values()) == {None}


def test_a_move_that_wins_later_is_not_called_a_failure():
    assert played(RUN, "b1c1").verdict is Verdict.SLOWER


def test_a_move_that_throws_the_win_away_gets_the_reply_that_holds():
    attempt = played(GUARDED, "a4a3")
    assert (attempt.verdict, len(attempt.line)) == (Verdict.FAILED, 2)
    assert attempt.position.outcome is None


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        (["b5a6"], GeisterReason.NOT_ONE_STEP),
        (["e5e4"], GeisterReason.NO_GHOST_THERE),
        (["nonsense"], GeisterReason.UNREADABLE_MOVE),
        (["b5a5", "a5a6", "b1b2"], Reason.GAME_OVER),
        (["b1c1", "b5a5"], Reason.GAME_OVER),
    ],
)
def test_illegal_moves_and_moves_after_the_end_are_refused(moves, reason):
    with pytest.raises(Refusal) as refusal:
        played(RUN, *moves)
    assert refusal.value.reason is reason


def test_an_exercise_without_a_solution_has_no_hint():
    with pytest.raises(Refusal):
        hint(Exercise(RUN.start, Goal.WIN, 1))


def test_too_few_nodes_give_no_verdict():
    with pytest.raises(Exhausted):
        play(RUN, [Move.of("b5a5")], nodes=0)


def test_a_capture_is_still_known_after_the_enemy_s_reply():
    capture, quiet, reply = map(Move.of, ("b2a2", "b2b3", "f2f3"))
    assert EITHER_WAY.view_after([capture, reply]).previous_capture is Kind.BAD
    assert EITHER_WAY.view_after([quiet, reply]).previous_capture is None


def test_a_captured_ghost_turns_out_bad_and_one_at_an_exit_good():
    captured, escaped = EITHER_WAY.positions([Move.of("b2a2"), Move.of("f2f1")])[1:]
    assert captured.view.last_capture is Kind.BAD
    assert escaped.outcome.winners == (1,)


def test_a_guess_is_judged_by_its_odds_and_not_played_out():
    best, other = played(EITHER_WAY, "b2a2"), played(EITHER_WAY, "b2b3")
    assert (best.verdict, best.guess[1], best.position) == (
        Verdict.SOLVED,
        (1, 3),
        EITHER_WAY.start,
    )
    assert (other.verdict, other.guess[1]) == (Verdict.FAILED, (2, 3))
    assert hint(EITHER_WAY) == Move.of("b2a2")
