"""The Discord client, with the engine, delivery and interactions wired together."""

import asyncio
import logging
from contextlib import suppress
from random import SystemRandom

import discord
from discord import app_commands

from bot.art.geister.icons import ICONS
from bot.delivery.api import Delivery
from bot.delivery.emojis import Emojis
from bot.delivery.health import Health
from bot.delivery.limiter import Limiter
from bot.delivery.plan import Process
from bot.delivery.service import Syncs
from bot.delivery.sources.cards import CardSource
from bot.delivery.sources.notices import NoticeSource
from bot.delivery.sources.tables import TableSource
from bot.delivery.transport import Transport, mentions
from bot.discord_internals import drop_latency_warnings, drop_unlisted_servers, use_up_long_windows
from bot.interactions.dispatcher import Dispatcher
from bot.interactions.handlers import all_handlers
from bot.interactions.registration import Descriptions, register
from bot.interactions.tree import add_commands
from bot.jobs.announcements import Announcements
from bot.jobs.backups import Backups
from bot.jobs.monitor import Monitor
from bot.jobs.notices import NoticeJobs
from bot.jobs.sweep import Job, Sweep
from bot.jobs.tables import TableJobs
from bot.jobs.tournaments import TournamentJobs
from bot.settings import Settings
from bot.timing import Timing
from bot.troubles import Troubles
from bot.version import installed_version
from engine.background import Background
from engine.club import Club
from engine.database.connection import Database
from engine.database.errors import DatabaseUnavailable
from engine.database.migrating import migrate
from engine.games.chance import Chance
from engine.tables import Shards, Tables
from engine.tables.outbox import LeaseHolder

__all__ = ["create_bot"]

logger = logging.getLogger(__name__)

_SECONDS_TO_FINISH = 3


def create_bot(settings: Settings, chance: Chance | None = None) -> "Bot":
    """Makes the client, with its command tree as `.tree`. It does nothing until it logs in.

    `chance` draws seats, layouts and dice. Pass a seeded `random.Random` for tests only.
    """
    return Bot(settings, chance or SystemRandom(), Timing())


def _now() -> float:
    return discord.utils.utcnow().timestamp()


class Bot(discord.AutoShardedClient):
    """Builds the services, starts and stops them, and passes the gateway's events on to them."""

    def __init__(
        self, settings: Settings, chance: Chance, timing: Timing, troubles: Troubles | None = None
    ) -> None:
        shard_ids = settings.shard_ids or list(range(settings.shard_count))
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=mentions(),
            max_messages=None,
            max_ratelimit_timeout=timing.longest_rate_limit,
            shard_count=settings.shard_count,
            shard_ids=shard_ids,
            proxy=settings.proxy_url,
        )
        logger.info("Starting geisterbot %s", installed_version())
        drop_unlisted_servers(self)
        use_up_long_windows(self)
        drop_latency_warnings()
        self.troubles = troubles or Troubles()
        self.database = database = Database(settings.database_url)
        self._shards = Shards(shard_ids, settings.shard_count)
        self._background = background = Background()
        holder = LeaseHolder(f"{shard_ids} of {settings.shard_count}", _now(), timing.lease)
        self._tables = tables = Tables(
            database, chance, _now, background, self._shards, holder, timing
        )
        self._club = club = Club.around(tables.transactions, tables.pool)
        self._emojis = emojis = Emojis()
        url = settings.web_url
        limiter = Limiter(timing, background)
        transport = Transport(self, emojis, limiter, Health(_now), timing.call)
        self.syncs = syncs = Syncs(Process(holder, timing), transport, background, _now)
        boards = TableSource(
            tables.outboxes, tables.timers, tables.threads, club.people, club.servers, web=bool(url)
        )
        delivery = Delivery(syncs, boards, CardSource(club.cards, club.servers, _now))
        tables.watch(delivery.notice)
        handlers = all_handlers(tables, club, delivery, settings)
        self._dispatcher = Dispatcher(
            handlers, tables, club.people, delivery, emojis, transport.health, background, timing
        )
        self.web = None
        if url:
            from bot.web.server import WebServer  # Imported only if used, to save memory.

            self.web = WebServer(settings, tables, background)
        self._announcements = Announcements(club.servers, club.puzzles, transport)
        tournaments = TournamentJobs(club.director, delivery, limiter, background, timing)
        club.tournaments.watch(tournaments.notice)
        notices = NoticeJobs(club.notices, NoticeSource(club.notices, club.people), syncs)
        club.notices.watch(notices.start)
        timers, uptime = tables.timers, tables.uptime
        when_due: list[Job] = []
        for live in (True, False):
            jobs = TableJobs(timers, uptime, database, delivery, limiter, _now, live)
            when_due += jobs.fire_timers, jobs.deliver
        when_due += tournaments.pick_up_due, notices.deliver_due, self._announcements.post_puzzles
        always: list[Job] = [club.recount.run, club.erasure.clean_up, timers.store_sightings]
        if copies := settings.copies:
            always.append(Backups(copies, self.troubles, background, _now).start_if_due)
        elif settings.backup_folder:
            logger.warning("BACKUP_FOLDER is ignored: back PostgreSQL up with pg_dump")
        self._monitor = monitor = Monitor(self, uptime, syncs, timing, _now)
        self._sweep = Sweep(database, uptime, timers, monitor, timing, _now, when_due, always)
        monitor.on_recovery = self._sweep.run_now

        self.tree: app_commands.CommandTree[discord.Client] = app_commands.CommandTree(
            self,
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        add_commands(self.tree, self._dispatcher, handlers)

    def is_connected(self) -> bool:
        """Tells whether every shard is connected and has its heartbeats acknowledged."""
        return self.is_ready() and self._monitor.hearing.issuperset(self._shards.own)

    async def setup_hook(self) -> None:
        await migrate(self.database)
        if self.web:
            await self.web.start()
        await self.tree.set_translator(Descriptions())
        await register(self.tree)
        self._background.start(self._emojis.upload(self, ICONS))
        self._sweep.start()

    async def close(self) -> None:
        """Finishes the work in hand. What is left stays due, for the next start."""
        if self.web:
            await self.web.stop()
        await self._sweep.stop()
        await self._monitor.stop()
        await asyncio.gather(self._background.finish(_SECONDS_TO_FINISH), self._monitor.listen())
        self._tables.timers.close()
        self._tables.pool.close()
        if self._tables.uptime.is_up:
            with suppress(DatabaseUnavailable):
                await self._tables.uptime.save()
        await super().close()
        # Until then the gateway was open, and its events may have started more work.
        await self._sweep.stop()
        await self._background.finish(0)
        await self.database.dispose()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        self._monitor.hear(self._shards.of(interaction.guild_id))
        kinds = discord.InteractionType
        if interaction.type in (kinds.component, kinds.modal_submit):
            self._dispatcher.tap(interaction)

    async def on_shard_ready(self, shard_id: int) -> None:
        def is_ours(server_id: int) -> bool:
            return self._shards.of(server_id) == shard_id

        self._log_connected(shard_id)
        self._background.start(
            self._club.servers.reconcile(lambda one: self.get_guild(one) is not None, is_ours)
        )

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._monitor.disconnect(shard_id)

    async def on_shard_connect(self, shard_id: int) -> None:
        self._monitor.connect(shard_id)
        self._sweep.run_now()

    async def on_shard_resumed(self, shard_id: int) -> None:
        self._log_connected(shard_id)
        await self.on_shard_connect(shard_id)

    def _log_connected(self, shard_id: int) -> None:
        count = sum(guild.shard_id == shard_id for guild in self.guilds)
        servers = "1 server" if count == 1 else f"{count} servers"
        shard = f" on shard {shard_id}" if self.shard_count != 1 else ""
        logger.info("Connected to Discord as %s, in %s%s", self.user, servers, shard)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self._background.start(self._club.servers.regain(guild.id))
        self._background.start(self._announcements.greet(guild))

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self._background.start(self._club.servers.lose(guild.id))

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self._background.start(self._club.servers.lose_channel(channel.id))

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        # discord.py also reports the threads of a deleted channel, which is handled as a whole.
        if self.get_channel(event.parent_id):
            self._background.start(self._club.servers.lose_channel(event.thread_id))
