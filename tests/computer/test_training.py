"""These need the `training` dependency group. JAX compiles for each shape, so they share few."""

# ruff: noqa: E402

import pickle

import numpy as np
import pytest

jax = pytest.importorskip("jax", reason="the training dependency group is not installed")

from engine.computer.geister.model.games import WAITER, Games
from engine.computer.geister.model.geometry import FORWARD, MOVES
from engine.computer.geister.model.layers import log_softmax
from engine.computer.geister.model.policy import candidates, judge
from engine.computer.geister.model.reading import read
from engine.computer.geister.model.weights import load
from engine.games.geister.state import ExitRule
from tests.computer.test_model import assert_follows_the_rules
from tools.exploiter.habits import BAITS
from tools.exploiter.search import FEINTS, Effort
from tools.training import fitting, run
from tools.training.__main__ import main
from tools.training.calibration import untempered
from tools.training.league import League
from tools.training.learner import Learner
from tools.training.rivals import Rivals

BOARDS = sum(run.SHARES)
jax.config.update("jax_disable_most_optimizations", True)  # Compiling is most of the time here.


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.mark.parametrize("rule", ExitRule)
def test_the_compiled_rules_follow_the_engine_to_every_ending(rule):
    def compiled(function):
        return lambda *arguments: jax.device_get(jax.jit(function)(*arguments))

    assert_follows_the_rules(rule, compiled(Games.moves), compiled(Games.play))


def test_training_sees_the_networks_that_play(rng):
    networks = untempered(load())
    experience = League(run.SHARES, rng).play(networks, [networks] * 2)
    games = experience.games
    assert read(networks.reading, games).good == pytest.approx(games.suspicion[:, WAITER], abs=1e-3)
    judgement = judge(networks.policy, games)
    logs = log_softmax(judgement.among(candidates(games)))[np.arange(len(games)), experience.moves]
    assert logs == pytest.approx(experience.log_chances, abs=1e-3)
    assert judgement.value == pytest.approx(experience.returns - experience.advantages, abs=1e-3)


def test_what_is_rewarded_becomes_likelier(rng):
    networks = untempered(load())
    experience = League(run.SHARES, rng).play(networks, [networks] * 2)
    games, forward = experience.games, np.arange(MOVES) % 4 == FORWARD

    def share(networks):
        logits = judge(jax.device_get(networks.policy), games).among(candidates(games))
        return np.exp(log_softmax(logits))[:, forward].sum(1).mean()

    learner, rewards = (
        Learner(networks, BOARDS, rng),
        1 - 2 * forward[experience.moves].astype("f4"),
    )
    learner.learn(experience._replace(advantages=rewards), 1e-3, price=0.0)
    assert share(learner.networks) < share(networks) - 0.03


def test_the_rivals_evolve_by_their_results(rng):
    rivals, shares = Rivals(FEINTS, rng), []
    for _ in range(20):
        tickets, habits = rivals.seat(192)
        wins = habits[:, BAITS].round() == 3
        rivals.record(tickets, wins.astype(np.float32))
        shares.append(wins.mean())
    assert shares[0] < 0.4 < 0.8 < shares[-1]


def test_a_resumed_run_ends_as_an_unbroken_one(tmp_path, monkeypatch):
    for name in ("_PROMOTION", "_SEASON", "_RESPONSE"):
        monkeypatch.setattr(run, name, 1)
    monkeypatch.setattr("tools.training.calibration._HALVINGS", 0)
    monkeypatch.setattr("tools.training.__main__._REPORT", 1)
    monkeypatch.setattr(fitting, "_BREEDING", Effort(len(FEINTS), 1, 1, 2, 0))
    monkeypatch.setattr(fitting, "_BREEDS", [ExitRule.ARROW])

    def train(name):
        weights = tmp_path / f"{name}.npz"
        options = f"--rounds 2 --boards {BOARDS} --games 2 --weights {weights}"
        main([str(tmp_path / name), *options.split()])
        return load(weights)

    def interrupt(line):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr("tools.training.__main__._report", interrupt)
        with pytest.raises(KeyboardInterrupt):
            train("broken")
    assert pickle.loads((tmp_path / "broken").read_bytes()).round == 1
    resumed, unbroken = train("broken"), train("unbroken")
    assert jax.tree.all(jax.tree.map(np.array_equal, resumed, unbroken))
    assert not np.array_equal(resumed.policy["motives"], load().policy["motives"])
    assert jax.tree.map(np.shape, resumed) == jax.tree.map(np.shape, load())
