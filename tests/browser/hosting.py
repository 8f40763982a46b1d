"""The real bot with its web board, and Caddy in front of it."""

import asyncio
import os
import socket
import ssl
from contextlib import asynccontextmanager, suppress

from fake_discord import BotProcess
from tests.browser import loaded_bot
from tests.browser.programs import installed
from tests.loopback.real_bot.scene import LONG

LOOPBACK = "127.0.0.1"
# Beyond `caddy reverse-proxy`, this only strips a prefix and keeps Caddy to itself and to loopback.
_CADDYFILE = """{{
    admin off
    skip_install_trust
    auto_https disable_redirects
    servers {{
        protocols h1 h2
    }}
}}
https://127.0.0.1:{port} {{
    bind 127.0.0.1
    tls internal
    handle_path {prefix}/* {{
        reverse_proxy 127.0.0.1:{behind}
    }}
}}
"""


def free_port():
    with socket.create_server((LOOPBACK, 0)) as probe:
        return probe.getsockname()[1]


def web_bot(discord, database_url, dice, port, web_url=None, shard_ids=None):
    return BotProcess(
        discord,
        database_url=database_url,
        shard_ids=shard_ids,
        command=loaded_bot.command(dice),
        env={"WEB_URL": web_url or f"http://{LOOPBACK}:{port}", "WEB_PORT": str(port)},
    )


@asynccontextmanager
async def caddy(folder, prefix, behind):
    """Gives the address at which it serves the port `behind` over HTTPS."""
    port, log = free_port(), folder / "caddy.log"
    (folder / "Caddyfile").write_text(_CADDYFILE.format(port=port, prefix=prefix, behind=behind))
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    with log.open("wb") as output:
        process = await asyncio.create_subprocess_exec(
            installed("caddy"), "run", cwd=folder, env=os.environ | homes, stderr=output
        )
    try:
        async with asyncio.timeout(LONG):
            while not await _has_certificate(port):
                assert process.returncode is None, log.read_text()
                await asyncio.sleep(0.1)
        yield f"https://{LOOPBACK}:{port}{prefix}"
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()


async def _has_certificate(port):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    try:
        _, writer = await asyncio.open_connection(LOOPBACK, port, ssl=context)
    except OSError:
        return False
    writer.close()
    return True
