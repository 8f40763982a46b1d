import asyncio
import json
import logging
from importlib.metadata import version

import pytest

from bot.admin.discord_api import point_at_discord
from bot.admin.logs import start_logging
from bot.app import create_bot
from bot.settings import Settings

TOKEN = "the.bots.own-token"
PASSWORD = "a-long-password"
PROXY_PASSWORD = "the@proxy-s-password"


@pytest.fixture
def logged(capsys):
    def log(error, logger="bot.app", level=logging.ERROR, **settings):
        url = f"postgres://bot:{PASSWORD}@db/games"
        proxy = f"http://bot:{PROXY_PASSWORD}@proxy:3128"
        start_logging(
            Settings(discord_token=TOKEN, database_url=url, discord_proxy=proxy, **settings)
        )
        logging.getLogger(logger).log(level, "Failed: %s", error, exc_info=error)
        return capsys.readouterr().err

    return log


def test_json_is_one_object_a_line(logged):
    [line] = logged(ValueError("two\nlines"), log_format="json").splitlines()
    entry = json.loads(line)
    assert entry.keys() == {"time", "level", "logger", "message", "exception"}
    assert (entry["level"], entry["message"]) == ("error", "Failed: two\nlines")


@pytest.mark.parametrize("log_format", ["text", "json"])
@pytest.mark.parametrize(
    ("secret", "text"),
    [
        (TOKEN, "Authorization: Bot {}"),
        (PASSWORD, "password={}"),
        (PROXY_PASSWORD, "BasicAuth(login='bot', password='{}')"),
        ("p%40ss", "407, message='Proxy Authentication Required', url='http://bot:{}@proxy:3128'"),
        ("short", "postgresql://bot:{}@db/games"),
        ("aW50ZXJhY3Rpb24", "url='http://127.0.0.1/api/v10/webhooks/12/{}/messages/@original'"),
        ("aW50ZXJhY3Rpb24", "POST /interactions/34/{}/callback"),
        ("b1 c1 d2 e2", "null value\nDETAIL:  Failing row contains (1, {})."),
        ("b1 c1 d2 e2", "Field required [type=missing, input_value='{}', input_type=str]"),
    ],
)
def test_no_secret_reaches_the_log(logged, log_format, secret, text):
    log = logged(ValueError(text.format(secret)), log_format=log_format)
    assert "[hidden]" in log
    assert secret not in log


@pytest.mark.parametrize("library", ["discord.gateway", "aiosqlite", "sqlalchemy.engine"])
def test_debug_opens_our_loggers_but_not_those_that_print_payloads(logged, library):
    assert logged(ValueError(), "engine.host", logging.DEBUG, log_level="debug")
    assert not logged(ValueError(), library, logging.INFO, log_level="debug")


def test_a_lost_gateway_is_one_line(logged):
    assert logged(ConnectionResetError("cut"), "discord.shard").count("\n") == 1


async def test_the_log_names_the_version_and_each_shard_s_servers(discord, database_url, caplog):
    caplog.set_level(logging.INFO, "bot")
    logging.root.addHandler(caplog.handler)
    discord.world.shard_count = 2
    for shard in (0, 0, 1, 1, 1):
        discord.world.add_guild(shard=shard)
    settings = Settings(database_url=database_url, shard_count=2, shard_ids=[1])
    point_at_discord(settings)

    async with create_bot(settings) as bot:
        await bot.login(discord.token)
        assert not any("Connected" in line for line in caplog.messages)
        ready = asyncio.create_task(bot.wait_for("shard_ready", timeout=30))
        connecting = asyncio.create_task(bot.connect())
        await ready
    await connecting

    assert caplog.messages[0] == f"Starting geisterbot {version('geisterbot')}"
    assert f"Connected to Discord as {bot.user}, in 3 servers on shard 1" in caplog.messages
