"""Every kind of turning point can be shown and tried again, within Discord's limits."""

from random import Random

import pytest

from bot.locales import LANGUAGES, translator
from bot.screens.board import Medium
from bot.screens.button_id import ButtonId
from bot.screens.learning import exercise, moves, review
from bot.screens.learning.task import Point, Task
from engine import GAMES
from engine.games.geister.state import Options
from engine.learning import attempt, proofs
from engine.learning.hindsight import Hindsight
from engine.learning.review import review as reviewed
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
    """By claim. Under None is a guess that was as good as any."""
    found = {}
    for view, history in finished_games():
        for point in proofs.prove(Hindsight(view, history), nodes=5000).found:
            found.setdefault(point.better and point.claim, (view, history, point))
        if len(found) > len(proofs.Claim):
            return found
    raise AssertionError(f"Only these came up: {list(found)}")


@pytest.mark.parametrize("claim", proofs.Claim)
def test_a_point_is_told_and_its_button_leads_to_an_exercise_that_can_be_solved(claim, one_of_each):
    view, history, point = one_of_each[claim]
    source = Point(LONGEST_ID, point.view.moves_played, claim, point.moves)
    again = proofs.retry(view, history, *source[1:])
    solved, repeated = attempt.solution(again), attempt.play(again, [point.played])
    found = reviewed(view, history, nodes=5000)
    page = [one.verdict for one in found.points].index(point) + 1

    assert solved.verdict is attempt.Verdict.SOLVED
    assert repeated.verdict is not attempt.Verdict.SOLVED
    for language in LANGUAGES:
        t, task = translator(language, ""), Task(source)
        told = review.later_page(LONGEST_ID, found, page, BOTH, t)
        assert review.page_of(ButtonId.read(review.back_to(source, t).custom_id), found) == page
        assert Task.read(ButtonId.read(told.rows[0][0].custom_id)) == (task, "")
        assert moves.named(point.played, point.view, t) in told.text
        answer = exercise.ended(task, again, solved, None, Medium.PICTURE, t, shown=True)
        assert (moves.named(point.better, point.view, t) if point.odds else "→") in answer.text
        for screen in (
            review.overview(LONGEST_ID, "", found, None, t),
            *(review.later_page(LONGEST_ID, found, one, BOTH, t) for one in range(1, page + 2)),
            exercise.asking(task, again, point.played.origin, BOTH, t),
            exercise.ended(task, again, solved, None, BOTH, t, shown=True),
            exercise.ended(task, again, repeated, None, BOTH, t),
        ):
            ids = [button.custom_id for row in screen.rows for button in row]
            assert len(set(ids)) == len(ids)
            assert max(map(len, ids)) <= 100
            assert len(screen.text) <= 2000


def test_no_exercise_is_set_whose_solution_is_the_move_that_was_played(one_of_each):
    view, history, point = one_of_each[None]
    found = reviewed(view, history, nodes=5000)
    page = [one.verdict for one in found.points].index(point) + 1

    told = review.later_page(1, found, page, BOTH, translator("en", ""))

    assert {ButtonId.read(one.custom_id).verb for row in told.rows for one in row} == {"review"}
