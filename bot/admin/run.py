"""`geisterbot run`: sets up the process, runs the bot in it, and stops it on a signal."""

import asyncio
import gc
import logging
import signal
import sys
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress
from random import SystemRandom
from typing import Any, NoReturn

from bot import metrics
from bot.admin import discord_api
from bot.admin.alerts import Alerts
from bot.admin.checks import Checks, rescue
from bot.admin.crashes import Crashes
from bot.admin.environment import require_token, run_loop
from bot.admin.instance import Instance
from bot.admin.logins import fetch_allowance, wait_for_login
from bot.admin.logs import start_logging
from bot.admin.ownership import own_database
from bot.admin.problem import Problem, cause
from bot.admin.shutdown import start_grace_period
from bot.admin.storage import describe, prepare_database, require_not_lost
from bot.admin.web_address import cannot_listen
from bot.app import Bot
from bot.settings import Settings
from bot.timing import Timing
from bot.troubles import Trouble, Troubles
from bot.web import CannotListen
from engine.background import Background
from engine.database.url import sqlite_file

logger = logging.getLogger(__name__)

_OBJECTS_BETWEEN_COLLECTIONS = 10_000
"""At Python's default of 700, a single move would set off several collections."""
_THREAD_SWITCH_SECONDS = 0.001
"""At Python's 5 ms, a thread that replays a log would delay each step of every command by that."""
_OPEN_FILES = 8192


def run(settings: Settings, timing: Timing) -> None:
    """Hosts games until SIGTERM or Ctrl+C. Raises a Problem for whatever the admin can mend."""
    require_token(settings)
    start_logging(settings)
    discord_api.point_at_discord(settings)
    tune_collector()
    sys.setswitchinterval(_THREAD_SWITCH_SECONDS)
    if settings.web_url:
        _allow_many_sockets()
    instance = Instance(settings)
    with instance.claimed(), _serving_metrics(settings):
        run_loop(_until_stopped(settings, instance, timing), _loop_factory(settings))


def _loop_factory(settings: Settings) -> Callable[[], asyncio.AbstractEventLoop]:
    if sys.platform == "win32":
        # psycopg needs the selector loop, which on Windows serves at most 512 sockets.
        on_sqlite = sqlite_file(settings.database_url)
        return asyncio.ProactorEventLoop if on_sqlite else asyncio.SelectorEventLoop
    import uvloop

    return uvloop.new_event_loop


def tune_collector() -> None:
    gc.freeze()  # Otherwise each full collection would pause all games to scan the libraries.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


def _allow_many_sockets() -> None:
    """Raises the limit of open files.

    At the usual 1,024, the sockets would leave none for the database.
    """
    if sys.platform != "win32":
        import resource

        usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if most == resource.RLIM_INFINITY else min(_OPEN_FILES, most)
        if 0 <= usual < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


@contextmanager
def _serving_metrics(settings: Settings) -> Iterator[None]:
    address, port = settings.metrics_address, settings.metrics_port
    with ExitStack() as stack:
        try:
            if port:
                stack.enter_context(metrics.serving(address, port))
        except (OSError, UnicodeError) as error:
            raise Problem(
                f"Cannot serve metrics on {address}, port {port} ({cause(error)}): "
                "choose another METRICS_PORT or METRICS_ADDRESS."
            ) from None
        yield


async def _until_stopped(settings: Settings, instance: Instance, timing: Timing) -> None:
    troubles = Troubles()
    crashes = Crashes(instance, troubles)
    serving = asyncio.create_task(_serve(settings, instance, troubles, timing))

    def stop() -> None:
        if not serving.cancelling():  # A second signal must not cut the closing short.
            logger.info("Stopping")
            # This cannot wait, as the process exits with no clean-up after the grace period.
            crashes.note_orderly_stop()
            start_grace_period()
            serving.cancel()

    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # On Windows, asyncio itself cancels on Ctrl+C.
            asyncio.get_running_loop().add_signal_handler(number, stop)
    with suppress(asyncio.CancelledError), crashes.watched(timing.settling):
        await serving


async def _serve(
    settings: Settings, instance: Instance, troubles: Troubles, timing: Timing
) -> None:
    instance.heartbeat.unlink(missing_ok=True)
    alerts = Alerts(settings, instance, troubles, timing)
    try:
        # `setup_hook` migrates too, but a failure in there could be mistaken for one of Discord's.
        require_not_lost(settings)
        await prepare_database(settings.database_url)
    except Problem as problem:
        await alerts.tell_of_failed_start(Trouble.DATABASE, problem)
        raise
    async with Bot(settings, SystemRandom(), timing, troubles) as bot:
        checks = Checks(instance, bot.database, troubles, timing)
        # The first check opens the database. In the background a failed login could cancel it,
        # and aiosqlite would then print a traceback.
        await checks.beat(connected=False)
        try:
            async with _in_background(
                checks.keep_beating(bot.is_connected, lambda: not bot.syncs.are_failing),
                alerts.keep_telling(),
            ):
                await _prepare_login(settings)
                logger.info("Using the database %s", describe(settings.database_url))
                with discord_api.explained():
                    await bot.login(require_token(settings))
                    await _stay_connected(bot)
        except discord_api.UnreachableGateway as problem:
            await alerts.tell_of_failed_start(Trouble.GATEWAY, problem)
            raise
        except CannotListen as failure:
            raise cannot_listen(settings, failure) from None
        finally:
            await rescue(bot.database)  # The file may have gone since the last beat.


@asynccontextmanager
async def _in_background(*loops: Coroutine[Any, Any, NoReturn]) -> AsyncIterator[None]:
    background = Background()
    for loop in loops:
        background.start(loop)
    try:
        yield
    finally:
        await background.finish(0)


async def _prepare_login(settings: Settings) -> None:
    async with discord_api.rest_client(settings) as client:
        assert client.application_id
        application_id, allowance = client.application_id, await fetch_allowance(client)
    await own_database(settings.database_url, application_id)
    await wait_for_login(allowance, settings.shard_count)


async def _stay_connected(bot: Bot) -> None:
    """Connects, and gives up on a gateway that never answers.

    discord.py tries to open a first connection until it runs out of stack.
    """
    connecting = asyncio.create_task(bot.connect())
    try:
        await asyncio.wait([connecting], timeout=discord_api.PATIENCE_SECONDS)
        if not (connecting.done() or bot.shards):
            raise discord_api.UnreachableGateway("no answer")
        await connecting
    finally:
        connecting.cancel()
