import numpy as np
import pytest

from engine.computer.geister.model.games import MOVER, WAITER, Games
from engine.computer.geister.model.geometry import AROUND, GONE, TARGETS, TO_EXITS, TURNED, WAYS
from engine.computer.geister.model.layers import sample
from engine.computer.geister.model.policy import candidates
from engine.computer.geister.model.tactics import Fact, tactics
from tools.play.bulk import any_set_ups


@pytest.fixture(scope="module")
def played():
    """Every step in some random games: its facts, its ghost, and the game after it."""
    rng = np.random.default_rng(0)
    good = any_set_ups(200, rng).reshape(100, 2, -1)
    games = Games.start(good, rng.integers(2, size=100), np.full(100, 300))
    for _ in range(80):
        games, (over, _) = games.play(sample(np.where(candidates(games), 0, -np.inf), rng))
        games = games[~over]
    rows, ghosts, ways = np.nonzero(games.moves()[0] & (TARGETS[games.cells[:, MOVER]] != GONE))
    after, _ = games[rows].play(len(WAYS) * ghosts + ways)
    return tactics(games).moves[:, ways, ghosts, rows] > 0, ghosts, after


def assert_same(foreseen, found):
    assert 0 < found.mean() < 1
    assert np.array_equal(foreseen, found)


def test_an_enemy_that_outruns_the_guards_is_foreseen(played):
    facts, _, after = played
    through = after.guard_times(MOVER)[:, None] > TO_EXITS[after.cells[:, MOVER]]
    assert_same(facts[Fact.ENEMY_THROUGH], through.any((1, 2)))


def test_a_run_that_no_guard_can_stop_is_foreseen(played):
    facts, ghosts, after = played
    assert_same(facts[Fact.THROUGH], after.head_starts(WAITER)[np.arange(len(after)), ghosts] > 1)


def test_an_attack_on_a_good_ghost_is_foreseen(played):
    facts, _, after = played
    attacked = AROUND[TURNED[after.cells[:, WAITER]]] & after.masks()[0][:, None] != 0
    assert_same(facts[Fact.GOOD_ATTACKED], (attacked & after.good[:, WAITER]).any(1))
