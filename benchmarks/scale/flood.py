"""One member sends 20 commands a second: `/join` and `/leave` in turn, or `/board` in a game."""

import asyncio
import time
from collections.abc import Sequence
from itertools import cycle, islice
from pathlib import Path

from benchmarks.load.population import in_play
from benchmarks.load.scale import Figures
from benchmarks.scale.scene import Scene, own_games, scene
from benchmarks.scale.size import Size
from engine.store import sessions
from fake_discord import Channel, User

_PER_SECOND = 20


async def measure(file: Path, size: Size) -> Figures:
    [game] = own_games(1)
    async with scene(file, [in_play(game)]) as here:
        world = here.stage.world
        player, table = world.users[game.people[0].id], world.channels[game.channel_id]
        lobby_calls = await _flood(here, here.regular, here.channel, ["join", "leave"], size)
        board_calls = await _flood(here, player, table, ["board"], size)
        async with here.database.read() as db:
            still_open = await sessions.open_ids(db, sessions.at(here.channel.id))
        return await here.bystander.figures("flood") | {
            "flood_lobby_calls_per_s": lobby_calls / size.seconds,
            # If the last `/leave` was refused, its lobby is open and rightly has its card.
            "flood_lobby_messages_left": len(here.channel.history()) - len(still_open),
            "flood_board_calls_per_s": board_calls / size.seconds,
            "flood_board_messages_left": len(table.history()) - 1,
        }


async def _flood(
    here: Scene, user: User, channel: Channel, commands: Sequence[str], size: Size
) -> int:
    """Gives the calls to the member's channel and DM that count against the rate limit."""
    here.stage.traffic.reset()
    async with here.bystander.playing():
        began = time.monotonic()
        for sent, command in enumerate(islice(cycle(commands), size.seconds * _PER_SECOND), 1):
            here.stage.slash(user, channel, command)
            await asyncio.sleep(began + sent / _PER_SECOND - time.monotonic())
    await here.stage.quiet(1)
    paths = tuple(f"/channels/{one.id}/" for one in (channel, user.dm) if one)
    return sum(call.limited and call.path.startswith(paths) for call in here.stage.traffic.calls)
