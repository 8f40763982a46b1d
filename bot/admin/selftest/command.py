"""Runs a self-test. It opens no gateway session or database, so the bot may be running."""

import asyncio
import logging
import re
import signal
from collections.abc import Iterator
from contextlib import contextmanager

import discord

from bot.admin import discord_api
from bot.admin.environment import load_settings, run_loop
from bot.admin.problem import Problem
from bot.admin.selftest import messages, surroundings, threads
from bot.admin.selftest.assumption import Assumption, CheckResult, Status
from bot.admin.selftest.calls import Calls
from bot.admin.selftest.report import Report
from bot.admin.selftest.trial import ServerChannel, Trial
from bot.interactions.registration import invite_link
from bot.settings import Settings

ASSUMPTIONS = *messages.ASSUMPTIONS, *threads.ASSUMPTIONS, *surroundings.ASSUMPTIONS

_CHANNEL = re.compile(
    r"([0-9]{1,19})|<#([0-9]{1,19})>"
    r"|https://(?:\w+\.)?discord(?:app)?\.com/channels/[0-9]+/([0-9]{1,19})(?:/[0-9]*)?"
)
_HOW_TO_NAME = "right-click a text channel of your server, choose Copy Link, and give that"


def selftest(channel: str) -> bool:
    """Prints each result, and tells whether all is well. Ctrl+C is raised after the clean-up."""
    channel_id, settings = parse_channel(channel), load_settings()
    # The checks provoke refusals on purpose, and delivery's warnings about them would mislead.
    logging.basicConfig(handlers=[logging.NullHandler()])
    discord_api.point_at_discord(settings)
    report = run_loop(_run(settings, channel_id))
    if report.stopped:
        raise KeyboardInterrupt
    return report.is_sound


def parse_channel(text: str) -> int:
    """Takes an id, a mention, or the link to a channel or to one of its messages."""
    if not (match := _CHANNEL.fullmatch(text.strip())):
        raise Problem(f"CHANNEL_ID must be a channel's id or link: {_HOW_TO_NAME}.")
    return int(match[1] or match[2] or match[3])


async def _run(settings: Settings, channel_id: int) -> Report:
    calls = Calls(settings.discord_api_url)
    async with discord_api.logged_in(settings, calls.trace) as client:
        trial = Trial(client, await _find_channel(client, channel_id), calls)
        report = Report(settings, trial)
        trying = asyncio.create_task(_try_all(trial, report))
        with _cancelled_by_signals(trying):
            await asyncio.wait([trying])
            report.stopped = trying.cancelled()
            report.finish(is_clean=await trial.clean_up())
    if not report.stopped:
        trying.result()  # This raises any fault of our own.
    return report


async def _find_channel(client: discord.Client, channel_id: int) -> ServerChannel:
    assert client.application_id
    with discord_api.explained():
        try:
            async with asyncio.timeout(discord_api.PATIENCE_SECONDS):
                channel = await client.fetch_channel(channel_id)
        except discord.NotFound:
            raise Problem(f"Discord has no channel {channel_id}: {_HOW_TO_NAME}.") from None
        except discord.Forbidden:
            raise Problem(
                "The bot cannot see that channel: invite it to the server with "
                f"{invite_link(client.application_id)} and give it View Channel there."
            ) from None
    if not isinstance(channel, ServerChannel):
        raise Problem(f"That is no place for a server's game: {_HOW_TO_NAME}.")
    return channel


async def _try_all(trial: Trial, report: Report) -> None:
    held: set[Assumption] = set()
    for assumption in ASSUMPTIONS:
        if held.issuperset(assumption.needs):
            result = await assumption.judge(trial)
        else:
            result = CheckResult(assumption.statement, Status.SKIPPED, "it needs an earlier step")
        if result.status is Status.HELD:
            held.add(assumption)
        report.add(result)


@contextmanager
def _cancelled_by_signals(task: asyncio.Task[None]) -> Iterator[None]:
    """Has a signal cancel the task.

    Once the task is over, a signal does nothing, so it cannot cut the clean-up short.
    """

    def cancel(*_: object) -> None:
        task.get_loop().call_soon_threadsafe(task.cancel)

    before = {number: signal.signal(number, cancel) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
