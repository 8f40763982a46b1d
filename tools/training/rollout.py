"""Plays a round of games on many boards at once, as one compiled JAX function.

The learner has the even turns of every game. A board's row says who has the odd ones.
"""

from itertools import accumulate, pairwise
from typing import NamedTuple, TypeVar

import jax
import jax.numpy as jnp
import numpy as np

from engine.computer.geister.model.games import Games, Results
from engine.computer.geister.model.geometry import MOVES, Flags, Floats, Integers
from engine.computer.geister.model.layers import Weights, log_softmax
from engine.computer.geister.model.policy import NEVER, candidates, judge
from engine.computer.geister.model.reading import suspecting
from tools.exploiter.habits import likings

TURNS = 66
_MANNERISM = 0.3
"""A styled opponent adds this share of its habit's likings to the policy's logits."""
_Tree = TypeVar("_Tree")


class Networks(NamedTuple):
    policy: Weights
    reading: Weights


class Seating(NamedTuple):
    """How many boards each kind of opponent has, in the order of the rows."""

    itself: int = 0
    styled: int = 0
    """The learner with a habit's likings added is a strong player who can be read."""
    frozen: int = 0
    """These are shared equally among the networks that do not learn in this round."""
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


class Moves(NamedTuple):
    """A move on each board. A round has one of these for each turn, stacked."""

    games: Games
    tickets: Integers
    moves: Integers
    log_chances: Floats
    values: Floats
    results: Results


def _play(
    seating: Seating, learner: Networks, frozen: list[Networks],
    boards: Boards, fresh: Boards, seed: int,
) -> tuple[Boards, Moves]:  # fmt: skip
    """Plays `TURNS` turns. A game that ends gives way to the board's `fresh` one."""
    opponent_begins = fresh._replace(games=fresh.games.turned())

    def both_turns(boards: Boards, noise: Floats) -> tuple[Boards, Moves]:
        boards, own = _moved(boards, *_judged(learner, boards.games), noise[0], opponent_begins)
        replies = _replies(seating, learner, frozen, boards)
        boards, other = _moved(boards, *replies, noise[1], fresh)
        return boards, jax.tree.map(lambda *pair: jnp.stack(pair), own, other)

    noise = jax.random.gumbel(jax.random.key(seed), (TURNS // 2, 2, sum(seating), MOVES), "f4")
    boards, pairs = jax.lax.scan(both_turns, boards, noise)
    return boards, jax.tree.map(lambda array: array.reshape(TURNS, *array.shape[2:]), pairs)


play = jax.jit(_play, static_argnums=0)


def _judged(networks: Networks, games: Games) -> tuple[Games, Floats, Floats]:
    """Returns the games as the mover reads them, its logits and its values."""
    games = suspecting(networks.reading, games)
    judgement = judge(networks.policy, games)
    return games, judgement.among(candidates(games)), judgement.value


def _replies(
    seating: Seating, learner: Networks, frozen: list[Networks], boards: Boards
) -> tuple[Games, Floats, Floats]:
    """As `_judged`, for the opponents. The values count only where the learner plays itself."""
    rows, games = seating.rows(), boards.games
    if seating.frozen == len(games):
        return _by_frozen(frozen, games)
    scripted = suspecting(learner.reading, games[rows["frozen"].stop :])
    legal = jnp.where(scripted.moves()[0].reshape(-1, MOVES), np.float32(0), NEVER)
    games, logits, values = jax.tree.map(
        lambda *parts: jnp.concatenate(parts),
        _judged(learner, games[: rows["styled"].stop]),
        _by_frozen(frozen, games[rows["frozen"]]),
        (scripted, legal, jnp.zeros(len(scripted), "f4")),
    )
    strengths = np.repeat(np.array([0, _MANNERISM, 0, 1, 1, 1], np.float32), seating)
    return games, logits + strengths[:, None] * likings(boards.habits, games), values


def _by_frozen(frozen: list[Networks], games: Games) -> tuple[Games, Floats, Floats]:
    def judged(networks: Networks, games: Games) -> tuple[Games, Floats, Floats]:
        # It judges how its own ghosts look by its own belief network, as it would in play.
        return _judged(networks, suspecting(networks.reading, games.turned()).turned())

    stacked = jax.tree.map(lambda *matrices: jnp.stack(matrices), *frozen)
    shares = jax.tree.map(lambda array: array.reshape(len(frozen), -1, *array.shape[1:]), games)
    replies: tuple[Games, Floats, Floats] = jax.tree.map(
        lambda array: array.reshape(-1, *array.shape[2:]), jax.vmap(judged)(stacked, shares)
    )
    return replies


def _moved(
    boards: Boards, games: Games, logits: Floats, values: Floats, noise: Floats, fresh: Boards
) -> tuple[Boards, Moves]:
    moves = (logits + noise).argmax(1)
    after, results = games.play(moves)
    log_chances = log_softmax(logits)[np.arange(len(games)), moves]
    made = Moves(games, boards.tickets, moves, log_chances, values, results)
    return _where(results.over, fresh, boards._replace(games=after)), made


def _where(rows: Flags, these: _Tree, others: _Tree) -> _Tree:
    mixed: _Tree = jax.tree.map(lambda one, other: jnp.where(rows, one.T, other.T).T, these, others)
    return mixed
