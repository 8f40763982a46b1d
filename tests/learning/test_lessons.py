import pytest

from engine.games.geister.board import Move
from engine.games.geister.moving import legal_moves
from engine.games.geister.state import Ending
from engine.learning.attempt import Verdict, play, solution
from engine.learning.lessons import LESSONS, Lesson


def first_moves(lesson):
    exercise = LESSONS[lesson]
    return {str(move): play(exercise, [move]) for move in legal_moves(exercise.start.view, 0)}


@pytest.mark.parametrize(
    ("lesson", "right", "ending"),
    [
        (Lesson.MOVE, {"b5a5", "b5b6"}, Ending.ESCAPE),
        (Lesson.ESCAPE, {"f5f6"}, Ending.ESCAPE),
        (Lesson.CAPTURE, {"b2a2"}, None),
        (Lesson.FOURTH_BAD, {"e5e6", "e5f5"}, Ending.ESCAPE),
        (Lesson.BAIT, {"a4a5"}, Ending.BAD_CAPTURED),
        (Lesson.GUARD, {"b3b2"}, None),
    ],
)
def test_a_lesson_is_passed_by_the_moves_that_it_teaches(lesson, right, ending):
    attempts = first_moves(lesson)
    assert {move for move in attempts if attempts[move].verdict is not Verdict.FAILED} == right
    for move in right:
        solved = solution(LESSONS[lesson], [Move.of(move)])
        outcome = solved.position.outcome
        assert solved.verdict is Verdict.SOLVED
        assert (outcome and (outcome.winners, outcome.ending)) == (ending and ((0,), ending))


@pytest.mark.parametrize("lesson", Lesson)
def test_every_wrong_first_move_is_played_out_until_the_game_is_lost(lesson):
    failed = [one for one in first_moves(lesson).values() if one.verdict is Verdict.FAILED]
    assert failed
    for attempt in failed:
        assert attempt.position.outcome.winners == (1,)
        assert LESSONS[lesson].positions(attempt.line)[-1] == attempt.position


def test_capturing_at_the_exit_shows_why_the_fourth_bad_ghost_loses():
    assert first_moves(Lesson.FOURTH_BAD)["a5a6"].position.outcome.ending == Ending.BAD_CAPTURED


def test_the_guard_is_put_to_the_test():
    line = solution(LESSONS[Lesson.GUARD]).line
    assert list(map(str, line)) == ["b3b2", "c1b1", "b2b1"]
