import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.admin.discord_api import point_at_discord
from bot.app import create_bot
from bot.settings import Settings, data_folder
from engine.database.url import sqlite_file
from fake_discord import Fault


@pytest.fixture
def doctor(geisterbot):
    """The failed checks by name, and the whole report."""

    async def examine(**environment):
        outcome = await asyncio.to_thread(geisterbot, "doctor", **environment)
        lines = [line.removeprefix("FAIL  ") for line in outcome.out.splitlines() if "FAIL" in line]
        assert outcome.code == (78 if lines else 0)
        return dict(line.split(": ", 1) for line in lines), outcome.out

    return examine


@pytest.fixture
async def started_once(discord):
    point_at_discord(Settings())
    async with create_bot(Settings()) as bot:
        await bot.login(discord.token)


async def test_a_sound_set_up_passes_and_costs_no_login(doctor, discord, started_once):
    failures, report = await doctor()
    assert not failures
    assert f"client_id={discord.world.bot.id}" in report
    assert discord.token not in report
    assert discord.gateway.identifies == 0


async def test_before_the_first_start_only_the_commands_are_missing(doctor, discord):
    failures, _ = await doctor()
    assert failures.keys() == {"Commands"}
    assert "/join" in failures["Commands"]
    assert not data_folder().exists()
    assert not discord.world.commands


async def test_every_failure_is_reported_not_only_the_first(doctor, discord, started_once):
    with closing(sqlite3.connect(sqlite_file(Settings().database_url))) as database:
        database.executescript("UPDATE alembic_version SET version_num = '9999'")
    discord.world.commands = [c for c in discord.world.commands if c["name"] != "move"]
    discord.gateway.identifies = 700
    failures, _ = await doctor(DISCORD_GATEWAY_URL="ws://127.0.0.1:1")
    assert failures.keys() == {"Database", "Gateway", "Logins", "Commands"}
    assert failures["Commands"].startswith("Missing or outdated on Discord: /move;")


@pytest.mark.parametrize(
    ("environment", "check", "remedy"),
    [
        ({"SHARD_COUNT": "many"}, "Settings", "SHARD_COUNT must"),
        ({"DISCORD_TOKEN": ""}, "Token", "copy the token"),
        ({"DISCORD_TOKEN": "revoked"}, "Token", "Reset Token"),
        ({"DISCORD_API_URL": "http://127.0.0.1:1"}, "Token", "check the network"),
    ],
)
async def test_a_failure_comes_with_its_remedy(doctor, discord, environment, check, remedy):
    failures, _ = await doctor(**environment)
    assert failures.keys() == {check}
    assert remedy in failures[check]


async def test_an_outage_at_discord_is_a_failure_and_no_crash(doctor, discord):
    discord.faults.script("GET", "/gateway/bot", Fault.error(503))
    failures, _ = await doctor()
    assert "Cannot reach Discord" in failures["Logins"]
