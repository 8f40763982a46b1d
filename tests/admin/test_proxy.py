"""DISCORD_PROXY through proxy.py, with TLS inside CONNECT as on the way to Discord."""

import asyncio
import os
import socket
import ssl
import subprocess
import sys
from contextlib import suppress
from urllib.parse import quote

import psutil
import pytest
from aiohttp import web

from fake_discord import BotProcess
from fake_discord.process import PROJECT
from tests.admin.waiting import eventually

PASSWORD = "hunter2@/#"


@pytest.fixture
def dead_end():
    """An address on loopback that refuses every connection."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{held.getsockname()[1]}"


@pytest.fixture
def certificate(tmp_path):
    command = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1"
        " -subj /CN=fake -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out certificate.pem"
    )
    subprocess.run(command.split(), cwd=tmp_path, check=True, capture_output=True)
    return tmp_path / "certificate.pem", tmp_path / "key.pem"


@pytest.fixture
async def proxy(discord, dead_end, certificate, tmp_path):
    """The proxy's address. Discord's own is a dead end, so a call that goes direct fails."""
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(*certificate)
    listener = socket.create_server(("127.0.0.1", 0))
    await web.SockSite(discord._runner, listener, ssl_context=tls).start()
    discord.api_url, discord.gateway.url = f"https://{dead_end}/api/v10", f"wss://{dead_end}/"

    port_file = tmp_path / "proxy.port"
    port_file.touch()
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "proxy", "--hostname=127.0.0.1", "--port=0", "--timeout=120"),
        *("--num-acceptors=1", "--num-workers=1", f"--port-file={port_file}"),
        *(f"--basic-auth=bot:{PASSWORD}", "--plugins=tests.admin.proxy_plugin.ToFakeDiscord"),
        env={
            **os.environ,
            "HOME": str(tmp_path),
            "PYTHONPATH": str(PROJECT),
            "FAKE_DISCORD_PORT": str(listener.getsockname()[1]),
        },
    )
    try:
        await eventually(port_file.read_text)
        yield f"127.0.0.1:{port_file.read_text().strip()}"
    finally:
        with suppress(psutil.NoSuchProcess):
            parent = psutil.Process(process.pid)
            parent.suspend()  # So that it starts no further child.
            for one in (*parent.children(recursive=True), parent):
                one.kill()
        await process.wait()


async def test_everything_goes_through_the_proxy(
    discord, proxy, certificate, database_url, geisterbot, tmp_path
):
    (tmp_path / "token").write_text(f"{discord.token}\n")
    (tmp_path / "url").write_text(f"{database_url}\n")
    env = {
        "DISCORD_PROXY": f"http://bot:{quote(PASSWORD, safe='')}@{proxy}",
        "SSL_CERT_FILE": str(certificate[0]),
        "DISCORD_TOKEN": "",
        "DISCORD_TOKEN_FILE": str(tmp_path / "token"),
        "DATABASE_URL": "",
        "DATABASE_URL_FILE": str(tmp_path / "url"),
        "LOG_LEVEL": "debug",
    }
    world = discord.world
    channel = world.add_channel(world.add_guild())
    alice, bob = world.add_user("alice"), world.add_user("bob")

    def succeeded(method, path):
        calls = discord.traffic.calls
        return any(c.method == method and c.path.endswith(path) and c.status == 200 for c in calls)

    async with BotProcess(discord, env=env) as bot:
        for user in (alice, bob):
            await discord.slash(user, channel, "join").answered()
        await discord.slash(alice, channel, "option first", player=alice).answered()
        for command in ("start", "board"):
            await discord.slash(alice, channel, command).answered()
        await discord.until(lambda: world.dm(alice).last_message)
        await discord.quiet(0.1)
        discord.traffic.reset()
        await discord.slash(bob, channel, "setup", good="b5 c5 d6 e6").answered()
        await discord.slash(alice, channel, "setup", good="b1 c1 d2 e2").answered()
        await discord.until(lambda: succeeded("PATCH", "@original"))

        command = [sys.executable, "-m", "bot", "doctor"]
        async with BotProcess(discord, command=command, env=env, connect=False) as doctor:
            await eventually(lambda: "in 1 server\n" in bot.log)
            discord.gateway.drop()
            await eventually(lambda: bot.log.count("Connected to Discord") == 2)
            assert await doctor.exited() == 0, doctor.log
    assert (tmp_path / "geisterbot.db").exists()
    assert "hunter2" not in bot.log + doctor.log

    refused = await asyncio.to_thread(
        geisterbot,
        "doctor",
        DISCORD_PROXY=f"bot:hunter2@{proxy}",
        DISCORD_API_URL=discord.api_url,
        DISCORD_GATEWAY_URL=discord.gateway.url,
    )
    assert refused.out.count("check the user and password in DISCORD_PROXY") == 2
    assert "hunter2" not in refused.out + refused.err


@pytest.mark.parametrize(
    ("answer", "remedy"),
    [
        (b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n", "let it reach discord.com"),
        (b"SSH-2.0-not-a-proxy\r\n\r\n", "check the network, and DISCORD_PROXY"),
        (None, "check the host and port in DISCORD_PROXY"),
    ],
    ids=["forbidden", "no proxy", "down"],
)
async def test_a_failing_proxy_gets_its_remedy_without_its_password(
    geisterbot, dead_end, answer, remedy
):
    async def serve(reader, writer):
        await reader.readuntil(b"\r\n\r\n")
        writer.write(answer)
        writer.close()

    async with await asyncio.start_server(serve, "127.0.0.1", 0) as server:
        address = f"127.0.0.1:{server.sockets[0].getsockname()[1]}" if answer else dead_end
        outcome = await asyncio.to_thread(
            geisterbot,
            "doctor",
            DISCORD_TOKEN="abc.def",
            DISCORD_PROXY=f"http://bot:hunter2@{address}",
            DISCORD_API_URL=f"https://{dead_end}/api/v10",
            DISCORD_GATEWAY_URL=f"wss://{dead_end}",
        )
    assert (outcome.code, outcome.out.count(remedy)) == (78, 2)
    assert "hunter2" not in outcome.out + outcome.err
