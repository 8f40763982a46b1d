from dataclasses import replace
from random import Random

import pytest

from engine.computer.level import Level
from engine.computer.players import choose
from engine.games import GAMES
from engine.games.geisterwaeldchen.state import Child, Happening, NewsItem, Options, TurnTask

WOOD = GAMES["geisterwaeldchen"]


def position(*, caught=(), spaces=(16, 16, 16, 16), **changes):
    """Red, played by the computer, is on turn against blue. The catches were made in turn 20."""
    catches = {
        ghost: NewsItem(what=Happening.CAUGHT, turn=20, seat=1, children=(child,), ghost=ghost)
        for ghost, child in enumerate(caught, start=1)
    }
    state = WOOD.start([False, True], Options(), Random(0))
    spaces = dict(zip(Child, spaces, strict=False))
    return replace(
        state, spaces=spaces, dwarf=max(spaces.values()), caught=catches, turn=26, **changes
    )


def choices(state, level, seeds=30):
    view, history = WOOD.view(state, 0), WOOD.history(state)
    return [choose(WOOD.name, view, history, 0, level, seed) for seed in range(seeds)]


@pytest.mark.parametrize("level", Level)
def test_it_walks_its_child_to_the_goal(level):
    state = position(spaces=(26, 27, 20, 20), task=TurnTask.MOVE, face=2)
    assert set(choices(state, level)) == {"move red"}


@pytest.mark.parametrize("level", Level)
def test_it_does_not_walk_a_rival_to_the_goal(level):
    state = position(spaces=(18, 27, 20, 20), task=TurnTask.MOVE, face=2)
    assert "move blue" not in choices(state, level)


@pytest.mark.parametrize("level", Level)
def test_it_catches_a_rival_and_not_its_own_child(level):
    assert set(choices(position(task=TurnTask.CATCH, in_hand=1), level)) == {"catch blue"}


@pytest.mark.parametrize("level", Level)
def test_it_keeps_the_joker_for_its_own_child(level):
    assert set(choices(position(caught=[Child.BLUE]), level)) == {"roll"}
    assert set(choices(position(caught=[Child.RED]), level)) == {"joker"}


def test_hard_remembers_every_catch_and_easier_levels_forget():
    state = position(caught=[Child.GREEN, Child.RED], task=TurnTask.LIFT)
    easy, normal, hard = (choices(state, level, 200).count("lift 2") for level in Level)
    assert 80 < easy < normal < hard == 200
