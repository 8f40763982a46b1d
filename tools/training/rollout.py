"""Plays a round of games on many boards at once, as one compiled JAX function.

The learner has the even turns of every game. A board's row says who has the odd ones. Both sides
read each other as `hard` does, so the learner finds out how far that reading can be trusted.
"""

from itertools import accumulate, pairwise
from typing import NamedTuple, TypeVar

import jax
import jax.numpy as jnp
import numpy as np

from engine.computer.geister.model.games import Games, Results
from engine.computer.geister.model.geometry import MOVES, Flags, Floats, Integers
from engine.computer.geister.model.layers import Weights, log_softmax
from engine.computer.geister.model.policy import NEVER, Judgement, candidates, judge
from engine.computer.geister.model.reading import both_suspecting
from engine.computer.geister.model.weights import Model
from tools.exploiter.habits import likings
from tools.play.impression import Impression

TURNS = 66
_MANNERISM = 0.3
"""A styled opponent adds this share of its habit's likings to the policy's logits."""
_Tree = TypeVar("_Tree")


class Seating(NamedTuple):
    """How many boards each kind of opponent has, in the order of the rows."""

    itself: int = 0
    styled: int = 0
    """The learner with a habit's likings added is a strong player who can be read."""
    frozen: int = 0
    """This is a policy that does not learn in this round."""
    untuned: int = 0
    tuned: int = 0
    rivals: int = 0

    def rows(self) -> dict[str, slice]:
        edges = pairwise(accumulate(self, initial=0))
        return {name: slice(*pair) for name, pair in zip(self._fields, edges, strict=True)}


class Boards(NamedTuple):
    games: Games
    habits: Floats
    tickets: Integers
    """Each one says which tuned habit or rival is to be credited with the board's result."""
    of_mover: Impression
    of_waiter: Impression


class Moves(NamedTuple):
    """A move on each board. A round has one of these for each turn, stacked."""

    games: Games
    tickets: Integers
    moves: Integers
    log_chances: Floats
    values: Floats
    results: Results


def _play(
    seating: Seating, model: Model, learner: Weights, frozen: Weights,
    boards: Boards, fresh: Boards, seed: int,
) -> tuple[Boards, Moves]:  # fmt: skip
    """Plays `TURNS` turns. A game that ends gives way to the board's `fresh` one."""

    def own(games: Games, _: Floats) -> Judgement:
        return _judged(learner, games)

    def reply(games: Games, habits: Floats) -> Judgement:
        return _replies(seating, learner, frozen, games, habits)

    def turn(boards: Boards, number: Integers) -> tuple[Boards, Moves]:
        games = both_suspecting(model.reading, boards.games)
        seen = boards.of_waiter.believed(model, games)
        logits, values = jax.lax.cond(number % 2, reply, own, seen, boards.habits)
        moves = jax.random.categorical(jax.random.fold_in(jax.random.key(seed), number), logits)
        log_chances = log_softmax(logits)[np.arange(len(games)), moves]
        after, results = games.play(moves)
        of_mover = boards.of_mover.after(model, games, moves)
        going = boards._replace(games=after, of_mover=boards.of_waiter, of_waiter=of_mover)
        # In a fresh game the learner's ghosts come first, and whoever has the next turn begins.
        begun = fresh._replace(games=_where(number % 2 == 1, fresh.games, fresh.games.turned()))
        made = Moves(seen, boards.tickets, moves, log_chances, values, results)
        return _where(results.over, begun, going), made

    played: tuple[Boards, Moves] = jax.lax.scan(turn, boards, np.arange(TURNS))
    return played


play = jax.jit(_play, static_argnums=0)


def _judged(policy: Weights, games: Games) -> Judgement:
    judgement = judge(policy, games)
    return Judgement(judgement.among(candidates(games)), judgement.value)


def _replies(
    seating: Seating, learner: Weights, frozen: Weights, games: Games, habits: Floats
) -> Judgement:
    """Judges for the opponents. The values count only where the learner plays itself."""
    if seating.frozen == len(games):
        return _judged(frozen, games)
    rows = seating.rows()
    scripted = games[rows["frozen"].stop :]
    legal = jnp.where(scripted.moves()[0].reshape(-1, MOVES), np.float32(0), NEVER)
    logits, values = jax.tree.map(
        lambda *parts: jnp.concatenate(parts),
        _judged(learner, games[: rows["styled"].stop]),
        _judged(frozen, games[rows["frozen"]]),
        Judgement(legal, jnp.zeros(len(scripted), "f4")),
    )
    strengths = np.repeat(np.array([0, _MANNERISM, 0, 1, 1, 1], np.float32), seating)
    return Judgement(logits + strengths[:, None] * likings(habits, games), values)


def _where(rows: Flags, these: _Tree, others: _Tree) -> _Tree:
    mixed: _Tree = jax.tree.map(lambda one, other: jnp.where(rows, one.T, other.T).T, these, others)
    return mixed
