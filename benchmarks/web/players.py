"""People who open their games with /web, and move there at a steady rate."""

import asyncio
import re
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from random import Random

from aiohttp import ClientSession, TCPConnector
from yarl import URL

from benchmarks.load.players import PATIENCE_SECONDS
from benchmarks.load.population import GameIds
from benchmarks.load.stage import Stage
from benchmarks.web.page import Page

Pair = tuple[Page, Page]
"""The two sides of one game."""


@asynccontextmanager
async def signed_in(stage: Stage, games: Sequence[GameIds]) -> AsyncIterator[list[Pair]]:
    """A page that is refused or closed ends the block with an error."""
    async with (
        ClientSession(connector=TCPConnector(limit=0)) as client,
        asyncio.TaskGroup() as jobs,
    ):
        listening = []

        async def open_page(game: GameIds, number: int) -> Page:
            page = await Page.opened(client, await _link(stage, game, number))
            listening.append(jobs.create_task(page.listen()))
            async with asyncio.timeout(PATIENCE_SECONDS):
                await page.reached(0)
            return page

        yield [await asyncio.gather(open_page(game, 0), open_page(game, 1)) for game in games]
        for job in listening:
            job.cancel()


async def play(pairs: Sequence[Pair], moves: int, per_second: float) -> list[float]:
    """The games move in turn. Gives the seconds until each move reached the opponent.

    They count from the time for which the move was planned, so a stall delays all that it should.
    """
    began, waits = time.monotonic(), []

    async def play_game(index: int) -> None:
        chance = Random(index)
        for number in range(index, moves, len(pairs)):
            planned = began + number / per_second
            await asyncio.sleep(planned - time.monotonic())
            waits.append(await _move(pairs[index], chance) - planned)

    async with asyncio.TaskGroup() as games:
        for index in range(len(pairs)):
            games.create_task(play_game(index))
    return waits


async def _move(pair: Pair, chance: Random) -> float:
    mover, opponent = pair if pair[0].is_on_turn else reversed(pair)
    step = mover.step + 1
    await mover.move(chance)
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            await mover.reached(step)
            return await opponent.reached(step)
    except TimeoutError:
        raise RuntimeError(f"A move has not arrived within {PATIENCE_SECONDS} s") from None


async def _link(stage: Stage, game: GameIds, number: int) -> URL:
    user, channel = stage.world.users[game.people[number].id], stage.world.channels[game.channel_id]
    answer = await stage.slash(user, channel, "web").answered(PATIENCE_SECONDS)
    if not (found := re.search(r"http://[\d.:]+/#[\w-]+", answer.content)):
        raise RuntimeError(f"/web gave no link: {answer.content}")
    return URL(found[0])
