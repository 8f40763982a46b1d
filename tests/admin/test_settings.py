import re
from pathlib import Path

import pytest

from bot.admin.environment import load_settings
from bot.settings import Settings

PROJECT = Path(__file__).parents[2]
NAMES = {name.upper() for name in Settings.model_fields}
PLAIN = "DISCORD_TOKEN=abc.def\nLOG_LEVEL=debug\n"

ENV_FILES = {
    "plain": PLAIN.encode(),
    "crlf": PLAIN.replace("\n", "\r\n").encode(),
    "byte-order mark": PLAIN.encode("utf-8-sig"),
    "utf-16": PLAIN.replace("\n", "\r\n").encode("utf-16"),
    "code page": f"# Geisterwäldchen\n{PLAIN}".encode("cp1252"),
    "quotes": b"DISCORD_TOKEN=\"abc.def\"\nLOG_LEVEL='debug'",
    "typographic quotes": "DISCORD_TOKEN=“abc.def”\nLOG_LEVEL=debug".encode(),
    "spaces": b"  DISCORD_TOKEN = abc.def  \n\nLOG_LEVEL =\tdebug",
    "export": b"export DISCORD_TOKEN=abc.def\nexport LOG_LEVEL=debug",
    "comments": b"# Mine\nDISCORD_TOKEN=abc.def # new\nLOG_LEVEL=debug\n#SHARD_COUNT=2",
    "other case": b"discord_token=abc.def\nLOG_LEVEL=DEBUG",
    "unknown keys": f"{PLAIN}COLOUR=blue".encode(),
    "empty values": f"{PLAIN}DATABASE_URL=\nSHARD_IDS=''\nMETRICS_PORT= # none".encode(),
    "Bot in front": b"DISCORD_TOKEN=Bot abc.def\nLOG_LEVEL=debug",
}


@pytest.mark.parametrize("form", ENV_FILES)
def test_an_env_file_is_read_as_people_save_it(form):
    expected = Settings(discord_token="abc.def", log_level="debug")
    Path(".env").write_bytes(ENV_FILES[form])
    assert load_settings() == expected


def test_the_environment_wins_and_may_carry_quotes(monkeypatch):
    Path(".env").write_text(PLAIN)
    monkeypatch.setenv("DISCORD_TOKEN", ' "Bot other" ')
    assert load_settings().discord_token.get_secret_value() == "other"


@pytest.mark.parametrize("line", ["DATABASE_URL: sqlite:///a.db", "abc.def", 'LOG_LEVEL="info'])
def test_a_line_that_is_no_setting_is_named_but_not_repeated(geisterbot, line):
    Path(".env").write_text(f"# Mine\nDISCORD_TOKEN=x\n\n{line}\n")
    assert geisterbot().problem == "Line 4 of .env is not a setting: write it as NAME=value."


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("sqlite:///games.db", "sqlite+aiosqlite:///games.db"),
        ("sqlite+aiosqlite:////data/games.db", "sqlite+aiosqlite:////data/games.db"),
        ("postgres://u:p%40ss@db/games", "postgresql+asyncpg://u:p%40ss@db/games"),
        ("postgresql+psycopg2://u@db:5433/games", "postgresql+asyncpg://u@db:5433/games"),
        ("postgresql://db/games?sslmode=require", "postgresql+asyncpg://db/games?ssl=require"),
    ],
)
def test_a_database_url_gets_its_driver(written, meant):
    assert Settings(database_url=written).database_url == meant
    assert Settings(database_url=meant).database_url == meant


def test_the_default_database_is_in_the_data_folder(tmp_path):
    assert Settings().database_url == f"sqlite+aiosqlite:///{tmp_path}/geisterbot/geisterbot.db"


@pytest.mark.parametrize("written", ["0,1", "1, 0", "0 1", "[0,1]", "0,1,"])
def test_shard_ids_are_a_list(monkeypatch, written):
    monkeypatch.setenv("SHARD_IDS", written)
    assert Settings(shard_count=2).shard_ids == [0, 1]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DISCORD_TOKEN", "my hunter2"),
        ("DATABASE_URL", "hunter2"),
        ("DATABASE_URL", "mysql://u:hunter2@db/games"),
        ("DATABASE_URL", "sqlite://games.db"),
        ("DATABASE_URL", "sqlite:///:memory:"),
        ("DATABASE_URL", "postgres://u:hunter2@db:port/games"),
        ("DATABASE_URL", "postgres://u:hunter2@db:99999/games"),
        ("DATABASE_URL", "postgres://u:a@hunter2@db/games"),
        ("DATABASE_URL", "postgres://u:hunter2@db/games?colour=blue"),
        ("DATABASE_URL", "postgres://u:a@b?hunter2=1@db/games"),
        ("DATABASE_URL", "postgres://u:hunter2@db/games?port=abc"),
        ("DATABASE_URL", "sqlite:///~nobody-at-all/games.db"),
        ("SHARD_COUNT", "9" * 20),
        ("DISCORD_API_URL", "127.0.0.1/api"),
        ("DISCORD_API_URL", "http://127.0.0.1:port/api"),
        ("DISCORD_GATEWAY_URL", "http://127.0.0.1"),
        ("SHARD_COUNT", "two"),
        ("SHARD_COUNT", "0"),
        ("SHARD_IDS", "0-3"),
        ("SHARD_IDS", "1"),
        ("LOG_LEVEL", "loud"),
        ("LOG_FORMAT", "xml"),
        ("METRICS_PORT", "70000"),
    ],
)
def test_a_wrong_setting_gets_one_sentence_with_its_name_and_no_secret(geisterbot, name, value):
    outcome = geisterbot("run", **{name: value})
    assert outcome.err == f"{outcome.problem}\n"
    assert outcome.problem.startswith(f"{name} must ")
    assert "hunter2" not in outcome.problem


def test_printed_settings_hold_no_secret():
    settings = Settings(discord_token="hunter2", database_url="postgres://u:hunter2@db/games")
    assert "hunter2" not in f"{settings} {settings!r}"


def test_the_example_has_every_setting_and_all_are_valid():
    example = re.sub(r"(?m)^#(?=\w+=)", "", (PROJECT / ".env.example").read_text())
    assert set(re.findall(r"(?m)^(\w+)=", example)) == NAMES | {"COMPOSE_FILE", "POSTGRES_PASSWORD"}
    Path(".env").write_text(example)
    load_settings()


def test_the_guide_has_every_setting():
    guide = (PROJECT / "docs/hosting.md").read_text(encoding="utf-8")
    assert set(re.findall(r"(?m)^\| `([A-Z_]+)` \|", guide)) == NAMES
