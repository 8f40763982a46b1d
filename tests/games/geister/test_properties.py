"""What holds after every move of any game of Geister."""

from collections import Counter
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from engine.games.geister.board import EXITS, SQUARES
from engine.games.geister.state import Ending, ExitRule, Kind
from tests.games.geister.boards import GAME, act, legal, new_game, play


def random_game(seed, **options):
    """Every state from the opening on. A ghost that may step off does."""
    chance = Random(seed)
    state = act(act(new_game(seed, **options), 0, "ready"), 1, "ready")
    yield state
    while not state.outcome:
        moves = sorted(legal(state, *state.on_turn))
        assert moves
        state = play(state, chance.choice([move for move in moves if "out" in move] or moves))
        yield state


def assert_every_ghost_is_accounted_for(state):
    first, second = (set(side.ghosts) for side in state.sides)
    assert not first & second
    assert first | second <= SQUARES
    for side in state.sides:
        assert Counter([*side.ghosts.values(), *side.graveyard]) == {Kind.GOOD: 4, Kind.BAD: 4}


def assert_no_ending_was_missed(state):
    assert len(state.moves) < state.options.limit
    for seat, side in enumerate(state.sides):
        assert set(side.ghosts.values()) == set(Kind)
        if state.options.exit is ExitRule.ARROW:
            assert Kind.GOOD not in map(side.ghosts.get, EXITS[seat])


def assert_the_ending_is_earned(state):
    if state.outcome.ending == Ending.MOVE_LIMIT:
        assert (len(state.moves), state.outcome.winners) == (state.options.limit, ())
        return
    (winner,) = state.outcome.winners
    own, enemy = state.sides[winner].ghosts, state.sides[1 - winner].ghosts
    assert {
        Ending.ESCAPE: Kind.GOOD in map(own.get, EXITS[winner]),
        Ending.GOOD_CAPTURED: Kind.GOOD not in enemy.values(),
        Ending.BAD_CAPTURED: Kind.BAD not in own.values(),
    }[state.outcome.ending]


@settings(derandomize=True, database=None, deadline=None, max_examples=25)
@given(st.integers(0, 2**32), st.sampled_from(ExitRule), st.integers(20, 400))
def test_the_invariants_hold_from_the_opening_to_the_end(seed, rule, limit):
    *running, last = random_game(seed, exit=rule, limit=limit)
    for number, state in enumerate(running):
        assert GAME.turn(state) == (number + 1, number, (number % 2,))
        assert_every_ghost_is_accounted_for(state)
        assert_no_ending_was_missed(state)
    assert_every_ghost_is_accounted_for(last)
    assert_the_ending_is_earned(last)


def test_random_play_reaches_every_ending_that_a_move_can_bring():
    missing = set(Ending) - {Ending.WITHDRAWAL}
    for seed in range(60):
        *_, last = random_game(seed, exit="classic")
        assert_the_ending_is_earned(last)
        missing.discard(last.outcome.ending)
        if not missing:
            break
    assert not missing
