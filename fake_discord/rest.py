"""The road that every REST call takes: record it, apply any fault, run its route, answer."""

import asyncio
import json
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from aiohttp import web

from fake_discord import bodies
from fake_discord.changes import Changes
from fake_discord.errors import ApiError, Code, RateLimited, Violation
from fake_discord.faults import Faults, Hold
from fake_discord.interaction import Interaction
from fake_discord.routes import API_BASE, Route
from fake_discord.traffic import Bucket, Call, Request, Traffic


class Rest:
    def __init__(
        self, token: str, faults: Faults, changes: Changes, interactions: dict[str, Interaction]
    ) -> None:
        self.traffic = Traffic()
        self.crashes: list[Exception] = []  # Errors in a test's hook, or in this server.
        self._authorization = f"Bot {token}"
        self._faults = faults
        self._changes = changes
        self._interactions = interactions
        self._answered = 0

    async def serve(self, route: Route, request: web.Request) -> web.Response:
        try:
            raw = await request.read()
        except ConnectionError:
            return web.Response(status=400)  # The bot was killed in the middle of an upload.
        call = Call(route.kind, request.method, request.path.removeprefix(API_BASE), route.limited)
        self.traffic.record(call)
        self.traffic.in_flight += 1
        self._changes.notify()
        try:
            outcome = await self._disturb(call, request, partial(self._run, route, request, raw))
            return self._answer(call, request, outcome)
        finally:
            self.traffic.in_flight -= 1
            self._answered += 1
            self._changes.notify()

    async def quiet(self, seconds: float, within: float) -> None:
        async with asyncio.timeout(within):
            while await self._another_answer(seconds) or self.traffic.in_flight:
                continue

    async def _another_answer(self, within: float) -> bool:
        """Waits for the next call to be answered, and tells whether that happened in time."""
        answered = self._answered
        with suppress(TimeoutError):
            await self._changes.until(lambda: self._answered > answered, within)
        return self._answered > answered

    async def _disturb(self, call: Call, request: web.Request, run: Callable[[], object]) -> object:
        effect = self._faults.choose(call)
        if effect is None:
            return run()
        if interaction := self._interactions.get(request.match_info.get("token", "")):
            interaction.disturbed = True
        if isinstance(effect, Hold):
            return await _held(effect, run)
        if effect.hangs_until:
            await effect.hangs_until.wait()
        elif effect.overtaken:
            await self._another_answer(effect.delay)
        else:
            await asyncio.sleep(effect.delay)
        outcome = run() if effect.takes_effect else None
        self._note_violation(call, outcome)
        await asyncio.sleep(effect.silence)
        return ConnectionResetError() if effect.cuts else effect.refusal or outcome

    def _run(self, route: Route, request: web.Request, raw: bytes) -> object:
        """The route's JSON, or its refusal: a fault may yet replace either."""
        try:
            if route.limited and request.headers.get("Authorization") != self._authorization:
                raise Violation(401, Code.GENERAL, "401: Unauthorized")
            body = bodies.parse(request.headers.get("Content-Type", ""), raw)
            path = request.path.removeprefix(API_BASE)
            for hook in self.traffic.on_request:
                hook(Request(route.kind, request.method, path, dict(request.query), body.json))
            return route.handler(body, **request.match_info)
        except ApiError as refusal:
            return refusal
        except Exception as crash:
            self.crashes.append(crash)
            return ApiError(500, Code.GENERAL, repr(crash))

    def _note_violation(self, call: Call, outcome: object) -> None:
        if isinstance(outcome, Violation) and call.problem is None:
            call.code, call.problem = outcome.code, str(outcome)
            self.traffic.violations.append(call)

    def _answer(self, call: Call, request: web.Request, outcome: object) -> web.Response:
        if isinstance(outcome, ConnectionResetError):
            if request.transport:
                request.transport.abort()
            return web.Response()
        headers = _bucket_headers(call) if self._faults.announces_limits else {}
        if isinstance(outcome, ApiError):
            self._note_violation(call, outcome)
            call.code = outcome.code
            response = _refusal(outcome)
            response.headers.update(headers if call.bucket else {})
        elif outcome is None or (call.kind == "callback" and not _wants_response(request)):
            response = web.Response(status=204, headers=headers)
        else:
            response = _json(200, outcome, headers)
        call.status = response.status
        return response


async def _held(hold: Hold, run: Callable[[], object]) -> object:
    if hold.after:
        outcome = run()
        await hold.keep()
        return outcome
    await hold.keep()
    return run()


def _wants_response(request: web.Request) -> bool:
    return request.query.get("with_response", "").lower() in ("1", "true")


def _bucket_headers(call: Call) -> dict[str, str]:
    """Without these headers discord.py sends one request at a time, which would hide races."""
    now = time.monotonic()
    bucket = call.bucket or Bucket(limit=50, remaining=49, resets_at=now + 1)
    return {
        "X-RateLimit-Bucket": call.kind,
        "X-RateLimit-Limit": str(bucket.limit),
        "X-RateLimit-Remaining": str(bucket.remaining),
        "X-RateLimit-Reset-After": f"{max(0, bucket.resets_at - now):.3f}",
    }


def _refusal(error: ApiError) -> web.Response:
    data: dict[str, object] = {"code": error.code, "message": str(error)}
    if error.field:
        errors: dict[str, object] = {"_errors": [{"code": "INVALID", "message": str(error)}]}
        for key in reversed(error.field):
            errors = {str(key): errors}
        data |= {"message": "Invalid Form Body", "errors": errors}
    if not isinstance(error, RateLimited):
        return _json(error.status, data, {})
    data |= {"retry_after": error.retry_after, "global": error.is_global}
    # discord.py takes a 429 without `Via` for a ban.
    return _json(error.status, data, {"Via": "1.1 loopback"})


def _json(status: int, data: object, headers: dict[str, str]) -> web.Response:
    # Given as bytes, because discord.py does not parse JSON whose type names a charset.
    body = json.dumps(data).encode()
    return web.Response(status=status, body=body, headers=headers, content_type="application/json")
