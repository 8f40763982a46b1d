"""Games against many kinds of opponent, as the styles see them."""

from typing import NamedTuple

import jax
import numpy as np

from engine.computer.geister.model.games import MOVER, Games
from engine.computer.geister.model.geometry import START, Flags, Integers
from engine.computer.geister.model.reading import SET_UPS, Reading, possible, read
from engine.computer.geister.model.styles import Turns
from engine.computer.geister.model.weights import Model
from engine.computer.geister.opponent import REMEMBERED
from engine.games.geister.state import ExitRule
from tools.play.bulk import Policy, duel, sampling


class Record(NamedTuple):
    """The opponent's first turns in one game, or in a batch of games. It is padded at the end."""

    turns: Turns
    possible: Flags
    """This and `by_tells` are how things stand after each turn."""
    by_tells: Reading
    truth: Flags
    """For each turn and set-up, this says whether it is the true one. Padding has none."""


def recorded(
    model: Model, opponent: Policy, set_ups: Flags, rule: ExitRule, rng: np.random.Generator
) -> list[Record]:
    """Plays one game for each of the opponent's set-ups, against the policy."""
    earlier, seen = np.tile(START, (len(set_ups), 1)), []

    def watch(games: Games, rows: Integers, moves: Integers) -> None:
        turns = Turns.of(model.policy, games, earlier[rows], moves)
        earlier[rows] = games.cells[:, MOVER]
        after, results = games.play(moves)
        truth = (games.good[:, MOVER, None] == SET_UPS).all(2)
        # Half the precision is enough, and the traits are most of the memory.
        turns = turns._replace(traits=turns.traits.astype(np.float16))
        record = Record(turns, possible(after), read(model.reading, after), truth)
        seen.append((np.where(results.over, -1, rows), record))

    duel(opponent, sampling(model.policy), set_ups, model.reading, rule, rng, watch, 2 * REMEMBERED)
    owners, every = jax.tree.map(lambda *parts: np.concatenate(parts), *seen)
    return [_rows(every, np.flatnonzero(owners == game)) for game in range(len(set_ups))]


def stacked(records: list[Record]) -> Record:
    """Pads the games to one length by repeating their last turn. The turn is the first index."""
    padded = []
    for record in records:
        number, length = np.arange(REMEMBERED), len(record.truth)
        record = _rows(record, np.minimum(number, length - 1))
        padded.append(record._replace(truth=record.truth & (number < length)[:, None]))
    batch: Record = jax.tree.map(lambda *parts: np.stack(parts, 1), *padded)
    return batch


def _rows(record: Record, rows: Integers) -> Record:
    some: Record = jax.tree.map(lambda array: array[rows], record)
    return some
