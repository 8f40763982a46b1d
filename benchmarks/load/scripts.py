"""Games of Geister that are under way, each with the moves that are still to come."""

from dataclasses import replace
from functools import cache
from random import Random
from typing import NamedTuple

from engine.games.game import Action, Pace
from engine.games.geister.arranging import READY
from engine.games.geister.state import State
from engine.session import apply, lobby
from engine.session.commands import Act, Command, Join, Start
from engine.session.state import Session

SCRIPTS = 20
_FEWEST_PLAYED = 20
_LENGTH = 80


class Script(NamedTuple):
    session: Session
    """After 20 to 39 moves."""
    moves: tuple[Action, ...]
    """By step, from the first move on. None of them ends the game."""

    def at(self, time: float) -> Session:
        """The session as if both players had just acted at this time."""
        players = tuple(replace(player, acted_at=time) for player in self.session.players)
        return replace(self.session, players=players, active_at=time, turn_began=time)


@cache
def script(seed: int) -> Script:
    chance = Random(seed)
    sessions = [arranged(chance)]
    for _ in range(_LENGTH):
        sessions.append(moved(sessions[-1], chance))
    last = sessions[-1].state
    assert isinstance(last, State)
    return Script(sessions[_FEWEST_PLAYED + seed], last.moves)


def arranged(chance: Random, *options: Command) -> Session:
    session = lobby.new("geister", Pace.DAILY, now=0)
    ready = Act(action=READY, step=0)
    opening: list[tuple[int, Command]]
    opening = [(0, Join()), (1, Join()), *((0, one) for one in options)]
    opening += (0, Start()), (0, ready), (1, ready)
    for number, command in opening:
        session = apply(session, number, command, 0, chance)
    return session


def moved(session: Session, chance: Random) -> Session:
    [seat], [number], step = session.turn.seats, session.awaited, session.turn.step
    actions = sorted(session.rules.actions(session.view(seat), seat))
    chance.shuffle(actions)
    tried = (apply(session, number, Act(action=one, step=step), 0, chance) for one in actions)
    return next(after for after in tried if after.outcome is None)
