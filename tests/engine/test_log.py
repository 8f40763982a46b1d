"""Sessions driven by random commands, sensible or not."""

import json
from contextlib import suppress
from dataclasses import replace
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
IN_PLAY = [commands.Resign(), commands.OfferDraw(), commands.VoteAbort(), commands.ClaimTimeout()]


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
        return sitting.do(anyone, commands.ClaimTimeout())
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


def test_a_session_keeps_its_time_control_when_the_defaults_change(monkeypatch):
    sitting = Sitting(members=2)
    for _ in range(2):
        sitting.do(0, commands.SetPace(pace="live"))
    sitting.wait(clock.HOUR)
    sitting.start()
    sitting.wait(299)
    for pace, control in clock.TIME_CONTROLS.items():
        monkeypatch.setitem(clock.TIME_CONTROLS, pace, replace(control, turn=9, idle_lobby=9))

    *_, replayed = log.replay(sitting.entries)

    assert replayed == sitting.session
    assert not sitting.wait(0).overdue
    assert sitting.wait(1).overdue


def test_a_log_of_format_1_replays_under_the_rules_of_its_day():
    sitting = Sitting("geisterwaeldchen", 3)
    began = sitting.now
    sitting.start()
    opening = sitting.entries[-1].model_dump(mode="json") | {"format": 1}
    opening["snapshot"]["format"] = 1
    del opening["snapshot"]["time_control"]
    old = [
        (900, None, {"type": "tick", "awake_since": began + 899}),
        (901, 0, {"type": "vote_abort"}),
        (902, 1, {"type": "vote_abort"}),
        (903, 2, {"type": "resign"}),
        (1200, None, {"type": "tick", "awake_since": began + 899}),
        (1500, None, {"type": "vacate"}),
    ]
    later = [{"format": 1, "at": began + at, "by": by, "commands": [one]} for at, by, one in old]

    _, afresh, _, _, resigned, overdue, closed = log.replay(
        map(log.Entry.model_validate, [opening, *later])
    )

    assert (afresh.overdue, clock.deadline(afresh)) == (False, began + 1200)
    assert resigned.ended_at is None
    assert overdue.overdue
    assert (closed.closure, closed.outcome) == ("taken_over", None)
