"""Alice, Bob and one channel on the fake Discord."""

import asyncio
import time

from benchmarks.soak.boards import stale
from benchmarks.soak.record import Record, game_of, is_alert, offered
from bot.delivery.messages import CHANNEL, Messages
from bot.timing import Timing
from engine.store import sessions
from tests import en

LONG = 90
"""Seconds to wait for what must happen. Only a failing test takes that long."""
QUICK_SWEEP = Timing(sweep=0.25, first_retry=0.1, computer_pause=0.01)
QUICK_TIMEOUTS = Timing(sweep=0.25, call=1.5, first_retry=0.1, computer_pause=0.01)
GEISTER, WOOD = "geister", "geisterwaeldchen"


class Scene:
    """Alice always begins. The steps that build a game return once delivery has come to rest."""

    def __init__(self, discord, database, shard=0):
        self.discord, self.world, self.faults = discord, discord.world, discord.faults
        self.database = database
        server = self.world.add_guild(shard=shard)
        self.world.add_channel(server, "welcome")  # The bot greets a new server in its first.
        self.channel = self.world.add_channel(server)
        self.alice, self.bob, self.carol = map(self.world.add_user, ["alice", "bob", "carol"])
        self.id = None
        self._writes = []
        self.world.on_write.append(self._writes.append)

    def another(self):
        return Scene(self.discord, self.database)

    # What people do

    async def say(self, user, command, **options):
        return await self.discord.slash(user, self.channel, command, **options).answered(LONG)

    async def press(self, user, message, label="", **forged):
        return await self.discord.tap(user, message, label, **forged).answered(LONG)

    async def lobby(self, game=GEISTER, *, with_bob=True):
        await self.say(self.alice, "join", game=game)
        self.id = game_of(await self.until(lambda: self.board))
        if with_bob:
            await self.say(self.bob, "join")
        await self.say(self.alice, "option first", player=self.alice)
        await self.converged()

    async def start(self, game=GEISTER):
        await self.lobby(game)
        await self.say(self.alice, "start")
        await self.converged()

    async def arrange(self):
        await self.say(self.alice, "setup", good="b1 c1 d2 e2")
        await self.say(self.bob, "setup", good="b5 c5 d6 e6")
        await self.converged()

    async def first_move(self):
        """A game of Geister in which Alice is to make the first move."""
        await self.start()
        await self.arrange()

    async def pick(self, user, square, board=None):
        board = board or self.dm(user)
        return await self.press(user, board, letter_on(board, square))

    async def move(self, user, square, direction, board=None):
        picked = await self.pick(user, square, board)
        return await self.press(user, picked, direction)

    async def resign(self, user):
        await self.press(user, await self.say(user, "resign"), en.YES_RESIGN)

    # What they see

    @property
    def board(self):
        return next((one for one in reversed(self.channel.history()) if not is_alert(one)), None)

    @property
    def alerts(self):
        return list(filter(is_alert, self.channel.history()))

    def dm(self, user):
        return user.dm and user.dm.last_message

    def choices(self):
        return offered(self.board, "act")

    def writes(self, channel, action):
        """The lasting messages that the bot has written there in that way."""
        here = (write for write in self._writes if write.message.channel is channel)
        return [one.message for one in here if one.action == action and not one.message.ephemeral]

    def path(self, channel=None):
        """For faults: every call about the messages of a channel."""
        return f"/channels/{(channel or self.channel).id}/messages*"

    def calls(self, channel=None):
        start = self.path(channel).removesuffix("*")
        return [call for call in self.discord.traffic.calls if call.path.startswith(start)]

    def failures(self):
        return [call for call in self.calls() if call.status and call.status >= 400]

    # Waiting

    async def until(self, predicate):
        return await self.discord.until(predicate, LONG)

    async def table(self):
        async with self.database.read() as db:
            return await sessions.load(db, self.id)

    async def stored(self, predicate):
        """The game, once it meets the predicate."""
        async with asyncio.timeout(LONG):
            while not predicate(table := await self.table()):  # noqa: ASYNC110
                await asyncio.sleep(0.1)
        return table

    async def converged(self):
        """The game, once nothing is being written and each of its boards is there and current."""
        try:
            return await self.stored(lambda table: at_rest(table) and not self.stale(table))
        except TimeoutError:
            table = await self.table()
            raise AssertionError(self.stale(table) or table.outbox) from None

    def stale(self, table):
        users = [self.world.users[person.id] for _, person in sorted(table.people.items())]
        return list(stale(Record(table.session.game, self.channel, users), table, time.time()))


def letter_on(board, square):
    return next(one.label for one in board.buttons if one.custom_id.endswith(f":pick:{square}"))


def channel_board(table):
    return Messages.read(table.outbox.messages).at(CHANNEL)


def at_rest(table):
    outbox = table.outbox
    states = Messages.read(outbox.messages).states.values()
    busy = outbox.lease or any(state.failures and not state.closed for state in states)
    return not busy and (outbox.due_at is None or outbox.due_at > time.time())
