"""How `hard` moves when it has no sure win: by the policy, as far as the search agrees.

The search takes the move whose value plus its liking is highest. A liking is the policy's
log-probability plus Gumbel noise, times a price. So the move is drawn from the policy, with each
chance multiplied by `exp(value / price)`. The surer the reading of the opponent, the lower the
price, and the further the search may depart from the policy.
"""

import numpy as np

from engine.budget import Budget
from engine.computer.geister.model.caution import serious
from engine.computer.geister.model.games import MOVER, WAITER, Games
from engine.computer.geister.model.geometry import (
    BIT,
    GONE,
    MOVES,
    TARGETS,
    Flags,
    Floats,
    Integers,
)
from engine.computer.geister.model.layers import log_softmax
from engine.computer.geister.model.reading import SET_UPS, Reading, believing, possible, read
from engine.computer.geister.model.weights import load
from engine.computer.geister.opponent import reading_of
from engine.computer.geister.search.root import searched
from engine.computer.geister.search.worth import ENEMY, OWN, Worths

_UNSURE_PRICE, _SURE_PRICE = 0.018, 0.006
_LEAST_LIKELY = -8
"""No move's log-probability counts as less, so the search can overrule any policy."""
_BLUFF = (20, 30), (1.0, 0.25)
"""The search takes its own ghosts for what they seem, by a share that falls between these single
moves. Early on, that keeps its moves from telling their kinds. Later it lets a bluff pay."""

# These keep it from shuffling: advancing gains in worth until a capture, and repeating costs.
_IMPATIENCE, _GREATEST_URGE = 0.01, 3.0
_REPETITION, _MOST_REPETITIONS = 0.015, 6


def hard_move(
    game: Games, past: Games, moves: Integers, allowed: Flags,
    rng: np.random.Generator, budget: Budget,
) -> int:  # fmt: skip
    """Chooses one of the allowed moves in one game. In its `past` positions, `moves` were made."""
    model, enemy_turns = load(), slice((len(past) + 1) % 2, None, 2)
    enemy = reading_of(model, game, past[enemy_turns], moves[enemy_turns])
    appearance = read(model.reading, game.turned())
    game = believing(enemy, believing(appearance, game.turned()).turned())
    logits = serious(model.deep, game, allowed)
    if game.moves()[1].any():
        return int(logits.argmax())
    price = _UNSURE_PRICE * (_SURE_PRICE / _UNSURE_PRICE) ** _sureness(enemy, game)
    logs = log_softmax(logits[0]).clip(_LEAST_LIKELY) + rng.gumbel(size=MOVES)
    likings = price * logs - _boredom(game, past[enemy_turns])
    likings[np.isinf(logits[0])] = -np.inf
    truth, bluff = (game.good[0, MOVER] == SET_UPS).all(1), np.interp(game.played[0], *_BLUFF)
    own = (1 - bluff) * truth + bluff * _chances(appearance, game.turned())
    worths = _worths(game, past), ENEMY
    return searched(game, own, _chances(enemy, game), likings, worths, budget)


def _chances(reading: Reading, game: Games) -> Floats:
    chances: Floats = (np.exp(reading.set_ups) * possible(game))[0]
    return chances


def _sureness(reading: Reading, game: Games) -> float:
    """This is 0 if all possible set-ups are equally likely, and 1 if one is certain."""
    entropy = -(_chances(reading, game) * reading.set_ups).sum()
    return float(1 - entropy / np.log(max(possible(game).sum(), 2)))


def _boredom(game: Games, enemy_turns: Games) -> Floats:
    """What each move costs for bringing the mover's ghosts to where they have stood before."""
    cells = game.cells[0, MOVER]
    after = (BIT[cells].sum() - BIT[cells, None] + BIT[TARGETS[cells]]).reshape(-1, 1)
    repetitions = (after == BIT[enemy_turns.cells[:, WAITER]].sum(1)).sum(1)
    costs: Floats = _REPETITION * np.minimum(repetitions, _MOST_REPETITIONS)
    return costs


def _worths(game: Games, past: Games) -> Worths:
    since_capture = ((past.cells == GONE).sum((1, 2)) == (game.cells == GONE).sum()).sum()
    urge = min(1 + _IMPATIENCE * int(since_capture), _GREATEST_URGE)
    return OWN._replace(good_drive=OWN.good_drive * urge, bad_drive=OWN.bad_drive * urge)
