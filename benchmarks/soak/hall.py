"""The channels, each with one game after another."""

import asyncio
from itertools import count
from random import Random

from benchmarks.soak.leaks import Eavesdropper
from benchmarks.soak.players import Players
from benchmarks.soak.record import Record, game_of
from tests.fake_discord import Channel, FakeDiscord, Message, User, Write
from tests.fake_discord.errors import Code

GAMES_AT_A_TIME = 50
SERVERS = 10
CLOSED_DMS = 0.2
GAMES = "geister", "geisterwaeldchen"
AGAINST_THE_COMPUTER = 0.2
STALLED = 0.3
"""Of the games between two people."""


class Hall:
    def __init__(self, discord: FakeDiscord, random: Random) -> None:
        self.records: list[Record] = []
        self.eavesdropper = Eavesdropper()
        self._discord, self._random = discord, random
        self._numbers = count()
        self._by_id: dict[int, Record] = {}
        self._by_channel: dict[Channel, Record] = {}
        self._by_user: dict[User, Record] = {}
        world = discord.world
        servers = [world.add_guild(shard=n % world.shard_count) for n in range(SERVERS)]
        self._channels = [world.add_channel(servers[n % SERVERS]) for n in range(GAMES_AT_A_TIME)]
        world.on_write.append(self._show)

    @property
    def acknowledged(self) -> int:
        return sum(deed.acknowledged for record in self.records for deed in record.deeds)

    def has_seen_everything(self) -> bool:
        """Whether the players have seen a claim, and the computer move in each game."""
        moved = {record.game for record in self.records if record.computer_moved}
        return moved == set(GAMES) and any(record.claimed for record in self.records)

    async def play(self) -> None:
        """Goes on until it is cancelled."""
        async with asyncio.TaskGroup() as group:
            for channel in self._channels:
                group.create_task(self._keep_busy(channel, Random(self._random.random())))

    async def _keep_busy(self, channel: Channel, random: Random) -> None:
        while True:
            record = self._new_game(channel, random)
            self.records.append(record)
            self._by_channel[channel] = record
            self._by_user |= dict.fromkeys(record.users, record)
            await Players(self._discord, record, random).play()

    def _new_game(self, channel: Channel, random: Random) -> Record:
        game, computer = random.choice(GAMES), random.random() < AGAINST_THE_COMPUTER
        people = 1 if computer else 2 if game == "geister" else random.choice([2, 2, 3, 4])
        # Everyone plays once, so a rating tells how often its game was counted.
        users = [self._newcomer(random) for _ in range(people)]
        stalls = people == 2 and random.random() < STALLED
        return Record(game, channel, users, computer=computer, stalls=stalls)

    def _newcomer(self, random: Random) -> User:
        user = self._discord.world.add_user(f"player{next(self._numbers):06}")
        if random.random() < CLOSED_DMS:
            code = random.choice([Code.CANNOT_MESSAGE_USER, Code.NO_MUTUAL_GUILDS])
            self._discord.world.close_dms(user, code)
        return user

    def _show(self, write: Write) -> None:
        message = write.message
        if game_id := game_of(message):
            if game_id not in self._by_id:
                self._by_id[game_id] = self._by_channel[message.channel]
            self._by_id[game_id].see(write)
        if write.action != "delete":
            self.eavesdropper.hear(message)
            self._record_of(message).keep_pictures(message)

    def _record_of(self, message: Message) -> Record:
        """Also for a message with no buttons, which does not name its game."""
        if message.private_to:
            return self._by_user[message.private_to]
        game_id = game_of(message)
        return self._by_id[game_id] if game_id else self._by_channel[message.channel]
