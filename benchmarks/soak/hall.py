"""The channels, each with one game after another, and others with a tournament each."""

import asyncio
from collections.abc import Callable
from functools import partial
from itertools import count, cycle, product
from random import Random
from typing import Any

from benchmarks.soak.entrants import Entrants
from benchmarks.soak.leaks import Eavesdropper
from benchmarks.soak.notices import Inbox
from benchmarks.soak.players import Players
from benchmarks.soak.record import Neglect, Record, game_of, is_notice
from benchmarks.soak.tournament_record import Absence, TournamentRecord
from engine.games.game import Pace
from engine.tournament.state import System
from fake_discord import Channel, FakeDiscord, Guild, Message, Permission, User, Write
from fake_discord.errors import Code

SERVERS = 10
LONGEST_BREAK = 4
"""In seconds, between two games in a channel."""
CLOSED_DMS = 0.2
GAMES = "geister", "geisterwaeldchen"
AGAINST_THE_COMPUTER = 0.2
STALLED = 0.3
"""Of the games between two people."""
WITH_A_CLOCK = 0.3
"""Of the games of Geister between two people."""
IN_A_BROWSER = 0.2
"""Of the players of Geister."""
ABSENCES = {
    (System.SWISS, Pace.LIVE): [Absence.MISSES_CHECK_IN, Absence.NO_SHOW, Absence.WITHDRAWS, None],
    (System.ROUND_ROBIN, Pace.LIVE): [Absence.NO_SHOW, None, Absence.MISSES_CHECK_IN],
    (System.SWISS, Pace.DAILY): [None, Absence.WITHDRAWS],
    (System.ROUND_ROBIN, Pace.DAILY): [Absence.WITHDRAWS, None],
}
"""What one entrant does in each tournament of a kind, in turn."""
ENTRANTS = {System.SWISS: (4, 5, 6), System.ROUND_ROBIN: (3, 4)}


class Hall:
    def __init__(self, discord: FakeDiscord, games_at_a_time: int, random: Random) -> None:
        self.tournaments: list[TournamentRecord] = []
        self.eavesdropper = Eavesdropper()
        self.inbox = Inbox()
        self.admin_alerts: list[str] = []
        self._discord, self._random = discord, random
        self._numbers = count()
        self._single_games: list[Record] = []
        self._tournament_of: dict[Channel | User, TournamentRecord] = {}
        self._by_id: dict[int, Record] = {}
        self._by_channel: dict[Channel, Record] = {}
        self._by_user: dict[User, Record] = {}
        world = discord.world
        servers = [world.add_guild(shard=n % world.shard_count) for n in range(SERVERS)]
        self._channels = [world.add_channel(servers[n % SERVERS]) for n in range(games_at_a_time)]
        self._servers = servers
        world.on_write.append(self._show)

    @property
    def records(self) -> list[Record]:
        in_tournaments = (game for one in self.tournaments for game in one.games.values())
        return [*self._single_games, *in_tournaments]

    @property
    def acknowledged(self) -> int:
        return sum(deed.acknowledged for record in self.records for deed in record.deeds)

    @property
    def finished_tournaments(self) -> int:
        return sum(tournament.is_over for tournament in self.tournaments)

    def has_seen_everything(self) -> bool:
        """Tells whether it is time to stop, as far as the messages can tell."""
        games = self._single_games
        return (
            {game.game for game in games if game.computer_moved} == set(GAMES)
            and any(game.claimed for game in games)
            and any(game.has_clock and game.ran_out and game.moves for game in games)
            and any(game.dropped_sockets for game in games)
            and any(game.rated for game in games)
        )

    async def play(self) -> None:
        """Goes on until it is cancelled."""
        async with asyncio.TaskGroup() as group:
            for channel in self._channels:
                group.create_task(self._keep_busy(channel, self._new_game))

    async def hold_tournaments(self) -> None:
        """Goes on until it is cancelled. Beside them, each rare kind of game has a channel."""
        new = self._game_for_two
        rare: list[Callable[[Channel, Random], Record]] = [
            *(partial(self._brief_game_alone, game) for game in GAMES),
            partial(new, brief=True, browses=True),
            partial(new, neglect=Neglect.TURN),
            partial(new, neglect=Neglect.TURN, has_clock=True),
            partial(new, neglect=Neglect.LOBBY),
            partial(new, neglect=Neglect.CHALLENGE),
        ]
        async with asyncio.TaskGroup() as group:
            for server, new_game in zip(reversed(self._servers), rare, strict=False):
                channel = self._discord.world.add_channel(server)
                group.create_task(self._keep_busy(channel, new_game))
            for system, pace in product(System, Pace):
                group.create_task(self._hold(system, pace, Random(self._random.random())))

    async def _hold(self, system: System, pace: Pace, random: Random) -> None:
        for absence in cycle(ABSENCES[system, pace]):
            server = self._servers[len(self.tournaments) % SERVERS]
            users = [self._newcomer(random) for _ in range(random.choice(ENTRANTS[system]))]
            channel = self._discord.world.add_channel(server)
            record = TournamentRecord(channel, self._organiser(server), users, system, pace)
            record.absences = {users[-1]: absence} if absence else {}
            self.tournaments.append(record)
            self._tournament_of |= dict.fromkeys([channel, *users], record)
            await Entrants(self._discord, record, random).play()

    def _organiser(self, server: Guild) -> User:
        user = self._discord.world.add_user("organiser")
        server.granted[user.id] = Permission.MANAGE_EVENTS
        return user

    async def _keep_busy(
        self, channel: Channel, new_game: Callable[[Channel, Random], Record]
    ) -> None:
        random = Random(self._random.random())
        while True:
            record = new_game(channel, random)
            self._single_games.append(record)
            self._by_channel[channel] = record
            self._by_user |= dict.fromkeys(record.users, record)
            await Players(self._discord, record, random).play()
            if record.result is None:  # A late request may still open a lobby in the old channel.
                assert channel.guild
                channel = self._discord.world.add_channel(channel.guild)
            await asyncio.sleep(random.uniform(0, LONGEST_BREAK))

    def _new_game(self, channel: Channel, random: Random) -> Record:
        game, computer = random.choice(GAMES), random.random() < AGAINST_THE_COMPUTER
        people = 1 if computer else 2 if game == "geister" else random.choice([2, 2, 3, 4])
        # Everyone plays once, so a rating tells how often its game was counted.
        users = [self._newcomer(random) for _ in range(people)]
        record = Record(game, channel, users, computer=computer)
        if people == 2 and random.random() < STALLED:
            record.neglect = Neglect.TURN
        if game == "geister":
            record.has_clock = people == 2 and random.random() < WITH_A_CLOCK
            record.browsing = [user for user in users if random.random() < IN_A_BROWSER]
        return record

    def _game_for_two(
        self, channel: Channel, random: Random, *, browses: bool = False, **traits: Any
    ) -> Record:
        users = [self._newcomer(random) for _ in range(2)]
        return Record("geister", channel, users, browsing=users if browses else [], **traits)

    def _brief_game_alone(self, game: str, channel: Channel, random: Random) -> Record:
        return Record(game, channel, [self._newcomer(random)], computer=True, brief=True)

    def _newcomer(self, random: Random) -> User:
        user = self._discord.world.add_user(f"player{next(self._numbers):06}")
        if random.random() < CLOSED_DMS:
            code = random.choice([Code.CANNOT_MESSAGE_USER, Code.NO_MUTUAL_GUILDS])
            self._discord.world.close_dms(user, code)
        return user

    def _show(self, write: Write) -> None:
        message, channel = write.message, write.message.channel
        if channel.recipient is self._discord.world.owner:
            self.admin_alerts.append(message.content)
            return
        if write.action != "delete":
            self.eavesdropper.hear(message)
        if is_notice(message):
            self.inbox.receive(message)
            return
        if tournament := self._tournament_of.get(channel.recipient or channel.parent or channel):
            tournament.see(write)
            return
        if game_id := game_of(message):
            if game_id not in self._by_id:
                self._by_id[game_id] = self._by_channel[message.channel]
            if (record := self._by_id[game_id]).id in (None, game_id):
                record.see(write)
            else:
                record.strays.add(game_id)
        elif "has lapsed" in message.content and channel in self._by_channel:
            self._by_channel[channel].see_lapse(message)
        if write.action != "delete":
            self._record_of(message).keep_pictures(message)

    def _record_of(self, message: Message) -> Record:
        """Also for a message with no buttons, which does not name its game."""
        if message.private_to:
            return self._by_user[message.private_to]
        game_id = game_of(message)
        return self._by_id[game_id] if game_id else self._by_channel[message.channel]
