"""URLs as providers give them out, and PgBouncer in transaction mode."""

import asyncio
import ssl

import pytest
from sqlalchemy import make_url, text

from bot.admin.problem import Problem
from bot.admin.storage import opened, prepare_database
from engine.database.connection import Database, normalise_url
from engine.database.migrating import migrate, revisions, stored_revision
from engine.database.postgresql import create_engine, option_warnings
from fake_discord import BotProcess


async def ask(url, query="SELECT 1"):
    async with opened(normalise_url(url)) as database, database.read() as db:
        return await db.scalar(text(query))


@pytest.mark.parametrize(
    ("options", "mode"),
    [
        ("application_name=bot", None),
        ("sslmode=require&channel_binding=require", "require"),
        ("sslmode=verify-full&channel_binding=require", "verify-full"),
        ("sslmode=prefer&channel_binding=require", "require"),
        ("gssencmode=require", "require"),
        ("sslrootcert=ca.pem", "require"),
        ("sslmode=require&sslrootcert=system", "verify-full"),
        ("sslmode=disable&ssl=verify-ca", "verify-ca"),
        ("ssl=true", "verify-full"),
        ("ssl=true&sslmode=require", "require"),
        ("sslmode=no-verify", "require"),
        ("sslmode=verify_ful&channel_binding=require", "verify_ful"),
    ],
)
def test_the_strictest_encryption_that_is_asked_for_holds(options, mode):
    url = normalise_url(f"postgres://db/games?{options}")
    assert make_url(url).query.get("ssl") == mode
    assert normalise_url(url) == url


def test_a_stricter_mode_in_the_environment_holds(monkeypatch):
    monkeypatch.setenv("PGSSLMODE", "verify-full")
    assert "ssl=verify-full" in normalise_url("postgres://db/games?channel_binding=require")


@pytest.mark.parametrize(
    "option", ["sslmod=require", "sslaccept=strict", "connect_timeout=soon", "port=abc"]
)
def test_an_option_that_cannot_be_ignored_is_refused_by_name(geisterbot, option):
    problem = geisterbot("run", DATABASE_URL=f"postgres://u:hunter2@127.0.0.1:1/g?{option}").problem
    assert problem.startswith("DATABASE_URL must ")
    assert f"option {option.partition('=')[0]}" in problem
    assert "hunter2" not in problem


def test_only_options_without_effect_are_warned_of():
    options = "sslmode=require&channel_binding=require&gssencmode=disable&pgbouncer=true&colour=red"
    warnings = option_warnings(make_url(normalise_url(f"postgres://db/games?{options}")))
    assert [warning.split()[2] for warning in warnings] == ["channel_binding", "colour"]


async def test_options_reach_the_server(postgres_url):
    url = f"{postgres_url}?application_name=my%20bot&options=-c%20work_mem%3D7MB&connect_timeout=9"
    query = "SELECT current_setting('application_name') || ' ' || current_setting('work_mem')"
    assert await ask(url, query) == "my bot 7MB"


async def test_the_user_and_password_may_be_options(postgres_url):
    url = make_url(postgres_url)
    options = f"user={url.username}&password={url.password}&dbname={url.database}"
    found = await ask(f"postgres://{url.host}:{url.port}?{options}", "SELECT current_database()")
    assert found == url.database


async def test_connect_timeout_comes_before_the_bots_own(postgres_url):
    async def connect(url):
        engine = create_engine(make_url(url), connect_seconds=1e-9, command_seconds=None)
        await (await engine.connect()).close()
        await engine.dispose()

    with pytest.raises(TimeoutError):
        await connect(postgres_url)
    await connect(f"{postgres_url}?connect_timeout=30")


@pytest.mark.parametrize("options", ["sslmode=require", "channel_binding=require"])
async def test_a_server_without_tls_is_not_used_where_encryption_is_required(postgres_url, options):
    if await ask(postgres_url, "SHOW ssl") == "on":
        pytest.skip("This server has TLS")
    with pytest.raises(Problem, match="rejected SSL"):
        await ask(f"{postgres_url}?{options}")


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


async def test_the_certificate_is_checked_against_sslrootcert(pgbouncer_url, tmp_path):
    (tmp_path / "ca.pem").write_text(await certificate_of(pgbouncer_url))
    assert await ask(f"{pgbouncer_url}?sslmode=verify-full&sslrootcert=ca.pem")
    with pytest.raises(Problem, match="certificate verify failed"):
        await ask(f"{pgbouncer_url}?sslmode=require&sslrootcert=system")
    with pytest.raises(Problem, match="No such file"):
        await ask(f"{pgbouncer_url}?sslrootcert=missing.pem")


async def test_a_pasted_url_works_through_a_pooler_and_is_warned_of(pgbouncer_url, caplog):
    options = (
        "sslmode=require&channel_binding=require&pgbouncer=true&connection_limit=hunter2"
        "&application_name=bot&options=endpoint%3Dabc"
    )
    await prepare_database(normalise_url(f"{pgbouncer_url}?{options}"))
    named = [one.message.split()[2] for one in caplog.records if one.levelname == "WARNING"]
    assert named == ["channel_binding", "connection_limit", "options"]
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
            assert "You have a seat" in (await join.answered()).content

    async with BotProcess(discord, database_url=pgbouncer_url) as bot:
        await join_everywhere("host")
        assert await bot.terminate() == 0
        await bot.start()
        await join_everywhere("guest")
    assert await ask(pgbouncer_url, "SELECT count(*) FROM players") == 12
    assert "Traceback" not in bot.log
