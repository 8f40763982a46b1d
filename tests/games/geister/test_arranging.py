"""The secret set-up and its refusals."""

import pytest

from engine.games.chance import Replayed
from engine.games.geister.state import Kind, Options, Reason
from tests.games.geister.boards import GAME, act, legal, new_game, opening, seen
from tests.games.refusals import refusal

BACK_ROW_GOOD = ["good b1", "good c1", "good d1", "good e1", "bad b2", "bad c2", "bad d2", "bad e2"]


def good_squares(state, seat):
    return {square for square, kind in state.sides[seat].ghosts.items() if kind is Kind.GOOD}


def test_two_play_and_each_starts_on_the_middle_of_their_two_nearest_ranks():
    board = """
        . x x x x .
        . x x x x .
        . . . . . .
        . . . . . .
        . X X X X .
        . X X X X .
    """
    assert list(GAME.seats) == [2]
    assert seen(new_game(), None) == board.split()


def test_each_player_places_four_good_and_four_bad_ghosts_that_only_they_tell_apart():
    board = """
        . x x x x .
        . x x x x .
        . . . . . .
        . . . . . .
        . B B G G .
        . G G B B .
    """
    assert seen(opening(), 0) == board.split()


@pytest.mark.parametrize("seat", [0, 1])
def test_chance_offers_each_of_the_seventy_layouts(seat):
    games = [GAME.start([True, True], Options(), Replayed([draw, draw])) for draw in range(70)]
    layouts = {frozenset(good_squares(state, seat)) for state in games}
    assert len(layouts) == 70
    assert {len(layout) for layout in layouts} == {4}


def test_a_shuffle_draws_a_new_layout_for_that_player_only():
    before = new_game()
    after = GAME.apply(before, 1, "shuffle", Replayed([0]))
    assert good_squares(after, 1) == {"b5", "b6", "c5", "c6"} != good_squares(before, 1)
    assert after.sides[0] == before.sides[0]
    assert GAME.turn(after).seats == (0, 1)


def test_ghosts_can_be_set_one_by_one_and_a_double_tap_does_not_switch_back():
    state = act(new_game(), 0, *BACK_ROW_GOOD, "bad e2", "ready")
    assert good_squares(state, 0) == {"b1", "c1", "d1", "e1"}


@pytest.mark.parametrize("quicker", [0, 1])
def test_both_arrange_at_once_and_the_first_player_moves_when_both_are_ready(quicker):
    state = new_game()
    assert GAME.turn(state) == (0, 0, (0, 1))
    state = act(state, quicker, "ready")
    assert GAME.turn(state) == (0, 0, (1 - quicker,))
    assert GAME.turn(act(state, 1 - quicker, "ready")) == (1, 0, (0,))


@pytest.mark.parametrize("action", ["ready", "setup b1 c1 d2 e2"])
def test_ready_is_final(action):
    assert legal(act(new_game(), 0, action), 0) == set()


@pytest.mark.parametrize("viewer", [1, None])
def test_nobody_else_notices_arranging(viewer):
    before = new_game()
    after = act(before, 0, "shuffle", *BACK_ROW_GOOD, "good b2")
    assert GAME.view(after, viewer) == GAME.view(before, viewer)
    assert GAME.turn(after) == GAME.turn(before)


@pytest.mark.parametrize(("change", "count"), [("good b2", 5), ("bad b1", 3)])
def test_ready_needs_exactly_four_good_ghosts(change, count):
    state = act(new_game(), 0, *BACK_ROW_GOOD, change)
    assert "ready" not in legal(state, 0)
    assert refusal(act, state, 0, "ready") == (Reason.NOT_FOUR_GOOD, {"count": count})


@pytest.mark.parametrize(
    ("action", "reason", "details"),
    [
        ("b2b3", Reason.STILL_ARRANGING, {}),
        ("good", Reason.STILL_ARRANGING, {}),
        ("good b1 c1", Reason.STILL_ARRANGING, {}),
        ("ready b1", Reason.STILL_ARRANGING, {}),
        ("setup", Reason.NOT_FOUR_GOOD, {"count": 0}),
        ("setup b1 b1 c1 d1", Reason.NOT_FOUR_GOOD, {"count": 3}),
        ("setup b1 b1 c1 d1 e1", Reason.UNREADABLE_SQUARES, {}),
        ("setup b1 b2 c1 d1 e1", Reason.NOT_FOUR_GOOD, {"count": 5}),
    ],
)
def test_a_wrong_action_while_arranging_is_refused_with_its_reason(action, reason, details):
    assert refusal(act, new_game(), 0, action) == (reason, details)


@pytest.mark.parametrize(
    ("seat", "action", "square", "squares"),
    [
        (0, "good a1", "a1", "b1 b2 c1 c2 d1 d2 e1 e2"),
        (0, "bad b5", "b5", "b1 b2 c1 c2 d1 d2 e1 e2"),
        (1, "setup b1 b5 c5 d5", "b1", "b5 b6 c5 c6 d5 d6 e5 e6"),
    ],
)
def test_only_ones_own_starting_squares_can_be_arranged(seat, action, square, squares):
    details = {"square": square, "squares": squares}
    assert refusal(act, new_game(), seat, action) == (Reason.NOT_A_STARTING_SQUARE, details)


@pytest.mark.parametrize("action", ["ready", "shuffle", "good b2", "setup b1 c1 d1 e1"])
def test_nothing_is_rearranged_once_play_has_begun(action):
    assert refusal(act, opening(), 0, action) == (Reason.SETUP_OVER, {})
