"""The real bot on a prefilled database, warmed up and ready to be measured."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from benchmarks.load.players import Players
from benchmarks.load.population import Delivered
from benchmarks.load.prefilling import prefilled
from benchmarks.load.stage import staged
from engine.database.connection import Database
from fake_discord import BotProcess


@asynccontextmanager
async def warm_bot(
    playing: Sequence[Delivered], games: int, moves: int, others: Sequence[Delivered] = ()
) -> AsyncIterator[tuple[Players, BotProcess, Database]]:
    """People move in `playing` alone. After it and `others`, games at rest fill up to `games`."""
    everyone = [*playing, *others]
    async with (
        prefilled(everyone, games) as database,
        staged(everyone, games) as stage,
        BotProcess(stage, database_url=str(database.url)) as process,
    ):
        players = Players(stage, playing)
        await players.warm_up(moves)
        yield players, process, database
