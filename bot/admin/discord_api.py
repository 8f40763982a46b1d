"""Reaching Discord at the configured addresses, with a sentence for every way in which it fails."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from http import HTTPStatus

import aiohttp
import discord

from bot import discord_internals
from bot.admin.environment import WHERE, require_token
from bot.admin.problem import Problem, cause
from bot.settings import Settings
from bot.timing import Timing

NETWORK_ERRORS = (
    aiohttp.ClientError,
    OSError,
    discord.HTTPException,
    discord.RateLimited,
    discord.GatewayNotFound,
)
PATIENCE_SECONDS = 20

_TOKEN_REFUSED = (
    "Discord refused DISCORD_TOKEN: press Reset Token on your application's Bot page at "
    f"https://discord.com/developers/applications and set the new one {WHERE}."
)
_CLOSE_CODES = {
    4004: _TOKEN_REFUSED,
    4010: "Discord refused this shard: check SHARD_COUNT and SHARD_IDS.",
    4011: "The bot is in too many servers for its shards: raise SHARD_COUNT.",
}


def point_at_discord(settings: Settings) -> None:
    discord_internals.redirect(settings.discord_api_url, settings.discord_gateway_url)


class UnreachableGateway(Problem):
    def __init__(self, why: str) -> None:
        super().__init__(
            f"Cannot reach Discord's gateway ({why}): check the network, "
            "and DISCORD_PROXY or DISCORD_GATEWAY_URL if you set one."
        )


def network_cause(error: Exception) -> str:
    """Describes an error without the address that was called.

    aiohttp quotes the address that answered badly, and a proxy's holds its password.
    """
    if isinstance(error, aiohttp.ClientResponseError):
        return f"an unexpected answer, HTTP {error.status}"
    return cause(error)


def proxy_problem(error: Exception) -> Problem | None:
    """Gives the problem if the proxy is at fault, and otherwise None."""
    if isinstance(error, aiohttp.ClientProxyConnectionError):
        return Problem(
            f"Cannot reach the proxy ({cause(error.os_error)}): "
            "check the host and port in DISCORD_PROXY, and that the proxy is running."
        )
    if isinstance(error, aiohttp.ClientResponseError | discord.HTTPException):
        if error.status == HTTPStatus.PROXY_AUTHENTICATION_REQUIRED:
            return Problem(
                "The proxy refused the login: check the user and password in DISCORD_PROXY."
            )
        if isinstance(error, aiohttp.ClientHttpProxyError):
            return Problem(
                f"The proxy did not connect to Discord (HTTP {error.status}): let it reach "
                "discord.com and *.discord.gg on port 443, or correct DISCORD_PROXY."
            )
    return None


@contextmanager
def explained() -> Iterator[None]:
    """Turns a failure to reach Discord, or a refusal by it, into a `Problem`."""
    try:
        yield
    except discord.LoginFailure:
        raise Problem(_TOKEN_REFUSED) from None
    except discord.ConnectionClosed as error:
        unknown = f"Discord closed the connection with code {error.code}: start the bot again."
        raise Problem(_CLOSE_CODES.get(error.code, unknown)) from None
    except NETWORK_ERRORS as error:
        raise proxy_problem(error) or Problem(
            f"Cannot reach Discord ({network_cause(error)}): check the network, and DISCORD_PROXY "
            "or DISCORD_API_URL if you set one, then try again."
        ) from None


@asynccontextmanager
async def logged_in(
    settings: Settings, trace: aiohttp.TraceConfig | None = None
) -> AsyncIterator[discord.AutoShardedClient]:
    """Lends a client that handles rate limits as the bot does.

    It opens no gateway session, so it uses up none of the day's logins.
    """
    token = require_token(settings)
    async with discord.AutoShardedClient(
        intents=discord.Intents(guilds=True),
        max_ratelimit_timeout=Timing.longest_rate_limit,
        proxy=settings.proxy_url,
        http_trace=trace or aiohttp.TraceConfig(),
    ) as client:
        discord_internals.use_up_long_windows(client)
        with explained():
            try:
                async with asyncio.timeout(PATIENCE_SECONDS):
                    await client.login(token)
            except (TypeError, KeyError, ValueError):
                raise Problem(
                    "DISCORD_API_URL does not answer like Discord: give the whole base, "
                    "as in https://discord.com/api/v10, or leave it out."
                ) from None
        yield client


@asynccontextmanager
async def rest_client(settings: Settings) -> AsyncIterator[discord.AutoShardedClient]:
    """Lends a client for a few API calls.

    A failure, or taking more than `PATIENCE_SECONDS` over them, raises a `Problem`.
    """
    async with logged_in(settings) as client:
        with explained():
            async with asyncio.timeout(PATIENCE_SECONDS):
                yield client
