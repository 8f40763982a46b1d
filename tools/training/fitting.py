"""Fits the styles by which `hard` reads an opponent to games against many kinds of player."""

from collections.abc import Callable

import jax
import jax.numpy as jnp
import numpy as np

from engine.computer.geister.model import styles
from engine.computer.geister.model.games import Games
from engine.computer.geister.model.geometry import Flags, Floats, Integers
from engine.computer.geister.model.layers import Weights
from engine.computer.geister.model.weights import Model
from engine.games.geister.state import ExitRule
from tools.exploiter import habits
from tools.exploiter.breeding import draw, mirrored, varied
from tools.exploiter.search import Effort, bred
from tools.exploiter.trials import against_model, in_bulk
from tools.play.bulk import Policy, any_set_ups, sampling
from tools.play.searchers import searchers
from tools.training.descent import Descent
from tools.training.records import Record, recorded, stacked

_STYLES = 20
_BATCH = 32
_RATE = 0.05
_DECAY = 1e-4
_BREEDING = Effort(habits=128, generations=14, games=5, finalists=16, final_games=0)
_BREEDS = 2 * list(ExitRule)
"""After the first fit, habits are bred against the styles so far under each of these rules."""


def fitted(
    model: Model, games: int, rng: np.random.Generator, report: Callable[[str], None]
) -> Model:
    """Returns the model with new styles. Each kind of opponent plays so many games of each rule."""
    records = [record for rule in ExitRule for record in _general(model, games, rule, rng)]
    weights = _improved(_initial(records[0], rng), records, games // 2, rng, report)
    for rule in _BREEDS:
        # The small policy stands in for the deep one, which is ten times as slow.
        trial = against_model(model._replace(deep=model.policy, styles=weights), rule)
        best = bred(trial, _BREEDING, rng, report)
        tuned = varied(rng.choice(np.concatenate([best, mirrored(best)]), games * 2 // 3), rng)
        records += recorded(model, in_bulk(tuned), habits.set_ups(tuned, rng), rule, rng)
        weights = _improved(weights, records, games // 2, rng, report)
    return model._replace(styles=weights)


def _general(model: Model, games: int, rule: ExitRule, rng: np.random.Generator) -> list[Record]:
    """Games against the policy, the policy with a habit's likings, searchers and habits."""
    policy, untuned = sampling(model.policy), draw(games, rng)
    sharpness, mannerism = rng.uniform((0.5, 0.1), (1.5, 0.6), (games, 2)).T[..., None]

    def styled(games: Games, rows: Integers) -> Floats:
        likings = habits.likings(untuned[rows], games)
        logits: Floats = sharpness[rows] * policy(games, rows) + mannerism[rows] * likings
        return logits

    opponents: list[tuple[Policy, Flags]] = [
        (policy, any_set_ups(games * 2 // 3, rng)),
        (styled, any_set_ups(games, rng)),
        (searchers(model.reading, games, rng), any_set_ups(games, rng)),
        (in_bulk(untuned), habits.set_ups(untuned, rng)),
    ]
    return [record for one in opponents for record in recorded(model, *one, rule, rng)]


def _initial(example: Record, rng: np.random.Generator) -> Weights:
    traits = example.turns.traits.shape[-1]
    weights = {
        "likings": rng.normal(0, 0.3, (traits, 2, _STYLES)),
        "common": np.zeros((traits, 2, 1)),
        "styles": np.zeros(_STYLES),
        "homes": np.zeros((_STYLES, 4)),
        "switching": np.full((3, _STYLES), -3),
        "successors": np.zeros((_STYLES, _STYLES)),
        "trust": np.tile([0.6, 0.4], (_STYLES, 1)),
    }
    return {name: array.astype(np.float32) for name, array in weights.items()}


def _improved(
    weights: Weights, records: list[Record], steps: int,
    rng: np.random.Generator, report: Callable[[str], None],
) -> Weights:  # fmt: skip
    descent, losses = Descent(weights), []
    for rate in _RATE * np.linspace(1, 0.02, steps):
        batch = stacked([records[one] for one in rng.integers(len(records), size=_BATCH)])
        losses.append(float(descent.step(_loss, rate, batch)))
    report(f"styles fitted to {len(records)} games, loss {np.mean(losses[-50:]):.3f}")
    return {name: np.asarray(array) for name, array in descent.weights.items()}


def _loss(weights: Weights, batch: Record) -> Floats:
    """Adds how surprising the true set-up is after each turn, and how surprising the turn was."""
    shape = batch.truth.shape[:2]
    turns, possible, by_tells, truth = jax.tree.map(lambda a: a.reshape(-1, *a.shape[2:]), batch)
    likelihoods = styles.likelihoods(weights, turns._replace(traits=turns.traits.astype("f4")))

    def follow(chances: Floats, turn: tuple[Floats, Integers, Flags]) -> tuple[Floats, Floats]:
        likelihood, loss, fits = turn
        chances = styles.updated(weights, chances, likelihood, loss)
        return styles.normalised(chances, fits), chances

    each_turn = likelihoods.reshape(*shape, _STYLES, -1), batch.turns.loss, batch.possible
    _, chances = jax.lax.scan(follow, jnp.tile(styles.prior(weights), (_BATCH, 1, 1)), each_turn)
    chances = chances.reshape(likelihoods.shape)
    reading = styles.concluded(weights, chances, possible, by_tells)
    evidence = jnp.log((chances.sum(1) * possible).sum(1, keepdims=True))
    surprise = -((reading.set_ups + evidence) * truth).sum() / truth.sum()
    loss: Floats = surprise + _DECAY * (weights["likings"] ** 2).sum() / _STYLES
    return loss
