"""What time does to a tournament that has not begun: it reminds, starts, or lets it lapse."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from datetime import UTC
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from engine.games import DEFAULT_GAME
from engine.games.chance import Chance
from engine.refusal import Refusal
from engine.session.clock import DAY
from engine.store import people, tournaments
from engine.store.tournaments import Event
from engine.tables.transactions import Transactions
from engine.tournament import entry, schedule
from engine.tournament.state import TournamentEnding

LAPSES_AFTER = 30 * DAY
"""A tournament that nobody starts lapses so long after its planned start, or else its creation."""

Amendment = Callable[[AsyncConnection, Event], Awaitable[Event]]
"""Gives a locked tournament as it is to be stored, or raises `Refusal`."""


class Timer(NamedTuple):
    at: float
    change: Amendment


async def begin(db: AsyncConnection, event: Event, chance: Chance) -> Event:
    """Starts a tournament, with its entrants seeded by rating and by lot among equals."""
    points = await tournaments.ratings_of(db, event, DEFAULT_GAME)
    seeding = sorted(event.state.active, key=lambda n: (-points.get(n, 0), chance.randrange(2**32)))
    return replace(event, state=entry.start(event.state, seeding))


async def cancel(_db: AsyncConnection, event: Event) -> Event:
    return replace(event, state=entry.cancel(event.state))


class Starter:
    def __init__(self, transactions: Transactions) -> None:
        self._credits, self._chance = transactions.credits, transactions.chance
        self._now = transactions.now

    async def timer(self, db: AsyncConnection, event: Event) -> Timer:
        """Gives the next thing that will happen to a tournament that is taking entries."""
        if event.check_in_began is not None:
            return await self._end_of_check_in(db, event, event.check_in_began)
        start, server_id = event.state.start, event.server.id
        since = start.planned if start else event.created_at
        lapses_at = since + LAPSES_AFTER + await self._credits.in_server(db, server_id, since, 0)
        if start is None or not start.is_automatic or start.at >= lapses_at:
            return Timer(lapses_at, cancel)
        if not start.reminded and self._now() < start.at:
            return Timer(start.at - schedule.REMINDER, _remind)
        return Timer(start.at, self._start)

    async def _end_of_check_in(self, db: AsyncConnection, event: Event, began: float) -> Timer:
        now = self._now()
        if event.state.starts_at and now > began + schedule.CHECK_IN + schedule.LONGEST_DELAY:
            return Timer(now, self._postpone)
        if all(entrant.checked_in for entrant in event.state.entrants):
            return Timer(now, self._begin)
        lost = await self._credits.in_server(db, event.server.id, began, event.outbox.shown_at)
        return Timer(began + schedule.CHECK_IN + lost, self._begin)

    async def _start(self, db: AsyncConnection, event: Event) -> Event:
        """Does at the planned time what the organiser's Start would."""
        tournament, now = event.state, self._now()
        assert tournament.starts_at
        if tournament.needs_check_in and now > tournament.starts_at + schedule.LONGEST_DELAY:
            return await self._postpone(db, event)
        if len(tournament.entrants) < entry.FEWEST_ENTRANTS:
            return replace(event, state=schedule.leave_to_organiser(tournament))
        if tournament.needs_check_in:
            return replace(event, check_in_began=now)
        return await self._begin(db, event)

    async def _postpone(self, db: AsyncConnection, event: Event) -> Event:
        """Moves the start to a later day.

        A check-in long after its time would drop all who have given up waiting.
        """
        user_id = await tournaments.organiser_of(db, event)
        organiser = await people.person(db, user_id, None) if user_id else None
        postponed = schedule.postpone(
            event.state, self._now(), organiser.zone if organiser else UTC
        )
        return replace(event, state=postponed, check_in_began=None)

    async def _begin(self, db: AsyncConnection, event: Event) -> Event:
        """Starts a tournament, with the default number of rounds if too few are there for the plan.

        It ends instead if they are too few for any.
        """
        for planned in (event.state.planned_rounds, None):
            with suppress(Refusal):
                asked = replace(event, state=replace(event.state, planned_rounds=planned))
                return await begin(db, asked, self._chance)
        return replace(event, state=replace(event.state, ending=TournamentEnding.TOO_FEW_LEFT))


async def _remind(_db: AsyncConnection, event: Event) -> Event:
    return replace(event, state=schedule.remind(event.state))
