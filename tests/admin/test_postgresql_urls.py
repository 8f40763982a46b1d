"""URLs as providers give them out, and PgBouncer in transaction mode."""

import asyncio
import os
import signal
import ssl
import subprocess
from pathlib import Path

import pytest
from sqlalchemy import make_url, text

from bot.admin.problem import Problem
from bot.admin.storage import opened, prepare_database
from engine.database.connection import Database
from engine.database.errors import DatabaseUnavailable
from engine.database.migrating import migrate, revisions, stored_revision
from engine.database.url import normalise_url
from fake_discord import BotProcess
from tests import en
from tests.catalogue import says


async def ask(url, query="SELECT 1"):
    async with opened(normalise_url(url)) as database, database.read() as db:
        return await db.scalar(text(query))


@pytest.mark.parametrize(
    ("options", "mode"),
    [
        ("application_name=bot", None),
        ("channel_binding=require", None),
        ("ssl=require", "require"),
        ("sslrootcert=ca.pem", "verify-ca"),
        ("sslmode=require&sslrootcert=ca.pem", "verify-ca"),
        ("sslmode=disable&sslrootcert=ca.pem", "disable"),
        ("sslmode=require&sslrootcert=system", "verify-full"),
        ("sslmode=disable&ssl=verify-ca", "verify-ca"),
        ("ssl=true", "verify-full"),
        ("ssl=true&sslmode=require", "require"),
        ("sslmode=no-verify", "require"),
    ],
)
def test_the_strictest_encryption_that_is_asked_for_holds(options, mode):
    url = normalise_url(f"postgres://db/games?{options}")
    assert make_url(url).query.get("sslmode") == mode
    assert normalise_url(url) == url


def test_a_stricter_mode_in_the_environment_holds(monkeypatch):
    monkeypatch.setenv("PGSSLMODE", "verify-full")
    assert "sslmode=verify-full" in normalise_url("postgres://db/games?sslrootcert=ca.pem")


@pytest.mark.parametrize(
    "option",
    [
        "sslmod=require",
        "sslmode=verify_ful",
        "sslaccept=strict",
        "connect_timeout=soon",
        "port=abc",
    ],
)
def test_an_option_that_cannot_be_ignored_is_refused_by_name(geisterbot, option):
    problem = geisterbot("run", DATABASE_URL=f"postgres://u:hunter2@127.0.0.1:1/g?{option}").problem
    assert problem.startswith("DATABASE_URL must ")
    assert f"option {option.partition('=')[0]}" in problem
    assert "hunter2" not in problem


async def test_options_reach_the_server(postgres_url):
    url = f"{postgres_url}?application_name=my%20bot&options=-c%20work_mem%3D7MB&connect_timeout=9"
    query = "SELECT current_setting('application_name') || ' ' || current_setting('work_mem')"
    assert await ask(url, query) == "my bot 7MB"


async def test_the_user_and_password_may_be_options(postgres_url):
    url = make_url(postgres_url)
    options = f"user={url.username}&password={url.password}&dbname={url.database}"
    found = await ask(f"postgres://{url.host}:{url.port}?{options}", "SELECT current_database()")
    assert found == url.database


async def test_a_host_that_does_not_answer_is_given_up_for_the_next(postgres_url):
    url = make_url(postgres_url)
    hosts = f"host=127.0.0.1,{url.host}&port=1,{url.port}"
    assert await ask(f"postgres://{url.username}:{url.password}@/{url.database}?{hosts}")


async def test_a_float_comes_back_whole_from_a_server_that_rounds_them(postgres_url):
    url = f"{postgres_url}?options=-c%20extra_float_digits%3D0"
    assert await ask(url, "SELECT 1798892266.1234567::float8") == 1798892266.1234567


@pytest.mark.parametrize("options", ["sslmode=require", "channel_binding=require", "ssl=true"])
async def test_a_server_without_tls_is_not_used_where_encryption_is_required(postgres_url, options):
    if await ask(postgres_url, "SHOW ssl") == "on":
        pytest.skip("This server has TLS")
    with pytest.raises(Problem, match=r"does not support SSL|SSL not in use"):
        await ask(f"{postgres_url}?{options}")


@pytest.fixture(scope="module")
def self_signed_url():
    """A second real server, with TLS. It asks the user `cleartext` for the password itself."""
    if not os.environ.get("TEST_POSTGRES_URL"):
        pytest.skip("TEST_POSTGRES_URL is not set, so PostgreSQL may not be installed")
    script = Path(__file__).parents[2] / "scripts/postgres"
    url = subprocess.check_output([script, "start", "--tls"], text=True).strip()
    yield url
    subprocess.check_call([script, "stop", url])


async def test_channel_binding_works_with_a_server_that_has_it(self_signed_url):
    url = f"{self_signed_url}?sslmode=require&channel_binding=require"
    assert await ask(url, "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()")


@pytest.mark.parametrize(
    ("options", "is_sent"),
    [
        ("sslmode=require", True),
        ("sslmode=require&channel_binding=require", False),
        ("sslmode=require&require_auth=scram-sha-256", False),
        ("ssl=true", False),
    ],
)
async def test_the_password_is_sent_only_if_the_url_allows_it(self_signed_url, options, is_sent):
    port = make_url(self_signed_url).port
    log = "SELECT pg_read_file('../log')"
    before = await ask(self_signed_url, log)
    with pytest.raises(Problem):
        await ask(f"postgres://cleartext:hunter2@127.0.0.1:{port}/postgres?{options}")
    since = (await ask(self_signed_url, log)).removeprefix(before)
    assert ("password authentication failed" in since) == is_sent


@pytest.mark.parametrize(("options", "seconds"), [("", "5"), ("connect_timeout=30", "30")])
async def test_connect_timeout_comes_before_the_bots_own(postgres_url, options, seconds):
    async with opened(f"{postgres_url}?{options}") as database, database.read() as db:
        driver = (await db.get_raw_connection()).driver_connection
        assert driver.info.get_parameters()["connect_timeout"] == seconds


async def test_channel_binding_is_not_dropped_for_a_pooler_that_lacks_it(pgbouncer_url):
    assert await ask(f"{pgbouncer_url}?sslmode=require&channel_binding=prefer")
    with pytest.raises(Problem, match="channel binding is required"):
        await ask(f"{pgbouncer_url}?sslmode=require&channel_binding=require")


@pytest.fixture
async def hasty(postgres_url, monkeypatch):
    """A database that soon gives up on an answer."""
    monkeypatch.setattr("engine.database.postgresql.NETWORK_SECONDS", 0.5)
    database = Database(f"{postgres_url}?connect_timeout=30")
    yield database
    await database.dispose()


async def test_a_frozen_server_is_given_up_and_then_used_again(hasty):
    with pytest.raises(DatabaseUnavailable, match="timeout"):  # noqa: PT012
        async with hasty.write() as db:
            backend = await db.scalar(text("SELECT pg_backend_pid()"))
            os.kill(backend, signal.SIGSTOP)
            try:
                await db.execute(text("SELECT 1"))
            finally:
                os.kill(backend, signal.SIGCONT)
    async with hasty.write() as db:
        assert await db.scalar(text("SELECT pg_backend_pid()")) != backend


async def test_a_statement_that_is_given_up_does_not_go_on_waiting(hasty):
    lock = text("SELECT pg_advisory_xact_lock(1)")
    async with hasty.write() as holder:
        await holder.execute(lock)
        with pytest.raises(DatabaseUnavailable, match="timeout"):  # noqa: PT012
            async with hasty.write() as db:
                backend = await db.scalar(text("SELECT pg_backend_pid()"))
                await db.execute(lock)
        async with asyncio.timeout(10):
            while await holder.scalar(text(f"SELECT count(*) FROM pg_locks WHERE pid = {backend}")):
                pass


async def certificate_of(url):
    """As the server presents it to a client that checks nothing."""
    url = make_url(url)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    reader, writer = await asyncio.open_connection(url.host, url.port)
    writer.write(bytes.fromhex("0000000804d2162f"))  # PostgreSQL's request for TLS.
    assert await reader.read(1) == b"S"
    await writer.start_tls(context)
    certificate = writer.get_extra_info("ssl_object").getpeercert(binary_form=True)
    writer.close()
    return ssl.DER_cert_to_PEM_cert(certificate)


async def test_the_certificate_is_checked_against_sslrootcert(pgbouncer_url, tmp_path, monkeypatch):
    (tmp_path / "ca.pem").write_text(await certificate_of(pgbouncer_url))
    assert await ask(f"{pgbouncer_url}?sslmode=verify-full&sslrootcert=ca.pem")
    with pytest.raises(Problem, match="certificate verify failed"):
        await ask(f"{pgbouncer_url}?sslmode=require&sslrootcert=system")
    with pytest.raises(Problem, match="does not exist"):
        await ask(f"{pgbouncer_url}?sslrootcert=missing.pem")
    monkeypatch.setenv("SSL_CERT_FILE", "ca.pem")
    assert await ask(f"{pgbouncer_url}?ssl=true")


async def test_a_pasted_url_works_through_a_pooler_and_is_warned_of(pgbouncer_url, caplog):
    options = (
        "sslmode=require&keepalives=1&pgbouncer=true&connection_limit=hunter2"
        "&application_name=bot&options=endpoint%3Dabc"
    )
    await prepare_database(normalise_url(f"{pgbouncer_url}?{options}"))
    named = [one.message.split()[2] for one in caplog.records if one.levelname == "WARNING"]
    assert named == ["connection_limit", "pgbouncer", "options"]
    assert "hunter2" not in caplog.text


async def test_a_search_path_that_the_pooler_refuses_is_not_dropped(pgbouncer_url):
    with pytest.raises(Problem, match="unsupported startup parameter"):
        await ask(f"{pgbouncer_url}?options=-c%20search_path%3Dgames")


async def test_processes_migrate_together_through_a_pooler(pgbouncer_url):
    databases = [Database(pgbouncer_url) for _ in range(4)]
    await asyncio.gather(*map(migrate, databases))
    assert await stored_revision(databases[0]) == revisions()[-1]


async def test_simultaneous_joins_and_a_restart_through_a_pooler(discord, pgbouncer_url):
    guild = discord.world.add_guild()
    channels = [discord.world.add_channel(guild) for _ in range(6)]

    async def join_everywhere(name):
        users = [discord.world.add_user(f"{name}{number}") for number in range(6)]
        joins = [discord.slash(*pair, "join") for pair in zip(users, channels, strict=True)]
        for join in joins:
            assert says(await join.answered(), en.SEATED)

    async with BotProcess(discord, database_url=pgbouncer_url) as bot:
        await join_everywhere("host")
        assert await bot.terminate() == 0
        await bot.start()
        await join_everywhere("guest")
    assert await ask(pgbouncer_url, "SELECT count(*) FROM players") == 12
    assert "Traceback" not in bot.log
