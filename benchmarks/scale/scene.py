"""The real bot on the large database, with one case's open games and the bystander's."""

import sqlite3
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, closing
from pathlib import Path
from typing import NamedTuple

from benchmarks.load import gauges
from benchmarks.load.population import LOCALE, Delivered, GameIds, in_play
from benchmarks.load.prefilling import insert, seat
from benchmarks.load.stage import Stage, staged
from benchmarks.scale import bystander, history
from benchmarks.scale.bystander import Bystander
from engine.database.connection import Database
from engine.database.url import normalise_url
from engine.session.clock import DAY
from engine.store.rows import row_of
from engine.store.uptime import Stretch
from fake_discord import BotProcess, Channel, Interaction, User
from fake_discord.process import RUN_THE_BOT


class Scene(NamedTuple):
    stage: Stage
    process: BotProcess
    database: Database
    bystander: Bystander
    regular: User
    channel: Channel
    """Of the large server. No game is open there."""

    def slash(self, command: str, **options: str | int) -> Interaction:
        return self.stage.slash(self.regular, self.channel, command, **options)


def own_games(count: int) -> list[GameIds]:
    """For a case. The bystander has the ones before them."""
    return [GameIds(bystander.GAMES + number) for number in range(count)]


@asynccontextmanager
async def scene(
    file: Path,
    games: Sequence[Delivered] = (),
    *,
    down_for: float = 0,
    command: Sequence[str] = RUN_THE_BOT,
    before_start: Callable[[Stage], None] | None = None,
) -> AsyncIterator[Scene]:
    """`games` are those of `own_games`. The bot is connected and warm."""
    playing = [in_play(GameIds(number)) for number in range(bystander.GAMES)]
    everyone = [*playing, *games]
    _replace_open_games(file, everyone, down_for)
    database = Database(normalise_url(f"sqlite:///{file}"))
    try:
        async with staged(everyone, len(everyone)) as stage:
            server = stage.world.add_guild(id=history.SERVER_ID)
            channel = stage.world.add_channel(server, id=history.CHANNEL_IDS[0])
            regular = stage.world.add_user("regular", id=history.REGULAR_ID)
            if before_start:
                before_start(stage)
            # The day's backup would count as the CPU time of whichever case comes first.
            url, env = str(database.url), {"BACKUP_DAYS": "0"}
            async with BotProcess(stage, database_url=url, command=command, env=env) as bot:
                others = Bystander(stage, database, playing)
                await others.warm_up()
                yield Scene(stage, bot, database, others, regular, channel)
                gauges.require_clean(stage, bot)
    finally:
        await database.dispose()


def _replace_open_games(file: Path, games: Sequence[Delivered], down_for: float) -> None:
    """Drops what an earlier case has left, so that all cases can share one file."""
    with closing(sqlite3.connect(file)) as db, db:
        db.execute("PRAGMA foreign_keys=ON")
        for table in ("tournaments", "games", "people", "servers"):
            db.execute(f"DELETE FROM {table} WHERE id >= ?", [history.NEWER_THAN_HISTORY])
        db.execute("DELETE FROM uptime")
        until = time.time() - down_for
        insert(db, "uptime", [Stretch(shard=0, since=until - 7 * DAY, until=until)._asdict()])
        server_ids = {one.game.server_id for one in games}
        insert(db, "servers", [{"id": one, "locale": LOCALE} for one in server_ids])
        insert(db, "games", [row_of(one.table) for one in games])
        seat(db, {one.game.id: one.table.people for one in games})
