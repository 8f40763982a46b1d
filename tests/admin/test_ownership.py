"""A database is safe from the token of another Discord application."""

import asyncio
import re
from pathlib import Path
from random import Random
from time import time

import pytest
from sqlalchemy import text

from bot.admin.ownership import own_database
from bot.admin.problem import Problem
from bot.admin.storage import opened, prepare_database
from engine.background import Background
from engine.tables import Caller, Tables
from engine.venue import Channel
from fake_discord import BotProcess

GUIDE = Path(__file__).parents[2] / "docs/administration.md"
CALLER = Caller(user_id=4, request_id=1, venue=Channel(2, server_id=3))


async def start_as(application_id, url):
    """What a start does before it connects."""
    await prepare_database(url)
    await own_database(url, application_id)


async def open_lobby(url):
    async with opened(url) as engine:
        await Tables(engine, Random(), time, Background()).join(CALLER, None)


async def test_another_token_is_refused_and_closes_no_game(discord, database_url, geisterbot):
    await start_as(111, database_url)
    await open_lobby(database_url)
    discord.world.bot.id = 222

    async with BotProcess(discord, database_url=database_url, connect=False) as bot:
        assert await bot.exited() == 78
    sentence = bot.log.splitlines()[-1]
    assert "application 111, but DISCORD_TOKEN is of 222" in sentence
    assert discord.gateway.identifies == 0
    async with opened(database_url) as engine:
        assert await Tables(engine, Random(), time, Background()).view_here(CALLER)

    report = await asyncio.to_thread(geisterbot, "doctor", DATABASE_URL=database_url)
    assert f"FAIL  Owner: {sentence}" in report.out


async def test_a_database_goes_to_whoever_plays_first(any_database_url):
    for application_id in (111, 222, 222):
        await start_as(application_id, any_database_url)
    await open_lobby(any_database_url)
    await start_as(222, any_database_url)
    with pytest.raises(Problem, match="application 222, but"):
        await start_as(111, any_database_url)


async def test_a_database_is_handed_over_as_the_guide_says(any_database_url):
    await start_as(111, any_database_url)
    await open_lobby(any_database_url)
    [script] = re.findall(r"```sql\n(.*);\n", GUIDE.read_text(encoding="utf-8"))
    async with opened(any_database_url) as engine, engine.write() as db:
        for statement in script.split(";"):
            await db.execute(text(statement))
    await start_as(222, any_database_url)
    with pytest.raises(Problem, match="application 222, but"):
        await start_as(111, any_database_url)
