"""What follows from a game's end: totals, ratings and its tournament's score."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from sqlalchemy.ext.asyncio import AsyncConnection

from engine import elo
from engine.computer.level import Level
from engine.games.game import TIME
from engine.notices import NoticeKind
from engine.results import RatingChange, Result, Unrated, rate
from engine.session.commands import Closure
from engine.session.state import TURNS_TO_BE_RATED, Session
from engine.store import computer_games, due, ladders, records, totals, tournaments
from engine.store.table import Table, TournamentGame
from engine.store.totals import PlayerKey
from engine.tables import notices
from engine.tournament import rounds
from engine.tournament.state import PairingResult, Tournament

MOST_RATED_A_DAY = 5
"""Any two people can have so many rated games a day, outside tournaments."""

_Scoring = Callable[[Tournament, int, int], Tournament]


async def record(db: AsyncConnection, table: Table, now: float) -> Table:
    """Counts a game's result. It runs in the transaction that ends the game, so exactly once."""
    if table.session.outcome:
        table = await _count(db, table, now)
    if game := table.tournament:
        await _report(db, game, partial(_scored, table.session), now)
    return table


async def void(db: AsyncConnection, table: Table, now: float) -> None:
    """Takes a server's result back. The ratings stay as they are until the recount."""
    await _uncount(db, table)
    await due.correct(db, table.id, now)
    await notices.tell(db, table, NoticeKind.GAME_VOIDED, table.people, now)
    if table.tournament:
        await _report(db, table.tournament, rounds.void, now)


def could_be_rated(table: Table) -> bool:
    return table.server is not None and all(player.is_member for player in table.session.players)


def why_unrated(table: Table) -> Unrated | None:
    """Tells why a result was not rated. Returns None if it was, or never could have been."""
    if table.rated or table.voided or not (table.session.outcome and could_be_rated(table)):
        return None
    return _unrated_because(table.session) or Unrated.TOO_OFTEN


def _unrated_because(session: Session) -> Unrated | None:
    if not session.table_options.rated:
        return Unrated.CASUAL
    short = any(player.turns_taken < TURNS_TO_BE_RATED for player in session.players)
    return Unrated.TOO_SHORT if short else None


async def _count(db: AsyncConnection, table: Table, now: float) -> Table:
    session = table.session
    assert session.outcome
    # Rows are locked in the order of ids, so that two games cannot wait for each other.
    results = {
        person.id: Result.of(session.outcome, session.seat(number))
        for number, person in sorted(table.people.items(), key=lambda seated: seated[1].id)
    }
    key = table.server.id if table.server else records.IN_DMS, session.game
    if could_be_rated(table) and not _unrated_because(session):
        ladder = await ladders.lock(db, *key)
        met = 0 if table.tournament else await totals.meetings_today(db, *key, results, now)
        if met < MOST_RATED_A_DAY:
            return await _rate(db, table, ladder, results, now)
    await totals.note_results(db, table.id, results, rated=False)
    await totals.count_unrated(db, _keyed(*key, results), _level_faced(session))
    if (level := _level_faced(session)) and session.table_options.rated:
        return await _rate_against_computer(db, table, level, results, now)
    return table


async def _rate_against_computer(
    db: AsyncConnection, table: Table, level: Level, results: Mapping[int, Result], now: float
) -> Table:
    """Counts a game for the member's rating against the computer.

    The rating draws on the member's DM, so only a table there tells of its change.
    """
    changes = {}
    for number, person in table.people.items():
        await computer_games.add(db, person.id, table.id, level, results[person.id], now)
        if table.server is None:
            course = await computer_games.ratings(db, person.id)
            before = course[-2].rating if len(course) > 1 else elo.START
            changes[number] = RatingChange(before, course[-1].rating)
            await totals.note_change(db, table.id, person.id, changes[number])
    return replace(table, ratings=changes)


async def _rate(
    db: AsyncConnection,
    table: Table,
    ladder: ladders.Ladder,
    results: Mapping[int, Result],
    now: float,
) -> Table:
    key = ladder.server_id, ladder.game
    await totals.note_results(db, table.id, results, rated=True)
    keyed = _keyed(*key, results)
    before = [await totals.count_rated(db, *one) for one in keyed.items()]
    changes, inputs = {}, {}
    for user_id, old, new in zip(results, before, rate(before, [*results.values()]), strict=True):
        number = table.number_of(user_id)
        assert number is not None
        changes[number] = RatingChange(old.points, new.points)
        inputs[number] = old, results[user_id]
        await totals.set_rating(db, PlayerKey(*key, user_id), new, now)
        await totals.note_change(db, table.id, user_id, changes[number])
    await ladders.append(db, ladder, table.id, ladders.RatingInputs(players=inputs), now)
    await totals.count_meetings(db, keyed)
    if not table.tournament:
        await totals.count_for_today(db, *key, results, now)
    return replace(table, rated=True, ratings=changes)


async def _uncount(db: AsyncConnection, table: Table) -> None:
    assert table.server
    key = table.server.id, table.session.game
    results = _keyed(*key, await totals.results_of(db, table.id))
    await totals.strike_out(db, table.id)
    if table.rated:
        await ladders.remove(db, await ladders.lock(db, *key), table.id)
        await totals.count_meetings(db, results, undo=True)
        if not table.tournament and (ended_at := table.session.ended_at):
            await totals.uncount_for_day(db, *key, [one.user_id for one in results], ended_at)
    else:
        await totals.count_unrated(db, results, _level_faced(table.session), undo=True)
        await computer_games.remove(db, table.id)


def _keyed(server_id: int, game: str, results: Mapping[int, Result]) -> dict[PlayerKey, Result]:
    return {PlayerKey(server_id, game, user_id): result for user_id, result in results.items()}


def _level_faced(session: Session) -> Level | None:
    """Returns the computer's level, but only in a game that is always one against one."""
    levels = (player.computer for player in session.players if player.computer)
    return next(levels, None) if max(session.rules.seats) == 2 else None


async def _report(db: AsyncConnection, game: TournamentGame, scored: _Scoring, now: float) -> None:
    """Changes a game's result in its tournament, unless that is gone or unreadable."""
    event = await tournaments.lock(db, game.tournament_id, now)
    if event is None or game.round > len(event.state.rounds):  # An unreadable one has no rounds.
        return
    state = scored(event.state, game.round, game.board)
    await tournaments.save(db, event, replace(event, state=state), now)


def _scored(session: Session, tournament: Tournament, round_number: int, board: int) -> Tournament:
    first, second, _ = tournament.rounds[round_number - 1].pairings[board - 1]
    withdrawn = [number not in tournament.active for number in (first, second)]
    return rounds.record(tournament, round_number, board, _score(session, withdrawn))


def _score(session: Session, withdrawn: Sequence[bool]) -> PairingResult:
    """Turns a game's end into its pairing's result. `withdrawn` is by seat.

    Whoever loses in the set-up, on time or after withdrawing, counts as absent.
    """
    outcome = session.outcome
    if outcome is None:
        return (
            PairingResult.BOTH_ABSENT if session.closure is Closure.NO_SHOW else PairingResult.VOID
        )
    if outcome.drawn:
        return PairingResult.DRAW
    loser = 1 if 0 in outcome.winners else 0
    if session.turn.number == 0 and (outcome.ending == TIME or withdrawn[loser]):
        return PairingResult.SECOND_ABSENT if 0 in outcome.winners else PairingResult.FIRST_ABSENT
    return PairingResult.FIRST_WON if 0 in outcome.winners else PairingResult.SECOND_WON
