"""The one way to ask a computer player for its action."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf
from random import Random
from typing import Any

from engine.budget import SECONDS, Budget
from engine.computer import geisterwaeldchen
from engine.computer.geister import player as geister
from engine.computer.level import Level
from engine.games.game import Action, Seat
from engine.games.geister import Geister
from engine.games.geisterwaeldchen import Geisterwaeldchen

Strategy = Callable[[Any, Any, Seat, Level, Random, Budget], Action]

PLAYERS: dict[str, Strategy] = {
    Geister.name: geister.choose,
    Geisterwaeldchen.name: geisterwaeldchen.choose,
}


def choose(
    game: str,
    view: Any,
    history: tuple[Any, ...],
    seat: Seat,
    level: Level,
    seed: int,
    *,
    seconds: float = SECONDS,
    nodes: int | None = None,
    within: float = inf,
) -> Action:
    """Chooses an action for `seat`, which has to be on turn.

    Nothing is kept between calls. Thinking takes up to `seconds` of CPU time, and stops after
    `within` seconds of real time. If `nodes` is given, that many search nodes are the limit
    instead, and equal arguments give an equal choice.
    """
    budget = Budget(seconds, nodes, within)
    with _uncollected():
        return PLAYERS[game](view, history, seat, level, Random(seed), budget)


@contextmanager
def _uncollected() -> Iterator[None]:
    """Pauses the garbage collector, which finds nothing to free in a search but would delay it."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()
