"""Compares a stored tournament with its record: every round, game, thread and result once."""

from collections import Counter
from collections.abc import Iterator

from sqlalchemy.ext.asyncio import AsyncConnection

from benchmarks.soak import boards
from benchmarks.soak.record import NO_RESULT, Record, game_of, is_notice
from benchmarks.soak.tournament_record import Board, TournamentRecord, is_anchor, is_card
from bot.locales import translator
from bot.screens.tournament import card
from engine.club.tournament_view import view_of
from engine.store import records, sessions, tournaments
from engine.store.tournaments import Event
from engine.tournament.state import Pairing, PairingResult, TournamentEnding, TournamentPhase
from engine.venue import Channel
from fake_discord import User

_ENGLISH = translator(None, "en-US")


async def load(db: AsyncConnection, record: TournamentRecord) -> Event | None:
    """By its channel, since its card may never have been shown."""
    ids = await tournaments.ids(db, tournaments.at(record.channel.id))
    return await tournaments.load(db, ids[0]) if ids else None


async def add_games_without_threads(db: AsyncConnection, record: TournamentRecord) -> None:
    """A forfeit can end a game before it has a thread, and then perhaps no board shows that."""
    for table in await sessions.load_where(db, tournaments.games_of(record.id or 0)):
        session, users = table.session, {table.number_of(one.id): one for one in record.users}
        if isinstance(table.venue, Channel) and table.venue.pending and session.ended_at:
            assert table.tournament
            game, record.boards[table.id] = record.game(table.id), table.tournament[1:]
            game.users = [users[player.number] for player in session.players]
            winners = session.outcome.winners if session.outcome else ()
            game.result = next((f"{game.users[seat].name} wins" for seat in winners), NO_RESULT)


async def stale(db: AsyncConnection, record: TournamentRecord, event: Event) -> list[str]:
    messages, view = record.channel.history(), await view_of(db, event)
    cards = list(filter(is_card, messages))
    problems = list(boards.compare("the channel", cards, card.card(view, _ENGLISH)))
    calls = [one for one in messages if not (is_card(one) or is_anchor(one) or is_notice(one))]
    if len(calls) != len(card.calls_to_check_in(view, _ENGLISH)):
        problems.append(f"it has {len(calls)} messages beside its card and anchors")
    return _named(record, problems)


async def stuck(db: AsyncConnection, record: TournamentRecord, event: Event) -> list[str]:
    """Left alone, a tournament waits only for people."""
    tournament, problems = event.state, []
    if tournament.between_rounds:
        problems.append("the next round is not paired")
    elif tournament.phase is TournamentPhase.RUNNING:
        opened = await tournaments.tables_of(db, event)
        for board in tournament.rounds[-1].pending:
            if board not in opened or opened[board].over or opened[board].channel_id < 0:
                problems.append(f"board {board} has no running game in a thread")
    elif tournament.phase is TournamentPhase.ENTRY and event.check_in_began:
        problems.append("the check-in does not end")
    return _named(record, problems)


async def lost(db: AsyncConnection, record: TournamentRecord) -> list[str]:
    if (event := await load(db, record)) is None:
        return _named(record, ["it is missing"] if record.card else [])
    people, stored = await tournaments.people_of(db, event), _pairings(event)
    missed = set(await missed_check_in(db, record))
    entered = {person.id for person in people.values()} | {user.id for user in missed}
    problems = [f"the entry of {one.name}" for one in record.entered if one.id not in entered]
    problems += (f"the check-in of {one.name}" for one in record.checked_in & missed)
    for game_id, board in record.boards.items():
        game, pairing = record.games[game_id], stored.get(board)
        if game.result and (pairing is None or pairing.result not in _results_shown(game)):
            problems.append(f"the result of {_told(board)}")
    is_whole = len(event.state.active) == len(record.users) and event.state.started
    if is_whole and event.state.ending not in (None, TournamentEnding.COMPLETED):
        problems.append(f"its last rounds, as it ended with {event.state.ending}")
    missing = await _miscounted(db, record, event)
    problems += (f"a result in the totals of {name}" for name in missing if missing[name] < 0)
    return _named(record, problems)


async def doubled(db: AsyncConnection, record: TournamentRecord) -> list[str]:
    if (event := await load(db, record)) is None:
        return []
    people = await tournaments.people_of(db, event)
    user_ids = {number: person.id for number, person in people.items()}
    problems = [*_paired_twice(record, event, user_ids), *_opened_twice(record)]
    told = {board for game_id, board in record.boards.items() if record.games[game_id].result}
    for board, pairing in _pairings(event).items():
        is_forfeit = pairing.absent and board not in record.boards.values()
        if pairing.result and board not in told and not is_forfeit:
            problems.append(f"{_told(board)} has a result that nobody was shown")
    extra = await _miscounted(db, record, event)
    problems += (f"a result is twice in the totals of {name}" for name in extra if extra[name] > 0)
    return _named(record, problems)


async def missed_check_in(db: AsyncConnection, record: TournamentRecord) -> list[User]:
    event = await load(db, record)
    if event is None or event.check_in_began is None or event.state.phase is TournamentPhase.ENTRY:
        return []
    people = await tournaments.people_of(db, event)
    present = {people[one.number].id for one in event.state.entrants if one.checked_in}
    return [user for user in record.entered if user.id not in present]


def _results_shown(game: Record) -> set[PairingResult]:
    assert game.result
    if game.result == NO_RESULT:
        return {PairingResult.BOTH_ABSENT}
    if game.users[0].name in game.result:
        return {PairingResult.FIRST_WON, PairingResult.SECOND_ABSENT}
    return {PairingResult.SECOND_WON, PairingResult.FIRST_ABSENT}


def _paired_twice(
    record: TournamentRecord, event: Event, user_ids: dict[int, int]
) -> Iterator[str]:
    stored = {
        board: (user_ids[pairing.first], user_ids[pairing.second])
        for board, pairing in _pairings(event).items()
    }
    for board, pairs in record.pairings.items():
        if {tuple(user.id for user in pair) for pair in pairs} != {stored.get(board)}:
            yield f"{_told(board)} was paired twice"
    if len(set(map(frozenset, stored.values()))) < len(stored):
        yield "two players meet twice"


def _opened_twice(record: TournamentRecord) -> Iterator[str]:
    for board, games in Counter(record.boards.values()).items():
        if games > 1:
            yield f"{_told(board)} has {games} games"
    anchors = Counter(map(game_of, filter(is_anchor, record.channel.history())))
    yield from (f"game {game} has {count} anchors" for game, count in anchors.items() if count > 1)
    # A thread has the id of its anchor, also if its game ended before the bot could use it.
    in_use = {one.id for one in record.channel.history() if is_anchor(one)}
    yield from (
        f"a second thread, {one.name}" for one in record.channel.threads if one.id not in in_use
    )


async def _miscounted(
    db: AsyncConnection, record: TournamentRecord, event: Event
) -> dict[str, int]:
    """For each player, how many more games their totals hold than they were shown results."""
    found = {}
    for user in record.users:
        totals = await records.record(db, event.server.id, "geister", user.id, 0, event.created_at)
        counted = totals.unrated.total() + (
            totals.standing.results.total() if totals.standing else 0
        )
        results = (game.result for game in record.games.values() if user in game.users)
        shown = sum(result not in (None, NO_RESULT) for result in results)
        found[user.name] = counted - shown
    return found


def _pairings(event: Event) -> dict[Board, Pairing]:
    return {
        (number, board): pairing
        for number, paired in enumerate(event.state.rounds, 1)
        for board, pairing in enumerate(paired.pairings, 1)
    }


def _told(board: Board) -> str:
    return "round {}, board {}".format(*board)


def _named(record: TournamentRecord, problems: list[str]) -> list[str]:
    return [f"tournament {record.id}: {problem}" for problem in problems]
