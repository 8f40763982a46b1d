"""When a tournament starts, and when its rounds begin and end. The time is passed in."""

from dataclasses import replace
from datetime import datetime, timedelta, tzinfo
from typing import NamedTuple

from engine.games.game import Pace
from engine.refusal import Reason, Refusal
from engine.session.clock import DAY, MINUTE
from engine.tournament.state import PlannedStart, RoundTimes, Tournament, TournamentPhase

FURTHEST_DAYS = 90
REMINDER = 30 * MINUTE
"""How long before the start the entrants are reminded."""
CHECK_IN = 5 * MINUTE
"""How long the entrants of a live tournament have to check in."""
LONGEST_DELAY = 30 * MINUTE
"""Entrants are taken to wait this long for a live start that an outage holds up."""
TIME_TO_RETURN = DAY
"""How long after a missed set-up the next daily round waits for that entrant."""


class Wait(NamedTuple):
    since: float
    until: float


def plan(tournament: Tournament, time: float, now: float) -> Tournament:
    """Sets the time at which a tournament starts by itself."""
    if time <= now:
        raise Refusal(Reason.START_PAST, moment=time)
    if time > now + FURTHEST_DAYS * DAY:
        raise Refusal(Reason.START_TOO_FAR, moment=time, most=FURTHEST_DAYS)
    return replace(
        tournament, start=PlannedStart(planned=time, at=time, reminded=time <= now + REMINDER)
    )


def remind(tournament: Tournament) -> Tournament:
    assert tournament.start
    return replace(tournament, start=replace(tournament.start, reminded=True))


def postpone(tournament: Tournament, now: float, zone: tzinfo) -> Tournament:
    """Moves the start to the same time of day in `zone` on a later day. All check in anew."""
    assert tournament.start
    start = datetime.fromtimestamp(tournament.start.at, zone)
    while start.timestamp() < now + REMINDER:
        start += timedelta(days=1)
    return replace(
        tournament,
        start=replace(tournament.start, at=start.timestamp(), reminded=False),
        entrants=tuple(replace(one, checked_in=False) for one in tournament.entrants),
    )


def leave_to_organiser(tournament: Tournament) -> Tournament:
    """Keeps a tournament from starting by itself."""
    start = tournament.start
    return replace(tournament, start=start and replace(start, is_automatic=False))


def stamped(before: Tournament, after: Tournament, now: float) -> Tournament:
    """Notes the time of what a change has brought about: a new round, a no-show, a round's end."""
    times = after.times if len(after.rounds) == len(before.rounds) else RoundTimes(began=now)
    no_shows = {one.number: one.no_shows for one in before.entrants}
    missed = {
        one.number: now for one in after.entrants if one.no_shows > no_shows.get(one.number, 0)
    }
    times = replace(times, missed={**times.missed, **missed})
    if after.rounds and after.between_rounds and times.ended is None:
        times = replace(times, ended=now)
    return replace(after, times=times)


def wait_for_next_round(tournament: Tournament, pace: Pace) -> Wait | None:
    """Gives what keeps the next round from being paired: a break, or an entrant who may return."""
    times = tournament.times
    if not (tournament.between_rounds and tournament.rounds_left) or times.ended is None:
        return None
    awaited = [time for number, time in times.missed.items() if tournament.may_return(number)]
    if pace is Pace.DAILY:
        return Wait(max(awaited), max(awaited) + TIME_TO_RETURN) if awaited else None
    length = tournament.terms.break_minutes * MINUTE
    can_go_on = len(tournament.active) + len(awaited) > 1
    return Wait(times.ended, times.ended + length) if length and can_go_on else None


def next_round_at(tournament: Tournament, pace: Pace) -> float | None:
    wait, times = wait_for_next_round(tournament, pace), tournament.times
    return max(wait.until + times.delay, times.ended or 0) if wait else None


def round_ends_by(tournament: Tournament, pace: Pace) -> float | None:
    """Gives the end of a daily round in which every player uses all their time."""
    control, began = tournament.terms.time_control(pace), tournament.times.began
    is_running = tournament.phase is TournamentPhase.RUNNING and not tournament.between_rounds
    if pace is Pace.DAILY and is_running and control.total and began is not None:
        return began + control.turn + 2 * control.total + tournament.times.extension
    return None
