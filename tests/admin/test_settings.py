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


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16-le", "utf-32"])
def test_a_value_in_another_encoding_is_refused_and_not_misread(geisterbot, encoding):
    Path(".env").write_bytes("DATABASE_URL=sqlite:///wäldchen.db\n".encode(encoding))
    assert geisterbot("migrate").problem == "Cannot read .env as text: save it as UTF-8."
    assert not list(Path().glob("*.db"))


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
        ("postgres://u:p%40ss@db/games", "postgresql+psycopg://u:p%40ss@db/games"),
        ("postgresql+psycopg2://u@db:5433/games", "postgresql+psycopg://u@db:5433/games"),
        ("postgresql+asyncpg://db/g?ssl=require", "postgresql+psycopg://db/g?sslmode=require"),
        ("postgresql://db/games?sslmode=require", "postgresql+psycopg://db/games?sslmode=require"),
    ],
)
def test_a_database_url_gets_its_driver(written, meant):
    assert Settings(database_url=written).database_url == meant
    assert Settings(database_url=meant).database_url == meant


SECRET_FILES = {
    "bare": lambda name, value: value.encode(),
    "crlf and blank lines": lambda name, value: f"\r\n {value} \r\n\r\n".encode(),
    "byte-order mark": lambda name, value: f"{value}\n".encode("utf-8-sig"),
    "utf-16": lambda name, value: f"{value}\r\n".encode("utf-16"),
    "quotes": lambda name, value: f'"{value}" \r\n'.encode(),
    "lines of .env": lambda name, value: f"# Mine\n{name}={value}\n".encode(),
}


@pytest.mark.parametrize("form", SECRET_FILES)
def test_a_secret_s_file_is_read_as_people_save_it(form):
    Path("token").write_bytes(SECRET_FILES[form]("DISCORD_TOKEN", "Bot abc.def"))
    Path("url").write_bytes(SECRET_FILES[form]("DATABASE_URL", "postgres://u:p@db/games"))
    Path(".env").write_text("DISCORD_TOKEN=\nDISCORD_TOKEN_FILE=token\nDATABASE_URL_FILE=url")
    settings = load_settings()
    assert settings.discord_token.get_secret_value() == "abc.def"
    assert settings.database_url == "postgresql+psycopg://u:p@db/games"


@pytest.mark.parametrize("name", ["DISCORD_TOKEN", "DATABASE_URL"])
@pytest.mark.parametrize(
    ("path", "content", "said"),
    [
        ("hunter2", b"", "No such file"),
        (".", b"", "Is a directory"),
        ("secret", b" \n", "is empty"),
        ("secret", b"hunter2\nhunter2", "has several lines"),
        ("secret", b"\x81hunter2", "save it as UTF-8"),
        ("secret", b"my hunter2", "correct it in the file"),
    ],
)
def test_a_wrong_file_gets_one_sentence_and_no_secret(geisterbot, name, path, content, said):
    Path("secret").write_bytes(content)
    problem = geisterbot("run", **{f"{name}_FILE": path}).problem
    assert f"{name}_FILE" in problem
    assert said in problem
    assert "hunter2" not in problem


def test_a_value_beside_its_file_is_refused(geisterbot):
    outcome = geisterbot("run", DISCORD_TOKEN="abc.def", DISCORD_TOKEN_FILE="token")
    assert outcome.problem == "Both DISCORD_TOKEN and DISCORD_TOKEN_FILE are set: remove one."


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("proxy:3128", "http://proxy:3128"),
        ("HTTP://[::1]:3128/", "http://[::1]:3128"),
        ("http://u:p@ss@proxy:3128", "http://u:p%40ss@proxy:3128"),
        ("http://u:p%40ss@proxy:3128", "http://u:p%40ss@proxy:3128"),
    ],
)
def test_a_proxy_is_read_as_people_write_it(written, meant):
    assert Settings(discord_proxy=written).proxy_url == meant


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("https://Geister.Example.org:443/", "https://geister.example.org"),
        ("HTTPS://example.org/geister/", "https://example.org/geister"),
        ("https://wäldchen.example", "https://xn--wldchen-5wa.example"),
        ("http://localhost:8080", "http://localhost:8080"),
        ("http://[::1]:8080", "http://[::1]:8080"),
        ("http://192.168.1.20:8080", "http://192.168.1.20:8080"),
        ("http://100.101.102.103", "http://100.101.102.103"),
        ("http://raspberrypi.local:8080", "http://raspberrypi.local:8080"),
    ],
)
def test_a_web_address_is_spelt_as_a_browser_would(written, meant):
    assert Settings(web_url=written).web_url == meant


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("http://geister.example.org", "must start with https://"),
        ("http://localhost.example.org", "must start with https://"),
        ("http://8.8.8.8", "must start with https://"),
        ("http://0.0.0.0:8080", "must start with https://"),
        ("geister.example.org", "must be an address"),
        ("https://me:word@example.org", "address alone"),
        ("https://example.org/#board", "address alone"),
    ],
)
def test_plain_http_in_public_and_other_wrong_web_addresses_are_refused(geisterbot, written, said):
    problem = geisterbot(WEB_URL=written).problem
    assert problem.startswith("WEB_URL must")
    assert said in problem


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
        ("DATABASE_URL", "postgres://u:hunter2@db/games?tls=blue"),
        ("DATABASE_URL", "postgres://u:a@b?hunter2=1@db/games"),
        ("DATABASE_URL", "postgres://u:hunter2@db/games?port=abc"),
        ("DATABASE_URL", "sqlite:///~nobody-at-all/games.db"),
        ("SHARD_COUNT", "9" * 20),
        ("DISCORD_API_URL", "127.0.0.1/api"),
        ("DISCORD_API_URL", "http://127.0.0.1:port/api"),
        ("DISCORD_GATEWAY_URL", "http://127.0.0.1"),
        ("DISCORD_PROXY", "socks5://u:hunter2@127.0.0.1:1080"),
        ("DISCORD_PROXY", "http://u:hunter2/a@127.0.0.1:3128"),
        ("DISCORD_PROXY", "http://u:12#hunter2@127.0.0.1:3128"),
        ("DISCORD_PROXY", "http://u:hunter2密@127.0.0.1:3128"),
        ("DISCORD_PROXY", "u:hunter2"),
        ("PRIVACY_URL", "example.org/privacy"),
        ("PRIVACY_URL", "https://example.org/".ljust(501, "x")),
        ("BACKUP_DAYS", "a week"),
        ("BACKUP_DAYS", "-1"),
        ("BACKUP_FOLDER", "C:\backups"),  # As .env reads it between double quotes.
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
    settings = Settings(
        discord_token="hunter2",
        database_url="postgres://u:hunter2@db/games",
        discord_proxy="http://u:hunter2@proxy:3128",
    )
    assert "hunter2" not in f"{settings} {settings!r}"


def test_the_example_has_every_setting_and_all_are_valid():
    example = re.sub(r"(?m)^#(?=\w+=)", "", (PROJECT / ".env.example").read_text())
    for_compose = {"COMPOSE_PATH_SEPARATOR", "COMPOSE_FILE", "POSTGRES_PASSWORD"}
    assert set(re.findall(r"(?m)^(\w+)=", example)) == NAMES | for_compose
    Path(".env").write_text(example)
    load_settings()


def test_the_guide_has_every_setting():
    guide = (PROJECT / "docs/administration.md").read_text(encoding="utf-8")
    assert set(re.findall(r"(?m)^\| `([A-Z_]+)` \|", guide)) == NAMES
