"""What the server says to requests that are not our page's."""

import asyncio
import logging
import socket
import struct

import pytest
from aiohttp import WSServerHandshakeError
from yarl import URL

from tests.web.browser import LOOPBACK, secret_in

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def status_of(browser, request):
    """For bytes that a proper client would not send."""
    reader, writer = await asyncio.open_connection(LOOPBACK, URL(browser.url).port)
    writer.write(request)
    line = await reader.readline()
    writer.close()
    return int(line.split()[1])


async def test_a_foreign_or_missing_origin_gets_no_key_and_no_socket(world):
    browser = world.browser
    await world.ann.slash("join")
    reply = await world.ann.slash("web")
    url = URL(browser.url)
    foreign = (
        "https://example.org",
        f"{url}.example.org",
        url.with_port(1),
        url.with_scheme("https"),
    )

    for origin in (*map(str, foreign), "null", None):
        headers = {"Origin": origin} if origin else {}
        async with browser.http.post("/key", data=secret_in(reply), headers=headers) as response:
            assert (response.status, (await response.json())["reason"]) == (403, "foreign_origin")
        with pytest.raises(WSServerHandshakeError, match="403"):
            await browser.http.ws_connect("/socket", headers=headers)

    await browser.open(reply)


async def test_every_answer_has_the_policies_and_only_the_pages_files_are_served(world):
    browser = world.browser
    statuses = {"/": 200, "/static/main.js": 200, "/words": 200, "/socket": 403, "/other": 404}
    for path, status in statuses.items():
        async with browser.http.get(path) as response:
            assert response.status == status
            policy = response.headers["Content-Security-Policy"]
            assert "default-src 'self';" in policy
            assert "frame-ancestors 'none'" in policy
            assert "unsafe" not in policy
            assert response.headers["Referrer-Policy"] == "no-referrer"
            assert response.headers["X-Content-Type-Options"] == "nosniff"

    outside = "../server.py", "%2e%2e/server.py", "..%2fserver.py", "..\\server.py", __file__
    for path in (*outside, "", "geister/", "main.js%00", "main.js/x", "x" * 300, "%ff"):
        request = f"GET /static/{path} HTTP/1.1\r\nHost: x\r\n\r\n".encode()
        assert await status_of(browser, request) in (403, 404), path


async def test_broken_requests_are_refused_and_leave_the_log_alone(world, caplog):
    browser = world.browser
    origin = f"HTTP/1.1\r\nHost: x\r\nOrigin: {browser.url}\r\n".encode()
    upgrade = b"Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
    upgrade += b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
    statuses = {
        b"\x16\x03\x01 TLS on the wrong port\r\n\r\n": 400,
        b"GET / HTTP/1.1\r\nCookie: " + b"x" * 9000 + b"\r\n\r\n": 400,
        b"GET /socket " + origin + b"\r\n": 400,
        b"GET /socket " + origin + upgrade + b"Sec-WebSocket-Protocol: other\r\n\r\n": 400,
        b"POST /key " + origin + b"Content-Length: 2000\r\n\r\n" + b"x" * 2000: 413,
        b"POST /key " + origin + b"Content-Encoding: gzip\r\nContent-Length: 2\r\n\r\nxx": 403,
    }
    _, cut_off = await asyncio.open_connection(LOOPBACK, URL(browser.url).port)
    cut_off.write(b"POST /key " + origin + b"Content-Length: 43\r\n\r\nhalf")
    assert (await browser.trade("forged"))[0] == 403
    cut_off.close()
    with socket.create_connection((LOOPBACK, URL(browser.url).port)) as hasty:
        hasty.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        hasty.send(b"GET /socket " + origin + upgrade + b"\r\n")  # It resets before the answer.

    for request, status in statuses.items():
        assert await status_of(browser, request) == status, request[:50]

    assert [one.message for one in caplog.records if one.levelno >= logging.WARNING] == []
