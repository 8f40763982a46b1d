"""The games that a run begins with, played at random from its seed."""

from dataclasses import replace
from functools import cache
from random import Random

from benchmarks.load.scripts import Script, arranged, moved
from engine.games.game import Pace
from engine.games.geister.state import LONGEST_LIMIT, State
from engine.games.geisterwaeldchen import Geisterwaeldchen
from engine.games.geisterwaeldchen.state import State as WoodState
from engine.games.geisterwaeldchen.state import TurnTask
from engine.session import apply, lobby, log
from engine.session.commands import Act, Command, Join, Resign, SetOption, Start
from engine.session.state import Session

MOVES_TO_COME = 10
_MOST_CAPTURES = 4
"""Or a long game would have an empty board, which is quicker to draw."""


@cache
def geister(seed: int, moves: int) -> Script:
    """After so many moves, or one more, so that player 0 is on turn."""
    chance = Random(seed)
    session = arranged(chance, SetOption(name="limit", value=str(LONGEST_LIMIT)))
    while session.turn.step < moves or session.awaited != (0,):
        session = _quietly_moved(session, chance)
    later = session
    for _ in range(MOVES_TO_COME):
        later = _quietly_moved(later, chance)
    assert isinstance(later.state, State)
    return Script(session, later.state.moves)


def resigned(script: Script, now: float) -> Session:
    """Player 0 wins or loses, by the game's length."""
    session = script.at(now)
    return apply(session, session.turn.step % 2, Resign(), now, Random())


def overdue(script: Script, now: float) -> Session:
    """Player 0's time is up."""
    session = script.at(now)
    late = script.at(now - session.time_control.turn - 1)
    return replace(late, warned=True, overdue=True)


@cache
def geisterwaeldchen(seed: int, steps: int, now: float) -> tuple[Session, list[log.Entry]]:
    """A finished game with its log. The die shows only the ghost, so it can be of any length."""
    chance, entries = Random(seed), []
    session = lobby.new(Geisterwaeldchen.name, Pace.DAILY, now)

    def send(by: int, command: Command) -> None:
        nonlocal session
        after, entry = log.record(session, by, [command], now, chance)
        if not (isinstance(after.state, WoodState) and after.state.task is TurnTask.MOVE):
            session = after
            entries.append(entry)

    send(0, Join())
    send(1, Join())
    send(0, Start())
    while session.turn.step < steps:
        [seat] = session.turn.seats
        action = chance.choice(session.rules.actions(session.view(seat), seat))
        send(session.awaited[0], Act(action=action, step=session.turn.step))
    send(1, Resign())
    return session, entries


def _quietly_moved(session: Session, chance: Random) -> Session:
    while True:
        after = moved(session, chance)
        assert isinstance(after.state, State)
        if sum(len(side.graveyard) for side in after.state.sides) <= _MOST_CAPTURES:
            return after
