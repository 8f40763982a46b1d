import asyncio
import socket

import psutil
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer, unused_port

from bot.web.admission import MOST_ANONYMOUS, MOST_SIGNED_IN
from fake_discord import BotProcess
from fake_discord.process import RUN_THE_BOT


def at(port, url_port=None):
    return {"WEB_URL": f"http://127.0.0.1:{url_port or port}", "WEB_PORT": str(port)}


@pytest.fixture
def verdict(geisterbot, discord):
    async def examine(**environment):
        outcome = await asyncio.to_thread(geisterbot, "doctor", **environment)
        return next((line for line in outcome.out.splitlines() if " Web: " in line), None)

    return examine


async def test_without_an_address_the_doctor_says_nothing_of_the_web(verdict):
    assert await verdict() is None


async def test_a_sound_address_passes_before_the_start_and_beside_the_bot(verdict, discord):
    settings = at(unused_port())
    assert (await verdict(**settings)).startswith("ok")
    async with BotProcess(discord, env=settings):
        assert (await verdict(**settings)).startswith("ok")
        changed = settings | {"WEB_URL": settings["WEB_URL"].replace("127.0.0.1", "localhost")}
        assert "HTTP 403" in await verdict(**changed)


async def test_an_address_that_leads_nowhere_fails(verdict):
    port = unused_port()
    line = await verdict(**at(port, url_port=unused_port()))
    assert line.startswith("FAIL")
    assert f"port {port}" in line


async def test_a_proxy_that_passes_no_sockets_fails(verdict):
    async with TestServer(web.Application()) as other:
        assert "HTTP 404" in await verdict(**at(unused_port(), url_port=other.port))


async def test_a_port_that_is_taken_stops_the_start_with_one_sentence(discord):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        async with BotProcess(discord, env=at(taken.getsockname()[1]), connect=False) as bot:
            assert await bot.exited() == 78
    assert "choose another WEB_PORT" in bot.log.splitlines()[-1]
    assert "Traceback" not in bot.log


@pytest.mark.skipif(not psutil.LINUX, reason="psutil reads limits only on Linux")
async def test_the_sockets_get_room_among_the_open_files(discord):
    command = ["sh", "-c", 'ulimit -Sn 256 && exec "$@"', "sh", *RUN_THE_BOT]
    async with BotProcess(discord, command=command, env=at(unused_port())) as bot:
        allowed, _ = psutil.Process(bot.pid).rlimit(psutil.RLIMIT_NOFILE)
    assert allowed > MOST_SIGNED_IN + 2 * MOST_ANONYMOUS
