"""Playing an exercise by its buttons."""

from datetime import UTC, datetime

import discord

from engine.learning import puzzles
from tests.simulated.world import buttons


async def move(player, board, move):
    """Gives the message after the two taps."""
    for ending in (move[:2], move):
        (button,) = (one for one in buttons(board) if one.custom_id.endswith(f",{ending}"))
        board = await player.tap(board, custom_id=button.custom_id)
    return board


async def play(player, board, moves):
    for one in moves:
        board = await move(player, board, str(one))
    return board


async def tap_forged(world, player, custom_id):
    view = discord.ui.View().add_item(discord.ui.Button(label="Forged", custom_id=custom_id))
    view.stop()
    with world.env.time_context():
        await world.bot.get_partial_messageable(player.user.dm_channel.id).send("👻", view=view)
    return await player.tap(player.dm, "Forged")


def todays(world):
    return puzzles.daily(datetime.fromtimestamp(world.env.now().timestamp(), UTC).date())


async def solve_todays(world, player):
    return await play(player, await player.slash("puzzle"), todays(world).line[::2])
