"""Reaching Discord at the configured addresses, with a sentence for every way in which it fails."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import aiohttp
import discord

from bot import discord_internals
from bot.admin.environment import WHERE, require_token
from bot.admin.problem import Problem, cause
from bot.settings import Settings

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


def unreachable_gateway(why: str) -> Problem:
    return Problem(
        f"Cannot reach Discord's gateway ({why}): check the network, "
        "and DISCORD_GATEWAY_URL if you set it."
    )


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise Problem(_TOKEN_REFUSED) from None
    except discord.ConnectionClosed as error:
        unknown = f"Discord closed the connection with code {error.code}: start the bot again."
        raise Problem(_CLOSE_CODES.get(error.code, unknown)) from None
    except NETWORK_ERRORS as error:
        raise Problem(
            f"Cannot reach Discord ({cause(error)}): check the network, and DISCORD_API_URL "
            "if you set it, then try again."
        ) from None


@asynccontextmanager
async def rest_client(settings: Settings) -> AsyncIterator[discord.AutoShardedClient]:
    """For a few questions outside a bot. It opens no gateway session, so it costs no login."""
    token = require_token(settings)
    async with discord.AutoShardedClient(intents=discord.Intents(guilds=True)) as client:
        with explained():
            async with asyncio.timeout(PATIENCE_SECONDS):
                try:
                    await client.login(token)
                except (TypeError, KeyError, ValueError):
                    raise Problem(
                        "DISCORD_API_URL does not answer like Discord: give the whole base, "
                        "as in https://discord.com/api/v10, or leave it out."
                    ) from None
                yield client
