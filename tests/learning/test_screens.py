"""Every kind of turning point can be shown and tried again, within Discord's limits."""

from random import Random

import pytest

from bot.locales import LANGUAGES, translator
from bot.screens.board import Medium
from bot.screens.button_id import ButtonId
from bot.screens.learning import exercise, review
from bot.screens.learning.task import Point, Task
from engine import GAMES
from engine.club.coaching import Hint
from engine.games.geister.state import Options
from engine.learning import advice, attempt, coach
from tests.locales.crowded import LONGEST_ID

GAME, BOTH = GAMES["geister"], Medium.PICTURE | Medium.TEXT


def finished_games():
    """Random play makes every kind of mistake."""
    for seed in range(100):
        chance = Random(seed)
        state = GAME.start([True, True], Options(exit=("arrow", "classic")[seed % 2]), chance)
        for seat in (0, 1):
            state = GAME.apply(state, seat, "ready", chance)
        while not state.outcome:
            (seat,) = state.on_turn
            action = chance.choice(GAME.actions(GAME.view(state, seat), seat))
            state = GAME.apply(state, seat, action, chance)
        yield from ((GAME.view(state, seat), state.moves) for seat in (0, 1))


@pytest.fixture(scope="module")
def one_of_each():
    found = {}
    for view, history in finished_games():
        for point in coach.review(view, history, nodes=5000).points:
            found.setdefault(point.claim, (view, history, point))
        if len(found) == len(coach.CoachClaim):
            return found
    raise AssertionError(f"Only these came up: {list(found)}")


@pytest.mark.parametrize("claim", coach.CoachClaim)
def test_a_point_is_told_and_its_button_leads_to_an_exercise_that_can_be_solved(claim, one_of_each):
    view, history, point = one_of_each[claim]
    source = Point(LONGEST_ID, point.view.moves_played, claim, point.moves)
    again = coach.retry(view, history, *source[1:])
    solved, repeated = attempt.solution(again), attempt.play(again, [point.played])
    advised = Hint(advice.advise(point.view, history[: source.moves_played]), str(point.played))

    assert solved.verdict is attempt.Verdict.SOLVED
    for language in LANGUAGES:
        t, task = translator(language, ""), Task(source)
        told = review.turning_point(LONGEST_ID, "", coach.Review((point,), False), 0, BOTH, t)
        assert Task.read(ButtonId.read(told.rows[0][0].custom_id)) == (task, "")
        assert point.played.origin in told.text.partition("```")[0]
        assert "💡" in review.hint(advised, t)
        answer = exercise.ended(task, again, solved, None, Medium.PICTURE, t, shown=True)
        assert "→" in answer.text
        for screen in (
            exercise.asking(task, again, point.played.origin, BOTH, t),
            exercise.ended(task, again, solved, None, BOTH, t, shown=True),
            exercise.ended(task, again, repeated, None, BOTH, t),
        ):
            ids = [button.custom_id for row in screen.rows for button in row]
            assert len(set(ids)) == len(ids)
            assert max(map(len, ids)) <= 100
            assert len(screen.text) <= 2000
