"""The real bot and a real database on SimCord, as its users see them."""

import asyncio
import re
import sqlite3
from contextlib import asynccontextmanager, closing, contextmanager
from datetime import timedelta
from random import Random
from unittest.mock import patch

import discord
import simcord

from bot.app import create_bot
from bot.settings import Settings
from bot.timing import Timing
from engine.games.geisterwaeldchen.track import TRACK
from engine.tables import uptime
from tests import en


def buttons(message, *, enabled=True):
    found = [part for part in _parts(message) if isinstance(part, discord.Button)]
    return [button for button in found if not (enabled and button.disabled)]


def labels(message, *, enabled=True):
    return [button.label for button in buttons(message, enabled=enabled)]


def entries(message):
    """Those of the message's menu."""
    (menu,) = (part for part in _parts(message) if isinstance(part, discord.SelectMenu))
    return menu.options


def ghost_on(board, square):
    """The button of the ghost that stands there, on a private board of Geister."""
    ghosts = buttons(board, enabled=False)[:8]
    (ghost,) = (one for one in ghosts if one.custom_id.endswith(square))
    return ghost


def _parts(message):
    return [part for row in message.components for part in row.children]


class LoadedDie(Random):
    """Seeded chance, except that the die first shows the `faces` that a test has lined up."""

    def __init__(self, seed):
        super().__init__(seed)
        self.faces = []

    def randrange(self, stop):
        if self.faces and stop == len(TRACK.die):
            return TRACK.die.index(self.faces.pop(0))
        return super().randrange(stop)


class Player:
    """A member of the server. Every command and tap has to be answered."""

    def __init__(self, world, name):
        self.world, self.name = world, name.capitalize()
        self.member = world.guild.add_member(world.env.create_user(name, global_name=self.name))
        self.user = self.member.user
        self.id = self.user.id
        self.mention = f"<@{self.id}>"

    @property
    def dms(self):
        return self.user.dm_channel.history()

    @property
    def dm(self):
        return self.dms[-1]

    @property
    def board(self):
        """The latest lasting message in the DM that is not a notice."""
        lasting = (one for one in reversed(self.dms) if not one.flags.ephemeral)
        return next(one for one in lasting if not is_notice(one))

    def sees(self, channel=None):
        return (channel or self.world.channel).history(viewer=self.member)

    async def slash(self, command, channel=None, **options):
        """Gives the reply, which has to be private."""
        result = await self.member.slash(channel or self.world.channel, command, **options)
        return _private_reply(result)

    async def slash_in_dm(self, command, **options):
        return _private_reply(await self.user.slash(command, **options))

    async def tap(self, message, label=None, custom_id=None):
        """Gives the message that answers the tap: a reply, or the tapped one as it is now."""
        actor = self.member if message.guild else self.user
        return _answer(await actor.click(message, label=label, custom_id=custom_id))

    async def tap_ghost(self, board, square):
        return await self.tap(board, ghost_on(board, square).label)

    async def tap_behind_more(self, board, label):
        return await self.tap(await self.tap(board, en.MORE), label)

    async def choose(self, message, label):
        """From the message's menu, the entry whose label has this part."""
        return _answer(await self._select(message, label))

    async def name_guest(self, guest, name, lobby=None):
        """By the lobby's options, and the form that they lead to."""
        lobby = lobby or self.world.board()
        menu = await self.tap(await self.tap(lobby, en.OPTIONS), en.NAME_A_GUEST)
        form = await self._select(menu, guest)
        if not form.modal:  # Remembered names are offered first.
            form = await self._select(_answer(form), en.TYPE_ANOTHER_NAME)
        actor = self.member if lobby.guild else self.user
        return _answer(await actor.submit_modal(form, {"text": name}))

    async def _select(self, message, label):
        (value,) = (entry.value for entry in entries(message) if label in entry.label)
        return await (self.member if message.guild else self.user).select(message, [value])

    def rename(self, nickname):
        self.world.env.backend.get_member(self.world.guild.id, self.id).nick = nickname

    async def move_by_taps(self, move, board=None):
        """`board` gives the private board as it is now; by default the one in the DM."""
        board = board or (lambda: self.board)
        await self.tap_ghost(board(), move[:2])
        (step,) = (one for one in buttons(board()) if one.custom_id.endswith(f":act:{move}"))
        return await self.tap(board(), step.label)

    def close_dms(self, code=50007):
        path = f"/channels/{self.user.dm_channel.id}/messages*"
        self.world.env.inject_error("*", path, status=403, code=code, times=None)


def _answer(result):
    assert result.acknowledged
    answer = result.followups[-1] if result.followups else result.response
    return answer and answer.message


def _private_reply(result):
    assert result.acknowledged
    assert result.response.ephemeral
    return result.response.message


def is_notice(message):
    return any(":notice " in (button.custom_id or "") for button in buttons(message))


def _is_alert(message):
    return re.match(r"(⏰ )?<@", message.content)


class World:
    """One server with a channel, and the members Ann, Bob and Cem."""

    def __init__(self, env, bot, new_bot, die=None):
        self.env, self.bot, self._new_bot, self.die = env, bot, new_bot, die
        self._skipped = timedelta()
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("games")
        self.ann, self.bob, self.cem = (Player(self, name) for name in ("ann", "bob", "cem"))

    def player(self, name):
        return Player(self, name)

    def public(self, channel=None):
        """The messages that everyone in the channel sees."""
        history = (channel or self.channel).history()
        return [message for message in history if not message.flags.ephemeral]

    def board(self, channel=None):
        """The channel's latest message that is not a turn alert."""
        return next(one for one in reversed(self.public(channel)) if not _is_alert(one))

    def alerts(self, channel=None):
        return [message for message in self.public(channel) if _is_alert(message)]

    def sql(self, statement):
        with closing(sqlite3.connect(self.bot.database.url.database)) as db:
            db.executescript(statement)

    def query(self, statement):
        """Gives the first column."""
        with closing(sqlite3.connect(self.bot.database.url.database)) as db:
            return [row[0] for row in db.execute(statement)]

    def stored(self):
        """All that the database holds, but for the record that the bot is up."""
        with closing(sqlite3.connect(self.bot.database.url.database)) as db:
            return [row for row in db.iterdump() if not row.startswith('INSERT INTO "uptime"')]

    async def start_geister(self, first=None, second=None, channel=None, *, options=(), good=None):
        """`options` are (player, command, arguments). With `good`, both are made ready."""
        first, second = first or self.ann, second or self.bob
        for player in (first, second):
            await player.slash("join", channel)
        await first.slash("option first", channel, player=first.member)
        for player, command, arguments in options:
            await player.slash(command, channel, **arguments)
        await first.slash("start", channel)
        for player, squares in zip((first, second), good or (), strict=False):
            await player.slash("setup", channel, good=squares)

    @asynccontextmanager
    async def still_clock(self):
        """The time moves only by `wait`. Otherwise it moves on when a rate limit is full."""
        began, skipped = self.env.now(), self._skipped
        with patch.object(self.env.backend.clock, "now", lambda: began + self._skipped - skipped):
            yield began.timestamp()

    @contextmanager
    def failing(self, method="*", path="*", status=503, code=0):
        """Discord answers all such calls with an error, until the block ends."""
        self.env.inject_error(method, path, status=status, code=code, times=None)
        fault = self.env.backend.faults[-1]
        yield
        self.env.backend.faults.remove(fault)

    @contextmanager
    def failing_to_write(self):
        """No board can be posted or edited, not even an ephemeral one. Commands are answered."""
        with self.failing(path="/channels/*"), self.failing("PATCH", "/webhooks/*"):
            yield

    async def wait(self, seconds):
        """Lets time pass, with one sweep at its end rather than one every few seconds."""
        with patch.object(uptime, "LONGEST_PAUSE", seconds + uptime.LONGEST_PAUSE):
            await self.suspend(seconds)

    async def suspend(self, seconds):
        """The process stands still for so long, or its clock jumps ahead."""
        await self.env.settle()  # Work in hand would take the jump for a timeout.
        self.env.backend.advance_clock(seconds)
        self._skipped += timedelta(seconds=seconds)
        await self.env.advance_time(0)

    async def restart(self, down_for=0):
        old, self.bot = self.bot, self._new_bot()
        if down_for:
            # Only once the old bot is gone, so that it cannot notice.
            login = self.bot.login

            async def login_later(token):
                self.env.backend.advance_clock(down_for)
                await login(token)

            self.bot.login = login_later
        await self.env.restart_bot(self.bot)
        await old.close()


@asynccontextmanager
async def simulated(database_url, seed=1):
    chance = LoadedDie(seed)

    def new_bot():
        return create_bot(Settings(database_url=database_url), chance=chance)

    async def skip(_timing, seconds):
        """A wait for a rate limit moves the simulated clock. SimCord would sit it out."""
        await asyncio.sleep(0)
        env.backend.advance_clock(seconds)

    def elapsed(_timing):
        """SimCord's monotonic clock is simulated only in its own tasks, and a page's are not."""
        return env.backend.clock.elapsed

    world, bot = None, new_bot()
    try:
        async with simcord.run(bot, settle_timeout=30) as env:
            world = World(env, bot, new_bot, chance)
            with patch.multiple(Timing, sleep=skip, clock=elapsed):
                await env.settle()
                yield world
    finally:
        await (world.bot if world else bot).close()


@asynccontextmanager
async def in_a_task(simulation):
    """For fixtures. SimCord has to be entered and left in one task, and pytest would use two."""
    ready, done = asyncio.get_running_loop().create_future(), asyncio.Event()

    async def run():
        async with simulation as world:
            ready.set_result(world)
            await done.wait()

    running = asyncio.create_task(run())
    await asyncio.wait([ready, running], return_when=asyncio.FIRST_COMPLETED)
    yield ready.result() if ready.done() else running.result()
    done.set()
    await running
