import asyncio

from bot.admin.discord_api import point_at_discord
from bot.app import create_bot
from bot.settings import Settings


async def test_with_activities_on_the_commands_register_and_the_doctor_agrees(discord, geisterbot):
    discord.world.enable_activities()
    point_at_discord(Settings())
    async with create_bot(Settings()) as bot:
        await bot.login(discord.token)
    assert {"launch", "join", "server"} <= {command["name"] for command in discord.world.commands}
    outcome = await asyncio.to_thread(geisterbot, "doctor")
    assert outcome.code == 0
    assert "ok    Commands" in outcome.out
