"""The channels, each with one game after another."""

import asyncio
from random import Random

from benchmarks.soak.leaks import Eavesdropper
from benchmarks.soak.players import Players
from benchmarks.soak.record import Record, game_of
from tests.fake_discord import Channel, FakeDiscord, User, Write
from tests.fake_discord.errors import Code

GAMES_AT_A_TIME = 50
SERVERS = 10
CLOSED_DMS = 0.2


class Hall:
    def __init__(self, discord: FakeDiscord, random: Random) -> None:
        self.records: list[Record] = []
        self.eavesdropper = Eavesdropper()
        self._discord, self._random = discord, random
        self._by_id: dict[int, Record] = {}
        self._by_channel: dict[Channel, Record] = {}
        world = discord.world
        servers = [world.add_guild(shard=n % world.shard_count) for n in range(SERVERS)]
        self._channels = [world.add_channel(servers[n % SERVERS]) for n in range(GAMES_AT_A_TIME)]
        world.on_write.append(self._show)

    @property
    def acknowledged(self) -> int:
        return sum(deed.acknowledged for record in self.records for deed in record.deeds)

    async def play(self) -> None:
        """Goes on until it is cancelled."""
        async with asyncio.TaskGroup() as group:
            for channel in self._channels:
                group.create_task(self._keep_busy(channel, Random(self._random.random())))

    async def _keep_busy(self, channel: Channel, random: Random) -> None:
        while True:
            game = random.choice(["geister", "geisterwaeldchen"])
            seats = 2 if game == "geister" else random.choice([2, 2, 3, 4])
            # Everyone plays once, so a rating tells how often its game was counted.
            record = Record(game, channel, [self._newcomer(random) for _ in range(seats)])
            self.records.append(record)
            self._by_channel[channel] = record
            await Players(self._discord, record, random).play()

    def _newcomer(self, random: Random) -> User:
        user = self._discord.world.add_user("player")
        if random.random() < CLOSED_DMS:
            code = random.choice([Code.CANNOT_MESSAGE_USER, Code.NO_MUTUAL_GUILDS])
            self._discord.world.close_dms(user, code)
        return user

    def _show(self, write: Write) -> None:
        if game_id := game_of(write.message):
            if game_id not in self._by_id:
                self._by_id[game_id] = self._by_channel[write.message.channel]
            self._by_id[game_id].see(write)
        if write.action != "delete":
            self.eavesdropper.hear(write.message)
