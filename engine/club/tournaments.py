"""What members and organisers can ask of tournaments. `Director` does all the rest."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from sqlalchemy import ColumnElement
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.club import starting
from engine.club.starting import Amendment
from engine.club.tournament_view import TournamentView, view_of
from engine.games.game import Pace
from engine.refusal import Reason, Refusal
from engine.store import notices, servers, sessions, tournaments
from engine.store.table import Table
from engine.store.tournaments import Event
from engine.tables import access, callers, seating
from engine.tables.access import Caller, Right
from engine.tables.transactions import Transactions
from engine.tournament import entry, schedule
from engine.tournament.state import System, TournamentPhase
from engine.tournament.terms import Terms, repeated
from engine.venue import Channel, server_of

LONGEST_NAME = 60


class Tournaments:
    def __init__(self, transactions: Transactions) -> None:
        self._database, self._now = transactions.database, transactions.now
        self._chance = transactions.chance
        self._watchers: list[Callable[[int], None]] = []
        transactions.listeners.append(self._notice)

    def watch(self, watcher: Callable[[int], None]) -> None:
        """Has `watcher` called with the id after each commit of this process that changes one."""
        self._watchers.append(watcher)

    async def create(
        self,
        caller: Caller,
        name: str,
        system: System,
        pace: Pace,
        terms: Terms,
        start: float | None = None,
    ) -> TournamentView:
        """Opens a tournament in the caller's channel. With `start`, it starts by itself."""
        venue, name, now = access.channel(caller, Right.ORGANISE), name.strip(), self._now()
        if not 0 < len(name) <= LONGEST_NAME or "\0" in name:
            raise Refusal(Reason.BAD_TOURNAMENT_NAME, most=LONGEST_NAME)
        tournament = entry.create(system, terms.rounds, needs_check_in=pace is Pace.LIVE)
        tournament = replace(tournament, terms=terms)
        if start is not None:
            tournament = schedule.plan(tournament, start, now)
        async with self._database.write() as db:
            server = await servers.keep(db, venue.server_id, caller.server_locale)
            seating.require_allowed(server, venue)
            if await tournaments.ids(db, tournaments.IS_OPEN, tournaments.at(venue.id)):
                raise Refusal(Reason.TOURNAMENT_OPEN)
            event = Event(
                await sessions.new_id(db, now), venue, server, name, pace, tournament, now
            )
            await tournaments.create(db, event)
            await tournaments.add_organiser(db, event, caller.user_id)
            view = await view_of(db, event)
        self.announce(event.id)
        return view

    async def repeat(self, caller: Caller, tournament_id: int) -> TournamentView:
        """Opens a tournament with the name and terms of an earlier one, and no time to start."""
        earlier = await self.view(caller, tournament_id)
        terms = repeated(earlier.terms, earlier.pace)
        return await self.create(caller, earlier.name, earlier.system, earlier.pace, terms)

    async def view(self, caller: Caller, tournament_id: int | None = None) -> TournamentView:
        """Returns a tournament's view. With no id, it takes the latest in the caller's channel."""
        async with self._database.read() as db:
            ids = [tournament_id] if tournament_id else await _latest_here(db, caller)
            event = await tournaments.load(db, ids[0]) if ids else None
            return await view_of(db, await _visible(db, event, caller))

    async def enter(self, caller: Caller, tournament_id: int) -> TournamentView:
        """Enters the caller in a tournament and, during a check-in, also checks them in."""

        async def change(db: AsyncConnection, event: Event) -> Event:
            await seating.require_not_banned(db, event.server.id, caller.user_id)
            number, tournament = await _number_for(db, event, caller.user_id), event.state
            checking_in = (
                event.check_in_began is not None and tournament.phase is TournamentPhase.ENTRY
            )
            if not (checking_in and number in tournament.active):
                tournament = entry.enter(tournament, number)
            if checking_in:
                tournament = entry.check_in(tournament, number)
            return replace(event, state=tournament)

        return await self._change(caller, tournament_id, change, stores_caller=True)

    async def withdraw(self, caller: Caller, tournament_id: int) -> TournamentView:
        return await self._change(caller, tournament_id, _withdrawing(caller.user_id))

    async def remove(self, caller: Caller, tournament_id: int, number: int) -> TournamentView:
        access.channel(caller, Right.ORGANISE)

        async def change(_db: AsyncConnection, event: Event) -> Event:
            return replace(event, state=entry.remove(event.state, number))

        return await self._change(caller, tournament_id, _by_organiser(caller, change))

    async def start(self, caller: Caller, tournament_id: int) -> TournamentView:
        """Starts a tournament or, at live pace, its check-in."""
        access.channel(caller, Right.ORGANISE)

        async def change(db: AsyncConnection, event: Event) -> Event:
            if not event.state.needs_check_in:
                return await starting.begin(db, event, self._chance)
            entry.start(replace(event.state, needs_check_in=False), ())  # Only for its refusals.
            if event.check_in_began is not None:
                raise Refusal(Reason.TOURNAMENT_STARTED)
            own = await tournaments.number_of(db, event, caller.user_id)
            tournament = event.state if own is None else entry.check_in(event.state, own)
            return replace(event, state=replace(tournament, start=None), check_in_began=self._now())

        return await self._change(caller, tournament_id, _by_organiser(caller, change))

    async def cancel(self, caller: Caller, tournament_id: int) -> TournamentView:
        """Cancels a tournament. Its running games go on, but no longer count for it."""
        access.channel(caller, Right.ORGANISE)
        return await self._change(caller, tournament_id, _by_organiser(caller, starting.cancel))

    async def withdraw_everywhere(self, user_id: int, *which: ColumnElement[bool]) -> None:
        await self._change_all(_withdrawing(user_id), tournaments.entered_by(user_id), *which)

    async def cancel_all(self, which: ColumnElement[bool]) -> None:
        await self._change_all(starting.cancel, which)

    async def redeliver(self, which: ColumnElement[bool]) -> None:
        """Has the cards of open tournaments written again, as for a server's new language."""
        for one in await self._database.query(tournaments.ids, tournaments.IS_OPEN, which):
            await self._database.commit(tournaments.touch, one, self._now())
            self.announce(one)

    def announce(self, tournament_id: int) -> None:
        for watcher in self._watchers:
            watcher(tournament_id)

    async def _change(
        self, caller: Caller, tournament_id: int, change: Amendment, *, stores_caller: bool = False
    ) -> TournamentView:
        async with self._database.write() as db:
            if stores_caller:  # First, since a game too locks a person before its tournament.
                await callers.keep(db, caller, server_of(caller.venue))
            locked = await tournaments.lock(db, tournament_id, self._now())
            event = await _visible(db, locked, caller)
            event = await tournaments.save(db, event, await change(db, event), self._now())
        self.announce(tournament_id)
        return await self._database.query(view_of, event)

    async def _change_all(self, change: Amendment, *which: ColumnElement[bool]) -> None:
        """Changes each matching open tournament. If one refuses, its card is still rewritten."""
        found = await self._database.query(tournaments.ids, tournaments.IS_OPEN, *which)
        for tournament_id in found:
            async with self._database.write() as db:
                if event := await tournaments.lock(db, tournament_id, self._now()):
                    with suppress(Refusal):
                        await tournaments.save(db, event, await change(db, event), self._now())
            self.announce(tournament_id)

    def _notice(self, _table_id: int, table: Table | None, _caller: Caller | None) -> None:
        """Announces a tournament when one of its games may have got its thread, or has ended."""
        if table and table.tournament:
            session = table.session
            if session.turn.number == 0 or session.ended_at is not None:
                self.announce(table.tournament.tournament_id)


async def _latest_here(db: AsyncConnection, caller: Caller) -> list[int]:
    venue = access.channel(caller)
    return await tournaments.ids(db, tournaments.at(venue.parent_id or venue.id), most=1)


async def _visible(db: AsyncConnection, event: Event | None, caller: Caller) -> Event:
    """Admits a caller in the tournament's channel and, in a DM, one who entered it."""
    venue, user_id = caller.venue, caller.user_id
    if event is None:
        raise Refusal(Reason.NO_TOURNAMENT)
    if isinstance(venue, Channel):
        may_see = event.venue.id in (venue.id, venue.parent_id)
    else:  # Someone who has missed the check-in is no longer among the entrants.
        has_entered = await tournaments.number_of(db, event, user_id) is not None
        may_see = has_entered or await notices.was_told_of(db, user_id, event.id)
    if not may_see:
        raise Refusal(Reason.NO_TOURNAMENT)
    return event


async def _number_for(db: AsyncConnection, event: Event, user_id: int) -> int:
    """Gives a member their one place: the same as before, even if they were forgotten since."""
    if (known := await tournaments.number_of(db, event, user_id)) is not None:
        return known
    former = await tournaments.release_place(db, event, user_id)
    number = event.state.next_number if former is None else former
    await tournaments.add_entrant(db, event, number, user_id)
    return number


def _by_organiser(caller: Caller, change: Amendment) -> Amendment:
    """Has a change refused unless the tournament is the caller's to run."""

    async def checked(db: AsyncConnection, event: Event) -> Event:
        is_own = await tournaments.organiser_of(db, event) == caller.user_id
        if not (is_own or Right.OVERSEE in caller.rights):
            raise Refusal(Reason.ANOTHERS_TOURNAMENT)
        return await change(db, event)

    return checked


def _withdrawing(user_id: int) -> Amendment:
    async def change(db: AsyncConnection, event: Event) -> Event:
        if (number := await tournaments.number_of(db, event, user_id)) is None:
            raise Refusal(Reason.NOT_ENTERED)
        return replace(event, state=entry.withdraw(event.state, number))

    return change
