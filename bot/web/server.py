"""Serves the page, trades a link's secret for a key, and accepts the sockets."""

import asyncio
import logging
from contextlib import suppress
from pathlib import Path
from weakref import WeakValueDictionary

from aiohttp import WSCloseCode, hdrs, web
from aiohttp.http import HttpProcessingError
from yarl import URL

from bot.locales import SOURCE_LANGUAGE, language_of, translator
from bot.settings import Settings
from bot.web import CannotListen, words
from bot.web.admission import Admission, AdmittedProtocol
from bot.web.connection import SECONDS_TO_SIGN_IN, Connection, PageQuota
from bot.web.messages import LONGEST_MESSAGE
from bot.web.refusals import WebObstacle, refused
from engine.background import Background
from engine.database.errors import DatabaseUnavailable
from engine.refusal import Refusal
from engine.tables import Tables
from engine.tables.feed import Feed

_BACKLOG = 4096
_HEARTBEAT_SECONDS = 30
_SECONDS_TO_CLOSE = 1
_STATIC = Path(__file__).parent / "static"
_BAD_HTTP = HttpProcessingError, web.RequestPayloadError

logger = logging.getLogger(__name__)


class WebServer:
    def __init__(self, settings: Settings, tables: Tables, background: Background) -> None:
        assert settings.web_url
        self._url = URL(settings.web_url)
        self._address, self._port = settings.web_address, settings.web_port
        self._tables, self._feed = tables, Feed(tables.transactions, background)
        self._sockets: set[web.WebSocketResponse] = set()
        self._quotas: WeakValueDictionary[int, PageQuota] = WeakValueDictionary()
        files = (one for one in _STATIC.rglob("*") if one.is_file())
        self._files = {one.relative_to(_STATIC).as_posix(): one for one in files}
        self._runner: web.AppRunner | None = None
        self._listener: asyncio.Server | None = None
        self.admission = Admission()

    async def start(self) -> None:
        app = web.Application(client_max_size=LONGEST_MESSAGE)
        app.router.add_get("/", self._page)
        app.router.add_get("/words", self._words)
        app.router.add_post("/key", self._key)
        app.router.add_get("/socket", self._socket)
        app.router.add_get("/static/{name:.+}", self._file)
        app.on_response_prepare.append(self._protect)
        app.on_response_prepare.append(_end_connection)
        app.on_shutdown.append(self._close_sockets)
        logger.addFilter(_is_not_about_bad_http)
        self._runner = web.AppRunner(
            app,
            access_log=None,
            logger=logger,
            auto_decompress=False,
            shutdown_timeout=_SECONDS_TO_CLOSE,
        )
        await self._runner.setup()
        http = self._runner.server
        assert http
        try:
            self._listener = await asyncio.get_running_loop().create_server(
                lambda: AdmittedProtocol(http(), self.admission),
                self._address,
                self._port,
                backlog=_BACKLOG,
            )
        except (OSError, UnicodeError) as error:
            raise CannotListen(error) from error
        logger.info("Serving %s on %s, port %d", self._url, self._address, self._port)

    async def stop(self) -> None:
        if self._listener:
            self._listener.close()
        if runner := self._runner:
            self._runner = None
            await runner.cleanup()

    async def _page(self, _request: web.Request) -> web.StreamResponse:
        return web.FileResponse(_STATIC / "index.html")

    async def _file(self, request: web.Request) -> web.StreamResponse:
        """Serves a file from a fixed list, so that no stranger's path reaches the file system."""
        if file := self._files.get(request.match_info["name"]):
            return web.FileResponse(file)
        raise web.HTTPNotFound

    async def _words(self, request: web.Request) -> web.Response:
        return web.json_response(words.message(_language(request)))

    async def _key(self, request: web.Request) -> web.Response:
        if not self._is_own(request):
            return _refusing(request, Refusal(WebObstacle.FOREIGN_ORIGIN), 403)
        try:
            async with asyncio.timeout(SECONDS_TO_SIGN_IN):
                secret, _, browser = (await request.read()).decode(errors="replace").partition(" ")
        except (TimeoutError, ConnectionError, *_BAD_HTTP):
            return _refusing(request, Refusal(WebObstacle.MALFORMED), 400)
        try:
            return web.json_response({"key": await self._tables.grants.redeem(secret, browser)})
        except Refusal as refusal:
            return _refusing(request, refusal, 403)
        except DatabaseUnavailable as error:
            logger.warning("The database is not available: %s", error)
            return _refusing(request, Refusal(WebObstacle.NOT_SAVED), 503)

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        if not self._is_own(request):
            return _refusing(request, Refusal(WebObstacle.FOREIGN_ORIGIN), 403)
        if hdrs.SEC_WEBSOCKET_PROTOCOL in request.headers:  # aiohttp would log it as a warning.
            return _refusing(request, Refusal(WebObstacle.MALFORMED), 400)
        # Compression would cost each socket far more memory than its messages take.
        socket = web.WebSocketResponse(
            timeout=_SECONDS_TO_CLOSE,
            heartbeat=_HEARTBEAT_SECONDS,
            compress=False,
            max_msg_size=LONGEST_MESSAGE,
        )
        try:
            await socket.prepare(request)
        except ConnectionError:
            return web.Response()  # aiohttp would log an error for a socket that is half prepared.
        connection = Connection(socket, _language(request), self._tables, self._feed)
        self._sockets.add(socket)
        try:
            with suppress(ConnectionError):
                await connection.serve(self._quotas, self.admission.signed_in(request.transport))
        finally:
            self._sockets.remove(socket)
        return socket

    def _is_own(self, request: web.Request) -> bool:
        """Whether it comes from our own page, rather than from a script on another site."""
        return request.headers.get(hdrs.ORIGIN) == str(self._url.origin())

    async def _protect(self, _request: web.Request, response: web.StreamResponse) -> None:
        # Older Safari does not count a socket of the same host as 'self'.
        sockets = self._url.origin().with_scheme(self._url.scheme.replace("http", "ws"))
        response.headers.update(
            {
                "Content-Security-Policy": (
                    f"default-src 'self'; connect-src 'self' {sockets}; object-src 'none'; "
                    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
                    "require-trusted-types-for 'script'"
                ),
                "Referrer-Policy": "no-referrer",
                "X-Content-Type-Options": "nosniff",
                "Cache-Control": "no-cache",
                "Server": "geisterbot",
            }
        )

    async def _close_sockets(self, _app: web.Application) -> None:
        await asyncio.gather(
            *(one.close(code=WSCloseCode.SERVICE_RESTART, drain=False) for one in self._sockets)
        )


async def _end_connection(_request: web.Request, response: web.StreamResponse) -> None:
    """Allows one request a connection. A reused one would be old, and so the first displaced."""
    if not isinstance(response, web.WebSocketResponse):
        response.force_close()
        response.headers[hdrs.CONNECTION] = "close"


def _is_not_about_bad_http(record: logging.LogRecord) -> bool:
    """Filters out aiohttp's errors about bad requests, with which a stranger could fill the log."""
    return not (record.exc_info and isinstance(record.exc_info[1], _BAD_HTTP))


def _refusing(request: web.Request, refusal: Refusal, status: int) -> web.Response:
    return web.json_response(refused(refusal, translator(_language(request), "")), status=status)


def _language(request: web.Request) -> str:
    """Gives the browser's language, for what is said before anyone is signed in."""
    accepted = request.headers.get(hdrs.ACCEPT_LANGUAGE, "").split(",")
    known = (language_of(one.partition(";")[0].strip()) for one in accepted)
    return next(filter(None, known), SOURCE_LANGUAGE)
