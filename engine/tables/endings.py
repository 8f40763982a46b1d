"""What follows from a result. It runs in the transaction that ends the game, so exactly once."""

from collections.abc import Mapping, Sequence
from itertools import permutations

from sqlalchemy.ext.asyncio import AsyncConnection

from engine.results import Rating, Result
from engine.store import records
from engine.store.table import Table


async def record(db: AsyncConnection, table: Table) -> None:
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
    if rated:
        await _rate(db, server_id, session.game, results)
    else:
        for user_id, result in results.items():
            await records.count_unrated(db, server_id, session.game, user_id, result)


async def _rate(
    db: AsyncConnection, server_id: int, game: str, results: Mapping[int, Result]
) -> None:
    before = [await records.count_rated(db, server_id, game, *one) for one in results.items()]
    for user_id, rating in zip(results, _ratings(before, list(results.values())), strict=True):
        await records.set_rating(db, server_id, game, user_id, rating)
    for user_id, rival_id in permutations(results, 2):
        result = results[user_id].against(results[rival_id])
        await records.count_meeting(db, server_id, game, user_id, rival_id, result)


def _ratings(before: Sequence[Rating], results: Sequence[Result]) -> Sequence[Rating]:
    from openskill.models import PlackettLuce  # Slow to import, and not needed to start.

    if len(before) < 2:  # The others have asked to be forgotten.
        return before
    model = PlackettLuce(*Rating())
    teams = [[model.rating(*rating)] for rating in before]
    ranks = [float(result is Result.LOSS) for result in results]
    return [Rating(new.mu, new.sigma) for (new,) in model.rate(teams, ranks=ranks)]
