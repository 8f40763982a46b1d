"""The gateway: sessions, their shards, and the replay of missed events."""

import asyncio
import json
import secrets
import time
from collections import deque
from contextlib import suppress
from enum import IntEnum

from aiohttp import WSMsgType, web

from fake_discord import payloads
from fake_discord.model import Json
from fake_discord.snowflakes import shard_of
from fake_discord.world import World

HEARTBEAT_MS = 41_250
REPLAYABLE_EVENTS = 2_000
AUTHENTICATION_FAILED = 4004
INVALID_SHARD = 4010


class Op(IntEnum):
    DISPATCH = 0
    HEARTBEAT = 1
    IDENTIFY = 2
    RESUME = 6
    INVALID_SESSION = 9
    HELLO = 10
    HEARTBEAT_ACK = 11


class Connection:
    """One socket, with a queue so that events can be sent, in order, without awaiting."""

    def __init__(self, request: web.Request) -> None:
        self.socket = web.WebSocketResponse(compress=False)
        self.outbox: asyncio.Queue[str] = asyncio.Queue()
        self.flowing = asyncio.Event()  # While it is clear, the outbox fills and nothing is sent.
        self.flowing.set()
        self.shard: int | None = None  # Known once it has identified or resumed.
        self._transport = request.transport

    def send(self, op: Op, data: object = None) -> None:
        self.outbox.put_nowait(json.dumps({"op": op, "d": data}))

    async def write_forever(self) -> None:
        with suppress(ConnectionError):
            while True:
                frame = await self.outbox.get()
                await self.flowing.wait()
                await self.socket.send_str(frame)

    def cut(self) -> None:
        if self._transport:
            self._transport.abort()


class Session:
    """One identify. It outlives its connection, and keeps recent events for a resume."""

    def __init__(self, shard: int, shard_count: int, connection: Connection) -> None:
        self.id = secrets.token_hex(16)
        self.shard = shard
        self.shard_count = shard_count
        self.connection: Connection | None = connection
        self.started_at = time.monotonic()
        self._sequence = 0
        self._recent: deque[str] = deque(maxlen=REPLAYABLE_EVENTS)

    def hears(self, guild_id: int | None) -> bool:
        return shard_of(guild_id, self.shard_count) == self.shard

    def dispatch(self, event: str, data: Json) -> None:
        self._sequence += 1
        frame = json.dumps({"op": Op.DISPATCH, "t": event, "s": self._sequence, "d": data})
        self._recent.append(frame)
        if self.connection:
            self.connection.outbox.put_nowait(frame)

    def resume(self, connection: Connection, last_seen: int) -> bool:
        """Replays what was missed, unless some of it is already forgotten."""
        first_missed = len(self._recent) - (self._sequence - last_seen)
        if first_missed < 0:
            return False
        self.connection = connection
        for frame in list(self._recent)[first_missed:]:
            connection.outbox.put_nowait(frame)
        self.dispatch("RESUMED", {})
        return True


class Gateway:
    def __init__(self, world: World, token: str) -> None:
        self.url = ""  # Known once the server listens.
        self.identifies = 0
        self.resumes = 0
        self.silent_shards: set[int] = set()
        self._world = world
        self._token = token
        self._sessions: dict[str, Session] = {}
        self._connections: set[Connection] = set()
        world.on_event.append(self.dispatch)

    def connected_shards(self, since: float = 0.0) -> set[int]:
        """The shards online now that identified after `since`, by `time.monotonic`."""
        return {s.shard for s in self._sessions.values() if s.connection and s.started_at > since}

    def dispatch(self, event: str, guild_id: int | None, data: Json) -> bool:
        """Sends an event to every session of its shard, and tells whether one is online."""
        sessions = [session for session in self._sessions.values() if session.hears(guild_id)]
        for session in sessions:
            session.dispatch(event, data)
        return any(s.connection and s.shard not in self.silent_shards for s in sessions)

    def drop(self, shard: int | None = None, *, resumable: bool = True) -> None:
        """Cuts one shard's connection, or all. Unless `resumable`, missed events are lost."""
        for session in [s for s in self._sessions.values() if shard in (None, s.shard)]:
            if session.connection:
                session.connection.cut()
                session.connection = None
            if not resumable:
                del self._sessions[session.id]
        self._world.changes.notify()

    def begin_silence(self, shard: int | None = None) -> None:
        """One shard, or all, gets no event and no heartbeat acknowledgement. Sockets stay open.

        A new socket is greeted, and falls silent once it has named such a shard.
        """
        self.silent_shards |= self._shards(shard)
        self._apply_silence()

    def end_silence(self, shard: int | None = None, *, cut: bool = False) -> None:
        """What was held back arrives late. With `cut`, the bot must resume to get the events."""
        if cut:
            self.drop(shard)
        self.silent_shards -= self._shards(shard)
        self._apply_silence()

    def close(self) -> None:
        for connection in self._connections:
            connection.cut()

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        connection = Connection(request)
        await connection.socket.prepare(request)
        self._connections.add(connection)
        writer = asyncio.create_task(connection.write_forever())
        connection.send(Op.HELLO, {"heartbeat_interval": HEARTBEAT_MS})
        try:
            async for frame in connection.socket:
                if frame.type is WSMsgType.TEXT:
                    await self._receive(connection, frame.json())
        finally:
            writer.cancel()
            self._disconnect(connection)
        return connection.socket

    def _shards(self, shard: int | None) -> set[int]:
        return set(range(self._world.shard_count)) if shard is None else {shard}

    def _apply_silence(self) -> None:
        for connection in self._connections:
            if connection.shard in self.silent_shards:
                connection.flowing.clear()
            else:
                connection.flowing.set()
        self._world.changes.notify()

    async def _receive(self, connection: Connection, frame: Json) -> None:
        op, data = frame["op"], frame["d"]
        if op == Op.HEARTBEAT:
            connection.send(Op.HEARTBEAT_ACK)
        elif op in (Op.IDENTIFY, Op.RESUME) and data["token"] != self._token:
            await connection.socket.close(code=AUTHENTICATION_FAILED)
        elif op == Op.IDENTIFY:
            await self._identify(connection, *data.get("shard", (0, 1)))
        elif op == Op.RESUME:
            self._resume(connection, data)
        self._apply_silence()

    async def _identify(self, connection: Connection, shard: int, shard_count: int) -> None:
        self.identifies += 1
        if not 0 <= shard < shard_count:
            await connection.socket.close(code=INVALID_SHARD)
            return
        # Nobody will resume the sessions of a killed process, so they need not collect events.
        self._sessions = {
            s.id: s for s in self._sessions.values() if s.connection or s.shard != shard
        }
        connection.shard = shard
        session = Session(shard, shard_count, connection)
        self._sessions[session.id] = session
        self._welcome(session)

    def _welcome(self, session: Session) -> None:
        bot = self._world.bot
        guilds = [g for g in self._world.guilds.values() if g.has_bot and session.hears(g.id)]
        ready = {
            "v": 10,
            "user": payloads.user(bot),
            "application": {"id": str(bot.id), "flags": 0},
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": [session.shard, session.shard_count],
        }
        session.dispatch("READY", ready)
        for guild in guilds:
            session.dispatch("GUILD_CREATE", payloads.guild(guild, bot) | {"unavailable": False})

    def _resume(self, connection: Connection, data: Json) -> None:
        session = self._sessions.get(data["session_id"])
        if session and session.resume(connection, data["seq"] or 0):
            connection.shard = session.shard
            self.resumes += 1
        else:
            connection.send(Op.INVALID_SESSION, False)

    def _disconnect(self, connection: Connection) -> None:
        self._connections.discard(connection)
        for session in self._sessions.values():
            if session.connection is connection:
                session.connection = None
        self._world.changes.notify()
