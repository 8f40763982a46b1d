import json
import logging

import pytest

from bot.admin.logs import start_logging
from bot.settings import Settings

TOKEN = "the.bots.own-token"
PASSWORD = "a-long-password"


@pytest.fixture
def logged(capsys):
    def log(error, logger="bot.app", level=logging.ERROR, **settings):
        url = f"postgres://bot:{PASSWORD}@db/games"
        start_logging(Settings(discord_token=TOKEN, database_url=url, **settings))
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
