"""Runs tournaments: starts them, pairs each round, and opens its tables.

Every step is one transaction that follows from what is stored, so any process may take the next,
and a crash loses none and repeats none.
"""

from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from sqlalchemy.ext.asyncio import AsyncConnection

from engine.club.starting import Amendment, Starter, Timer
from engine.computer.pool import Pool
from engine.games import DEFAULT_GAME
from engine.refusal import Reason, Refusal
from engine.session import clock, commands, lobby
from engine.store import sessions, tournaments
from engine.store.table import Table, TournamentGame
from engine.store.tournaments import Event
from engine.tables import seating
from engine.tables.transactions import Transactions
from engine.tournament import rounds, schedule
from engine.tournament.state import (
    Pairing,
    PairingResult,
    System,
    Tournament,
    TournamentPhase,
)

_CHECK_INTERVAL = clock.HOUR
"""How often a running tournament is checked for unreadable tables and for outages."""
_MOST_DUE = 100
"""One sweep takes up at most so many tournaments."""
_NOTABLE_DELAY = clock.MINUTE
"""A round that is put off by less keeps its time on the card."""


class Director:
    def __init__(self, transactions: Transactions, pool: Pool) -> None:
        self._transactions, self._pool = transactions, pool
        self._database, self._now = transactions.database, transactions.now
        self._starter = Starter(transactions)

    async def due(self) -> list[int]:
        """Lists the tournaments whose next step or card is due."""
        async with self._database.read() as db:
            return await tournaments.ids(db, tournaments.due_by(self._now()), most=_MOST_DUE)

    async def size(self, tournament_id: int) -> int:
        """Counts a tournament's entrants."""
        event = await self._database.query(tournaments.load, tournament_id)
        return len(event.state.entrants) if event else 0

    async def close_unreadable(self, tournament_id: int) -> None:
        """Closes a tournament's unreadable tables, which would never end. Their games are void."""
        async with self._database.read() as db:
            unreadable = await sessions.unreadable_ids(db, tournaments.games_of(tournament_id))
        for table_id in unreadable:
            await self._transactions.close_unreadable(table_id)

    async def advance(self, tournament_id: int) -> AsyncIterator[int | None]:
        """Takes all due steps, and after each yields the table that it opened, if any."""
        while True:
            async with self._database.read() as db:
                if (event := await tournaments.load(db, tournament_id)) is None:
                    return
                waiting = await self._boards_without_table(db, event)
                deserted = await _deserted(db, event)
                timer = await self._timer(db, event)
            if timer and timer.at <= self._now():
                await self._change(event, timer.change)
                yield None
            elif event.state.between_rounds and not timer:
                await self._pair(event)
                yield None
            elif deserted:
                with suppress(Refusal):
                    await self._transactions.commit(partial(self._forfeit, event=event))
                yield None
            elif waiting:
                yield await self._open_or_settle(event, waiting[0])
            else:
                check_at = None if event.state.ending else self._now() + _CHECK_INTERVAL
                wake_at = timer.at if timer else check_at
                await self._database.commit(tournaments.set_timer, event, wake_at, self._now())
                return

    async def _boards_without_table(self, db: AsyncConnection, event: Event) -> list[int]:
        """Lists the round's boards that have neither a result nor an open table."""
        if event.state.phase is not TournamentPhase.RUNNING or not event.state.rounds:
            return []
        opened, pending = await tournaments.tables_of(db, event), event.state.rounds[-1].pending
        return sorted(pending.keys() - {board for board, one in opened.items() if not one.over})

    async def _timer(self, db: AsyncConnection, event: Event) -> Timer | None:
        """Gives what a tournament does next by the clock, if anything."""
        if event.state.phase is TournamentPhase.ENTRY:
            return await self._starter.timer(db, event)
        if schedule.round_ends_by(event.state, event.pace):
            return await self._extension(db, event)
        if (wait := schedule.wait_for_next_round(event.state, event.pace)) is None:
            return None
        lost = await self._transactions.credits.in_server(db, event.server.id, wait.since, 0)
        if wait.until + lost <= self._now():
            return None
        is_notable = lost >= event.state.times.delay + _NOTABLE_DELAY
        return Timer(self._now() if is_notable else wait.until + lost, partial(_delay, lost))

    async def _extension(self, db: AsyncConnection, event: Event) -> Timer | None:
        """Moves a daily round's last day at once, if an outage has stopped its games' clocks."""
        times = event.state.times
        assert times.began is not None
        lost = await self._transactions.credits.in_server(db, event.server.id, times.began, 0)
        is_notable = lost >= times.extension + _NOTABLE_DELAY
        return Timer(self._now(), partial(_extend, lost)) if is_notable else None

    async def _change(self, seen: Event, change: Amendment) -> None:
        """Makes a change, unless another has come first."""
        async with self._database.write() as db:
            event = await tournaments.lock(db, seen.id, self._now())
            if event and (event.state, event.check_in_began) == (seen.state, seen.check_in_began):
                await tournaments.save(db, event, await change(db, event), self._now())

    async def _pair(self, seen: Event) -> None:
        if seen.state.system is System.SWISS:
            paired = await self._pool.compute(partial(rounds.next_round, seen.state))
        else:  # A round robin follows a fixed schedule, and needs no search.
            paired = rounds.next_round(seen.state)
        async with self._database.write() as db:
            event = await tournaments.lock(db, seen.id, self._now())
            if event and event.state == seen.state:
                await tournaments.save(db, event, replace(event, state=paired), self._now())

    async def _open_or_settle(self, seen: Event, board: int) -> int | None:
        """Opens the pairing's table, or gives it the result that it has without one."""
        game = TournamentGame(seen.id, len(seen.state.rounds), board)
        with suppress(Refusal):
            return (await self._transactions.commit(partial(self._open, game=game))).id
        await self._settle_unplayed(game)
        return None

    async def _settle_unplayed(self, game: TournamentGame) -> None:
        """Records a forfeit, or voids a game that has ended without being scored."""
        async with self._database.write() as db:
            event = await tournaments.lock(db, game.tournament_id, self._now())
            if event is None or (pairing := _pending(event.state, game)) is None:
                return
            opened = (await tournaments.tables_of(db, event)).get(game.board)
            if opened:
                result = PairingResult.VOID if opened.over else None
            else:
                present = (await tournaments.people_of(db, event)).keys() & event.state.active
                result = pairing.forfeit(present)
            if result:
                scored = rounds.record(event.state, game.round, game.board, result)
                await tournaments.save(db, event, replace(event, state=scored), self._now())

    async def _forfeit(self, db: AsyncConnection, event: Event) -> Table:
        """Resigns a game for an entrant who has withdrawn without setting it up."""
        if (deserted := await _deserted(db, event)) is None:
            raise Refusal(Reason.REPEATED)
        table, number = deserted
        return await self._transactions.apply(db, table, [commands.Resign()], number)

    async def _open(self, db: AsyncConnection, game: TournamentGame) -> Table:
        now = self._now()
        event = await tournaments.lock(db, game.tournament_id, now)
        pairing = _pending(event.state, game) if event else None
        if event is None or pairing is None or game.board in await tournaments.tables_of(db, event):
            raise Refusal(Reason.REPEATED)
        people = await tournaments.people_of(db, event)
        if pairing.forfeit(people.keys() & event.state.active):
            raise Refusal(Reason.NOT_ENTERED)
        session = replace(
            lobby.new(DEFAULT_GAME, event.pace, now),
            options=event.state.terms.game_options,
            time_control=event.state.terms.time_control(event.pace),
            first=0,
        )
        seated = {0: people[pairing.first], 1: people[pairing.second]}
        table = Table(
            0, event.venue, event.server, session, {}, tournament=game, tournament_name=event.name
        )
        table = await seating.open_table(db, table, under=event.venue.id)
        await tournaments.add_game(db, game, table.id)
        for number, person in seated.items():
            await sessions.add_player(db, table.id, number, person.id)
            table = await self._transactions.apply(db, table, [commands.Join()], number)
        return await self._transactions.apply(
            db, replace(table, people=seated), [commands.Start()], 0
        )


async def _delay(seconds: float, _db: AsyncConnection, event: Event) -> Event:
    times = replace(event.state.times, delay=seconds)
    return replace(event, state=replace(event.state, times=times))


async def _extend(seconds: float, _db: AsyncConnection, event: Event) -> Event:
    times = replace(event.state.times, extension=seconds)
    return replace(event, state=replace(event.state, times=times))


async def _deserted(db: AsyncConnection, event: Event) -> tuple[Table, int] | None:
    """Finds a table whose set-up waits for a withdrawn entrant, and their player number there."""
    if event.state.phase is not TournamentPhase.RUNNING or not event.state.rounds:
        return None
    active = set(event.state.active)
    boards = {n: one for n, one in event.state.rounds[-1].pending.items() if one.forfeit(active)}
    if not boards:
        return None
    opened = await tournaments.tables_of(db, event)
    pairings = {opened[n].table_id: one for n, one in boards.items() if n in opened}
    for table in await sessions.load_where(db, sessions.IS_OPEN, sessions.among(pairings)):
        for number in table.session.awaited if table.session.turn.number == 0 else ():
            if pairings[table.id][number] not in active:
                return table, number
    return None


def _pending(tournament: Tournament, game: TournamentGame) -> Pairing | None:
    if tournament.phase is not TournamentPhase.RUNNING or len(tournament.rounds) != game.round:
        return None
    return tournament.rounds[-1].pending.get(game.board)
