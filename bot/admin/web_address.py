"""What can be wrong with the web board's address, and the check of it."""

import asyncio
import errno

import aiohttp
from yarl import URL

from bot.admin.discord_api import network_cause
from bot.admin.problem import Problem, cause
from bot.app import create_bot
from bot.settings import Settings
from bot.web import CannotListen

_SECONDS_TO_ANSWER = 5


def cannot_listen(settings: Settings, failure: CannotListen) -> Problem:
    return Problem(
        f"Cannot serve the web board on {settings.web_address}, port {settings.web_port} "
        f"({cause(failure.args[0])}): choose another WEB_PORT or WEB_ADDRESS."
    )


async def check(settings: Settings) -> str:
    """Checks that WEB_URL leads to the board.

    If no bot is running, the board is served for as long as this takes.
    """
    assert settings.web_url
    async with create_bot(settings) as bot:
        assert bot.web
        try:
            await bot.web.start()
        except CannotListen as failure:
            if getattr(failure.args[0], "errno", None) != errno.EADDRINUSE:
                raise cannot_listen(settings, failure) from None
        if why := await _why_unreachable(URL(settings.web_url)):
            raise Problem(
                f"From here, {settings.web_url} does not lead to the board ({why}): it has to "
                f"pass requests and WebSockets on to {settings.web_address}, port "
                f"{settings.web_port}, and a running bot has to have the same WEB_URL."
            )
    return f"{settings.web_url} leads to the board"


async def _why_unreachable(url: URL) -> str | None:
    """Says why the address does not lead to the board, or gives None if it does.

    It opens a socket as a page would, and recognises the board by its refusal of an empty message.
    """
    try:
        async with (
            asyncio.timeout(_SECONDS_TO_ANSWER),
            aiohttp.ClientSession() as session,
            session.ws_connect(url / "socket", origin=str(url.origin())) as socket,
        ):
            await socket.send_str("")
            answer = await socket.receive()
    except (aiohttp.ClientError, OSError) as error:
        return network_cause(error)
    return None if '"refused"' in str(answer.data) else "another program answers"
