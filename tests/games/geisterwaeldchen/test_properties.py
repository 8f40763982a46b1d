"""What holds throughout 2,000 seeded games of Geisterwäldchen, and the fairness of the die."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.games.geisterwaeldchen.state import CHILDREN, Ending, Happening, TurnTask
from engine.games.geisterwaeldchen.track import TRACK
from tests.games.geisterwaeldchen.scenes import GAME, choices, scene, view

# The same landmarks on a short path, so that many more games fit in the time.
SHORT_TRACK = TRACK.but(far_bank=4, sun=6, goal=8)
MOST_ACTIONS = 2000


def random_game(state, chance, leaving):
    """Each state after `state`. Before every action, someone withdraws with odds `leaving`."""
    for _ in range(MOST_ACTIONS):
        if chance.random() < leaving:
            state = GAME.withdraw(state, chance.choice(state.playing))
        else:
            actions = choices(state)
            assert actions
            state = GAME.apply(state, state.seat, chance.choice(actions), chance)
        yield state
        if state.outcome:
            return
    pytest.fail("the game does not end")


def checked_ending(before, chance, leaving=0):
    """Plays a game out, asserting the invariants after every action."""
    landmarks = set()
    for state in random_game(before, chance, leaving):
        assert before.dwarf <= state.dwarf <= state.track.goal
        assert max(state.spaces.values()) <= state.dwarf
        assert state.outcome or state.seat in state.playing
        assert set(state.jokers) <= set(before.jokers)
        held = [catch.children[0] for catch in state.caught.values()]
        assert len({*held, *state.arrived}) == len(held) + len(state.arrived)
        assert all(state.spaces[child] == before.spaces[child] for child in held)
        if state.dwarf != before.dwarf:
            assert state.spaces != before.spaces, "the dwarf has moved alone"
        landmarks.update(
            (event.turn, event.what) for event in state.news if event.what in ("fell", "sun")
        )
        before = state
    assert_the_ending_is_earned(state, [what for _, what in sorted(landmarks)])
    return state.outcome.ending


def assert_the_ending_is_earned(state, landmarks):
    both = [Happening.FELL, Happening.SUN]
    if state.outcome.ending == Ending.LAST_PLAYER:
        assert landmarks == both[: len(landmarks)]
        assert (state.outcome.winners, len(state.playing)) == (state.playing, 1)
        return
    assert landmarks == both
    at_the_goal = {child for child, space in state.spaces.items() if space == state.track.goal}
    assert at_the_goal == set(state.arrived)
    assert state.outcome.winners == tuple(s for s in state.playing if CHILDREN[s] in at_the_goal)
    if state.outcome.ending == Ending.GHOSTS:
        assert not state.outcome.winners
        assert len(at_the_goal) >= 2
    else:
        assert state.outcome.winners


@pytest.mark.parametrize("players", GAME.seats)
def test_games_on_the_real_track_hold_the_invariants_and_end(players):
    chance = Random(players)
    endings = {checked_ending(scene(players), chance) for _ in range(20)}
    assert endings == ({Ending.GOAL, Ending.GHOSTS} if players == 2 else {Ending.GOAL})


@pytest.mark.parametrize("seed", [0, 1])
@pytest.mark.parametrize("players", GAME.seats)
def test_games_with_withdrawals_hold_the_invariants_and_reach_every_ending(players, seed):
    chance, start = Random(10 * players + seed), replace(scene(players), track=SHORT_TRACK)
    endings = {checked_ending(start, chance, leaving=game % 5 / 25) for game in range(190)}
    assert endings == set(Ending)


tables = st.lists(st.booleans(), min_size=2, max_size=6).filter(any)


@settings(derandomize=True, database=None, deadline=None, max_examples=30)
@given(tables, st.booleans(), st.integers(0, 2**32))
def test_a_catch_is_announced_exactly_until_a_person_finishes_a_later_turn(people, jokers, seed):
    chance = Random(seed)
    before = GAME.start(people, GAME.options_type(jokers=jokers), chance)
    due = []
    for state in random_game(before, chance, leaving=0.005):
        if not any(people[seat] for seat in state.playing):
            break
        if state.playing == before.playing and (state.task is TurnTask.ROLL or state.outcome):
            due = [] if people[before.seat] else due
            due += [catch for catch in state.caught.values() if catch.turn == before.turn]
        assert [event for event in view(state).news if event.what is Happening.CAUGHT] == due
        before = state


def test_the_faces_of_the_die_come_up_in_the_right_proportions():
    chance, start, rolls = Random(0), scene(), 3000
    faces = Counter(GAME.apply(start, 0, "roll", chance).face for _ in range(rolls))
    shares = {face: count / rolls for face, count in faces.items()}
    # A share's standard deviation is at most 0.009; one wrong face would shift it by 0.167.
    assert shares == pytest.approx({1: 1 / 6, 2: 1 / 6, 3: 2 / 6, "ghost": 2 / 6}, abs=0.03)
