import pickle
from copy import deepcopy

import numpy as np
import pytest

from engine.computer.geister.model.games import WAITER, Games
from engine.computer.geister.model.layers import sample
from engine.computer.geister.model.policy import candidates, judge
from engine.computer.geister.model.reading import SET_UPS, read
from engine.computer.geister.model.weights import load
from tools.exploiter.habits import BAITS
from tools.exploiter.search import FEINTS
from tools.play.bulk import any_set_ups
from tools.training import gradients
from tools.training.__main__ import main
from tools.training.optimiser import Optimiser
from tools.training.rivals import BOARDS, Rivals


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.fixture
def games(rng):
    """A few random moves into each."""
    good = any_set_ups(64, rng).reshape(32, 2, -1)
    games = Games.start(good, rng.integers(2, size=32), np.full(32, 300))
    for _ in range(20):
        games, (over, _) = games.play(sample(np.where(candidates(games), 0, -np.inf), rng))
        games = games[~over]
    return games


def assert_slopes(loss, weights, slopes):
    assert slopes.keys() == weights.keys()
    for name, slope in slopes.items():
        nudge = 0.003 * slope / np.linalg.norm(slope)
        up, down = (loss(weights | {name: weights[name] + sign * nudge}) for sign in (1, -1))
        assert (up - down) / 2 == pytest.approx((nudge * slope).sum(), rel=0.05), name


def surprise(weights, games):
    truth = (games.good[:, WAITER, None] == SET_UPS).all(2)
    return -read(weights, games).set_ups[truth].astype(float).mean()


def test_the_policys_gradients_match_finite_differences(games, rng):
    weights = gradients.new_policy(games, rng)
    seen = judge(weights, games)
    by_logits = rng.normal(size=seen.logits.shape) * candidates(games)
    by_value = rng.normal(size=len(games))

    def loss(weights):
        judgement = judge(weights, games)
        return (judgement.logits * by_logits).sum() + judgement.value @ by_value

    slopes = gradients.policy_gradients(weights, games, seen, by_logits, by_value)
    assert_slopes(loss, weights, slopes)


def test_the_beliefs_gradients_match_finite_differences(games, rng):
    weights = gradients.new_reading(rng)
    slopes = gradients.reading_gradients(weights, games, read(weights, games))
    assert_slopes(lambda weights: surprise(weights, games), weights, slopes)


def test_the_optimiser_lowers_the_loss(games, rng):
    optimiser = Optimiser(gradients.new_reading(rng))
    weights, before = optimiser.weights, deepcopy(optimiser.weights)
    for _ in range(40):
        optimiser.step(gradients.reading_gradients(weights, games, read(weights, games)), 0.03)
    assert surprise(weights, games) < surprise(before, games) - 0.5


def test_the_rivals_evolve_by_their_results(rng):
    rivals, boards = Rivals(FEINTS, rng), np.arange(BOARDS)
    shares = []
    for _ in range(20):
        wins = rivals.seat(boards)[:, BAITS].round() == 3
        rivals.record(boards, wins.astype(np.float32))
        shares.append(wins.mean())
    assert shares[0] < 0.4 < 0.8 < shares[-1]


def test_a_resumed_run_ends_as_an_unbroken_one(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("tools.training.league._TURNS", 22)
    monkeypatch.setattr("tools.training.run._PROMOTION", 1)
    monkeypatch.setattr("tools.training.run._SEASON", 1)
    monkeypatch.setattr("tools.training.calibration._HALVINGS", 0)

    def train(name, until):
        weights = tmp_path / f"{name}{until}.npz"
        main([str(tmp_path / name), "--until", str(until), "--weights", str(weights)])
        return load(weights).policy["motives"]

    halfway, resumed, unbroken = train("a", 1), train("a", 2), train("b", 2)
    assert np.array_equal(resumed, unbroken)
    assert not np.array_equal(resumed, halfway)
    assert pickle.loads((tmp_path / "a").read_bytes()).round == 2
    assert capsys.readouterr().out.count("round 1 ") == 1
