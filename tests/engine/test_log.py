"""Sessions driven by random commands, sensible or not."""

import json
from contextlib import suppress
from random import Random

import pytest

from engine.games import GAMES
from engine.refusal import Refusal
from engine.session import clock, commands, log
from tests.engine.sessions import Sitting

IN_LOBBY = [
    *[commands.Join()] * 4,
    commands.SeatGuest(),
    commands.SeatComputer(level="easy"),
    commands.Consent(given=True),
    commands.SetOption(name="limit", value="20"),
    commands.SetPace(pace="live"),
    commands.SetFirst(number=1),
    commands.Unseat(),
    commands.Leave(),
    commands.Start(),
]
IN_PLAY = [commands.Resign(), commands.OfferDraw(), commands.VoteAbort(), commands.Claim()]


def random_sitting(game, seed):
    """Gives the sitting, and its session after each accepted command."""
    sitting, whim = Sitting(game, 1, seed), Random(seed)
    sessions = [sitting.session]
    while sitting.session.ended_at is None and len(sessions) < 80:
        with suppress(Refusal):
            sessions.append(random_step(sitting, whim))
    return sitting, sessions


def random_step(sitting, whim):
    session = sitting.session
    anyone = whim.choice([session.next_number, *(p.number for p in session.members)])
    if whim.random() < 0.05:
        return sitting.wait(whim.choice([1, 400, clock.DAY]))
    if not session.started:
        return sitting.do(anyone, whim.choice(IN_LOBBY))
    if session.overdue and whim.random() < 0.5:
        return sitting.do(anyone, commands.Claim())
    if whim.random() < 0.08:
        return sitting.do(anyone, whim.choice(IN_PLAY + IN_LOBBY[-2:]))
    seat = whim.choice(session.turn.seats)
    action = whim.choice(session.rules.actions(session.view(seat), seat))
    return sitting.act(session.players[seat].played_by, action)


@pytest.mark.parametrize("game", GAMES)
def test_every_session_is_saved_loaded_and_replayed_from_its_log_unchanged(game):
    endings = set()
    for seed in range(120):
        sitting, sessions = random_sitting(game, seed)
        stored = [log.Entry.model_validate_json(e.model_dump_json()) for e in sitting.entries]
        assert list(log.replay(stored)) == sessions
        for session in sessions:
            assert log.load(json.loads(log.dump(session))) == session
            # No channel is stuck: while a session is open, something is going to happen.
            assert (clock.next_timer(session) is None) == (session.ended_at is not None)
        last = sessions[-1]
        assert (last.ended_at is None) == (last.outcome is None and last.closure is None)
        endings.add(last.closure or (last.outcome and last.outcome.ending))
    assert {"left", "idle", "time"} <= endings
