"""`geisterbot doctor`: checks a set-up and changes nothing, so it may run beside the bot."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot.admin import discord_api, web_address
from bot.admin.environment import load_settings, run_loop
from bot.admin.instance import Instance
from bot.admin.logins import fetch_allowance
from bot.admin.ownership import check_owner
from bot.admin.problem import Problem
from bot.admin.storage import describe, opened, require_not_lost
from bot.app import create_bot
from bot.interactions.registration import Descriptions, differences, invite_link
from bot.settings import Settings
from engine.database import backup
from engine.database.migrating import revisions, stored_revision

_GATEWAY_SECONDS = 5


class _Report:
    """Prints a line for each check, as soon as that check ends."""

    def __init__(self) -> None:
        self.is_sound = True

    def passed(self, check: str, finding: str) -> None:
        print(f"ok    {check}: {finding}", flush=True)

    @contextmanager
    def failures_of(self, check: str) -> Iterator[None]:
        try:
            yield
        except Problem as problem:
            self.is_sound = False
            print(f"FAIL  {check}: {problem}", flush=True)


def examine() -> bool:
    """Prints every check that can be made, and tells whether all of them passed."""
    report = _Report()
    with report.failures_of("Settings"):
        settings = load_settings()
        report.passed("Settings", "all valid")
        discord_api.point_at_discord(settings)
        run_loop(_examine(settings, report))
    return report.is_sound


async def _examine(settings: Settings, report: _Report) -> None:
    with report.failures_of("Database"):
        report.passed("Database", await _check_database(settings))
    database_is_sound = report.is_sound
    with report.failures_of("Gateway"):
        report.passed("Gateway", await _check_gateway(settings))
    if settings.web_url:
        with report.failures_of("Web"):
            report.passed("Web", await web_address.check(settings))
    with report.failures_of("Token"):
        async with discord_api.rest_client(settings) as client:
            application_id = await _examine_application(settings, client, report)
        if database_is_sound:
            with report.failures_of("Owner"):
                await check_owner(settings.database_url, application_id)


async def _examine_application(
    settings: Settings, client: discord.AutoShardedClient, report: _Report
) -> int:
    application = client.application
    assert application
    report.passed("Token", f"belongs to {application.name}")
    with report.failures_of("Application"):
        if application.interactions_endpoint_url:
            raise Problem(
                "Discord sends every command to a web address instead of the bot: clear "
                "Interactions Endpoint URL on your application's General Information page."
            )
    with report.failures_of("Logins"), discord_api.explained():
        report.passed("Logins", await _check_logins(settings, client))
    with report.failures_of("Commands"), discord_api.explained():
        report.passed("Commands", await _check_commands(settings, client))
    print(f"Invite link: {invite_link(application.id)}")
    return application.id


async def _check_database(settings: Settings) -> str:
    name, newest = describe(settings.database_url), revisions()[-1]
    Instance(settings).check_writable()
    require_not_lost(settings)
    async with opened(settings.database_url) as database:
        revision = await stored_revision(database)
        if revision is None:
            return f"{name} will be set up at the first start"
        if revision != newest:
            raise Problem(
                f"{name} has schema {revision}, not {newest}: restart the bot, "
                "or run `geisterbot migrate`."
            )
        await database.try_writing()
        if database.file:
            backup.check(database.file)
    return f"{name} is writable and has the current schema, {newest}"


async def _check_gateway(settings: Settings) -> str:
    url = settings.discord_gateway_url
    try:
        async with (
            asyncio.timeout(_GATEWAY_SECONDS),
            aiohttp.ClientSession() as session,
            session.ws_connect(
                url, params={"v": "10", "encoding": "json"}, proxy=settings.proxy_url
            ),
        ):
            return "reachable"
    except discord_api.NETWORK_ERRORS as error:
        raise discord_api.proxy_problem(error) or discord_api.UnreachableGateway(
            discord_api.network_cause(error)
        ) from None


async def _check_logins(settings: Settings, client: discord.AutoShardedClient) -> str:
    allowance = await fetch_allowance(client)
    left = f"{allowance.remaining} of today's {allowance.total} are left"
    if pause := allowance.pause(settings.shard_count):
        raise Problem(
            f"Only {left}, so a start waits {pause:.0f} s: see the log for a restart loop."
        )
    return left


async def _check_commands(settings: Settings, client: discord.AutoShardedClient) -> str:
    async with create_bot(settings) as bot:
        await bot.tree.set_translator(Descriptions())  # `setup_hook` does not run here.
        if names := await differences(bot.tree, client):
            listed = ", ".join(f"/{name}" for name in names)
            raise Problem(
                f"Missing or outdated on Discord: {listed}; start the bot to register them."
            )
        return f"all {len(bot.tree.get_commands())} are registered"
