"""The Discord client, with the engine, delivery and interactions wired together."""

from random import SystemRandom

import discord
from discord import app_commands

from bot.delivery.courier import Courier
from bot.delivery.depot import Claims, Depot
from bot.delivery.transport import Transport, mentions
from bot.interactions.descriptions import Descriptions
from bot.interactions.desk import Desk
from bot.interactions.registration import register
from bot.interactions.slash import add_commands
from bot.server_cache import drop_unlisted_servers
from bot.settings import Settings
from bot.sweep import Sweep
from engine.background import Background
from engine.club import Club
from engine.computer.pool import Pool
from engine.games.chance import Chance
from engine.host import Host
from engine.store.database import connect
from engine.store.migrating import migrate
from engine.timers import Timers
from engine.uptime import Shards

__all__ = ["create_bot"]

_SECONDS_TO_FINISH = 3


def create_bot(settings: Settings, chance: Chance | None = None) -> "Bot":
    """The client, with its command tree as `.tree`. It does nothing until it logs in.

    `chance` draws seats, layouts and dice. Pass a seeded `random.Random` for tests only.
    """
    return Bot(settings, chance or SystemRandom())


def _now() -> float:
    return discord.utils.utcnow().timestamp()


class Bot(discord.AutoShardedClient):
    def __init__(self, settings: Settings, chance: Chance) -> None:
        shard_ids = settings.shard_ids or list(range(settings.shard_count))
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=mentions(),
            max_messages=None,
            max_ratelimit_timeout=30,
            shard_count=settings.shard_count,
            shard_ids=shard_ids,
        )
        drop_unlisted_servers(self)
        self.database = connect(settings.database_url)
        self._shards = Shards(shard_ids, settings.shard_count)
        self._background, self._pool = Background(), Pool()
        self._host = host = Host(self.database, chance, _now, self._shards)
        self._club = club = Club(host)
        claims = Claims(f"{shard_ids} of {settings.shard_count}", _now)
        self._courier = Courier(Depot(host, club, Transport(self), self._background, claims))
        timers = Timers(host, self._pool, self._background)
        host.listeners += [self._courier.notice, timers.notice]
        self._desk = Desk(host, club, self._courier, self._background)
        self._sweep = Sweep(host, club, timers, self._courier, before=self._keep_house)
        self._offline_shards = set(shard_ids)

        self.tree: app_commands.CommandTree[discord.Client] = app_commands.CommandTree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        add_commands(self.tree, self._desk)

    async def setup_hook(self) -> None:
        await migrate(self.database)
        await self.tree.set_translator(Descriptions())
        await register(self)
        self._sweep.start()

    async def close(self) -> None:
        """Finishes the work in hand. What is left stays due, for the next start."""
        await self._sweep.stop()
        await self._background.finish(_SECONDS_TO_FINISH)
        self._pool.close()
        await super().close()
        await self._background.finish(0)
        self._courier.stop_waiting()
        await self.database.dispose()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            self._desk.take_tap(interaction)

    async def on_shard_ready(self, shard_id: int) -> None:
        def is_ours(server_id: int) -> bool:
            return self._shards.of(server_id) == shard_id

        self._background.start(
            self._club.take_stock(lambda one: self.get_guild(one) is not None, is_ours)
        )

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._offline_shards.add(shard_id)

    async def on_shard_connect(self, shard_id: int) -> None:
        self._offline_shards.discard(shard_id)
        self._host.uptime.note_outage()

    on_shard_resumed = on_shard_connect

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self._background.start(self._club.regain_server(guild.id))

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self._background.start(self._club.lose_server(guild.id))

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self._background.start(self._club.lose_channel(channel.id))

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        self._background.start(self._club.lose_channel(event.thread_id))

    def _keep_house(self) -> None:
        self._desk.forget_the_idle()
        if self._offline_shards:
            self._host.uptime.note_outage()
