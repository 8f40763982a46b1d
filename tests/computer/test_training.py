"""These need the `training` dependency group. JAX compiles for each shape, so they share few."""

# ruff: noqa: E402

import pickle
from dataclasses import replace

import numpy as np
import pytest

jax = pytest.importorskip("jax", reason="the training dependency group is not installed")

from engine.computer.geister.model.games import MOVER, WAITER, Games
from engine.computer.geister.model.geometry import FORWARD, GONE, MOVES
from engine.computer.geister.model.layers import log_softmax
from engine.computer.geister.model.policy import candidates, judge
from engine.computer.geister.model.reading import read
from engine.computer.geister.model.weights import load
from engine.games.geister.state import ExitRule
from tests.computer.test_model import assert_follows_the_rules
from tools.exploiter.habits import BAITS
from tools.exploiter.search import FEINTS, Effort
from tools.training import belief, deepening, fitting, response, run
from tools.training.__main__ import main
from tools.training.deepening import deepened
from tools.training.league import League
from tools.training.learner import Learner, Prices
from tools.training.rivals import Rivals

BOARDS = sum(run.SHARES)
jax.config.update("jax_disable_most_optimizations", True)  # Compiling is most of the time here.


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def narrow_the_tower(patch):
    patch.setattr(deepening, "_BLOCKS", 1)
    patch.setattr(deepening, "_CHANNELS", 8)


def with_a_random_tower(rng):
    """A deep policy in which the tower's outputs are not 0."""
    weights = deepened(load().policy, rng)
    for name in ("ways", "summary"):
        weights[name] = rng.normal(0, 0.1, weights[name].shape).astype(np.float32)
    return weights


@pytest.fixture(scope="module")
def deep():
    with pytest.MonkeyPatch.context() as patch:
        narrow_the_tower(patch)
        return with_a_random_tower(np.random.default_rng(0))


@pytest.fixture(scope="module")
def experience(deep):
    return jax.device_get(League(load(), run.SHARES, np.random.default_rng(0)).play(deep, deep))


@pytest.fixture
def games(experience):
    """Positions from all stages of a game, under both exit rules."""
    return experience.games[::23]


def compiled(function):
    return lambda *arguments: jax.device_get(jax.jit(function)(*arguments))


def chances(policy, games):
    return np.exp(log_softmax(judge(jax.device_get(policy), games).among(candidates(games))))


@pytest.mark.parametrize("rule", ExitRule)
def test_the_compiled_rules_follow_the_engine_to_every_ending(rule):
    assert_follows_the_rules(rule, compiled(Games.moves), compiled(Games.play))


def test_deepening_leaves_the_play_unchanged(games, rng):
    model = load()
    weights = deepened(model.policy, rng)
    assert jax.tree.map(np.shape, weights) == jax.tree.map(np.shape, model.deep)
    for after, before in zip(judge(weights, games), judge(model.policy, games), strict=True):
        assert after == pytest.approx(before, abs=1e-5)


def test_the_compiled_tower_judges_as_numpy_does(games, rng):
    weights = with_a_random_tower(rng)
    judgements = judge(weights, games), compiled(judge)(weights, games), judge(load().policy, games)
    for in_play, in_training, without_tower in zip(*judgements, strict=True):
        assert in_training == pytest.approx(in_play, abs=1e-3)
        assert abs(in_play - without_tower).max() > 0.1


def test_the_tower_sees_its_own_kinds_and_not_the_enemys(deep, games):
    def with_other_kinds(side):
        good = games.good.copy()
        good[:, side] ^= games.cells[:, side] != GONE
        return replace(games, good=good)

    def share_of_the_tower(games):
        return judge(deep, games).logits - judge(load().policy, games).logits

    for first, second in zip(
        judge(deep, games), judge(deep, with_other_kinds(WAITER)), strict=True
    ):
        assert np.array_equal(first, second)
    assert abs(share_of_the_tower(games) - share_of_the_tower(with_other_kinds(MOVER))).max() > 0.1


def test_training_sees_the_networks_that_play(deep, experience):
    games = experience.games
    appearance = read(load().reading, games.turned()).good
    assert appearance == pytest.approx(games.suspicion[:, MOVER], abs=1e-3)
    judgement = judge(deep, games)
    logs = log_softmax(judgement.among(candidates(games)))[np.arange(len(games)), experience.moves]
    assert logs == pytest.approx(experience.log_chances, abs=1e-3)
    assert judgement.value == pytest.approx(experience.returns - experience.advantages, abs=1e-3)


def test_the_learner_reads_its_opponents_better_than_the_tells_do(experience):
    games = experience.games
    good = np.array([games.suspicion[:, WAITER], read(load().reading, games).good])
    by_styles, by_tells = ((good - games.good[:, WAITER]) ** 2).mean((1, 2))
    assert by_styles < by_tells


def test_what_is_rewarded_becomes_likelier(deep, experience, rng):
    forward = np.arange(MOVES) % 4 == FORWARD
    learner, rewards = Learner(deep, BOARDS, rng), 1 - 2 * forward[experience.moves].astype("f4")
    learner.learn(experience._replace(advantages=rewards), 1e-3, Prices(certainty=0.005))
    before, average, after = (
        chances(policy, experience.games)[:, forward].sum(1).mean()
        for policy in (deep, learner.average, learner.policy)
    )
    assert after < before - 0.03
    assert after < average < before


def test_a_best_response_learns_to_beat_its_target(deep, rng):
    """The target moves at random, so a copy that learned nothing would score a half."""
    target = deep | {
        name: 0 * deep[name] for name in ("ghost_moves", "cell_moves", "motives", "ways")
    }
    policy, score = response.best_response(load(), target, BOARDS, 100, rng)
    assert score > 0.7
    assert policy["motives"].any()


@pytest.mark.parametrize("option", ["--games=0", "--boards=3"])
def test_a_best_response_that_could_learn_nothing_is_refused(option, capsys):
    with pytest.raises(SystemExit):
        response.main([option])
    assert "must be at least" in capsys.readouterr().err


def test_the_rivals_evolve_by_their_results(rng):
    rivals, shares = Rivals(FEINTS, rng), []
    for _ in range(20):
        tickets, habits = rivals.seat(192)
        wins = habits[:, BAITS].round() == 3
        rivals.record(tickets, wins.astype(np.float32))
        shares.append(wins.mean())
    assert shares[0] < 0.4 < 0.8 < shares[-1]


@pytest.fixture
def train(tmp_path, monkeypatch):
    narrow_the_tower(monkeypatch)
    for name, value in ("_PROMOTION", 1), ("_SEASON", 1), ("_RESPONSE", 1 / BOARDS):
        monkeypatch.setattr(run, name, value)
    monkeypatch.setattr("tools.training.__main__._REPORT", 1)

    def train(name, options):
        weights = tmp_path / f"{name}.npz"
        main([str(tmp_path / name), f"--weights={weights}", f"--boards={BOARDS}", *options.split()])
        return load(weights)

    return train


def same(these, others):
    """Says whether two sets of weights are equal."""
    return these.keys() == others.keys() and all(
        np.array_equal(these[key], others[key]) for key in these
    )


def changed_parts(model):
    return {part for part in model._fields if not same(getattr(model, part), getattr(load(), part))}


def test_a_resumed_run_ends_as_an_unbroken_one(train, tmp_path, monkeypatch):
    def interrupt(line):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr("tools.training.__main__._report", interrupt)
        with pytest.raises(KeyboardInterrupt):
            train("broken", "--rounds 2")
    assert pickle.loads((tmp_path / "broken").read_bytes()).round == 1
    resumed, unbroken = train("broken", "--rounds 2"), train("unbroken", "--rounds 2")
    assert all(map(same, resumed, unbroken))
    assert changed_parts(resumed) == {"deep"}
    assert resumed.deep["ways"].any()
    assert resumed.deep["summary"].any()


def test_a_small_run_fits_the_other_parts_to_its_policy(train, tmp_path, monkeypatch):
    """It resumes a finished run, since rounds of the small policy would be compiled anew."""
    monkeypatch.setattr(belief, "_ROUNDS", 1)
    monkeypatch.setattr("tools.training.calibration._HALVINGS", 0)
    monkeypatch.setattr(fitting, "_BREEDING", Effort(len(FEINTS), 1, 1, 2, 0))
    monkeypatch.setattr(fitting, "_BREEDS", [ExitRule.ARROW])
    policy = load().policy | {"motives": 2 * load().policy["motives"]}
    (tmp_path / "small").write_bytes(pickle.dumps(run.Run(load(), policy, 0, 0, BOARDS)))
    model = train("small", "--games 2")
    assert same(model.policy, policy)
    assert changed_parts(model) == {"policy", "reading", "styles", "sharpness"}
    assert jax.tree.map(np.shape, model) == jax.tree.map(np.shape, load())
    assert all(np.isfinite(matrix).all() for matrix in jax.tree.leaves(model))
    fresh, again = (train(name, "--small --games 2 --rounds 0") for name in ("fresh", "again"))
    assert same(fresh.policy, load().policy)
    assert all(map(same, fresh, again))
