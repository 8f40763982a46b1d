"""What follows from a result. It runs in the transaction that ends the game, so exactly once."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import permutations

from sqlalchemy.ext.asyncio import AsyncConnection

from engine.results import Rating, RatingChange, Result
from engine.store import records
from engine.store.table import Table


async def record(db: AsyncConnection, table: Table) -> Table:
    session = table.session
    assert session.outcome
    # Rows are locked in the order of ids, so that two games cannot wait for each other.
    results = {
        person.id: Result.of(session.outcome, session.seat(number))
        for number, person in sorted(table.people.items(), key=lambda seated: seated[1].id)
    }
    server_id = table.server.id if table.server else records.IN_DMS
    rated = table.server is not None and all(player.is_member for player in session.players)
    await records.note_results(db, table.id, results, rated=rated)
    if not rated:
        levels = [one.computer for one in session.players if one.computer]
        for user_id, result in results.items():
            key = server_id, session.game, user_id
            await records.count_unrated(db, *key, result)
            if levels and max(session.rules.seats) == 2:
                await records.count_against_computer(db, *key, levels[0], result)
        return table
    changes = await _rate(db, server_id, session.game, results)
    for user_id, change in changes.items():
        await records.note_change(db, table.id, user_id, change)
    return replace(table, ratings={n: changes[one.id] for n, one in table.people.items()})


async def _rate(
    db: AsyncConnection, server_id: int, game: str, results: Mapping[int, Result]
) -> dict[int, RatingChange]:
    before = [await records.count_rated(db, server_id, game, *one) for one in results.items()]
    after, changes = _ratings(before, list(results.values())), {}
    for user_id, old, new in zip(results, before, after, strict=True):
        await records.set_rating(db, server_id, game, user_id, new)
        changes[user_id] = RatingChange(old.points, new.points)
    for user_id, rival_id in permutations(results, 2):
        result = results[user_id].against(results[rival_id])
        await records.count_meeting(db, server_id, game, user_id, rival_id, result)
    return changes


def _ratings(before: Sequence[Rating], results: Sequence[Result]) -> Sequence[Rating]:
    from openskill.models import PlackettLuce  # Slow to import, and not needed to start.

    if len(before) < 2:  # The others have asked to be forgotten.
        return before
    model = PlackettLuce(*Rating())
    teams = [[model.rating(*rating)] for rating in before]
    ranks = [float(result is Result.LOSS) for result in results]
    return [Rating(new.mu, new.sigma) for (new,) in model.rate(teams, ranks=ranks)]
