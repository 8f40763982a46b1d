"""One game of Geister, with every way of looking at it before, during and after."""

import asyncio
from typing import NamedTuple

from discord import InteractionType
from sqlalchemy import event
from sqlalchemy.util import await_

from tests import en
from tests.simulated.club.steps import seat
from tests.simulated.secrecy.witness import Witness
from tests.simulated.world import buttons, labels, simulated

# Ann captures the good b5, Bob captures the bad e2, and the good b2 escapes at a6. Every other
# ghost survives. Of those c2, d5 and e5 move, and e5 captures.
MOVES = "b2b3 e5e4 b3b4 e4e3 b4b5 e3e2 b5a5 d5d4 c2c3 e2f2 a5a6".split()  # noqa: SIM905
ANN, ANN_OTHERWISE = "b1 b2 c1 c2", "b2 d1 d2 e1"
BOB, BOB_OTHERWISE = "b5 b6 c6 e5", "b5 c5 d5 e6"


class Terms(NamedTuple):
    consents: tuple[str, ...] = ()
    closed_dms: str | None = None
    text_board: bool = False
    exit_rule: str = "arrow"
    slow_database: bool = False
    arrange_by_taps: bool = False
    reviews: bool = False
    anns_guess: str = en.MARK_GOOD
    ending: str = "escape"
    """Or the command with which the players end the game after both captures."""


class Evening:
    def __init__(self, world, terms):
        self.world, self.terms = world, terms
        self.players = {"ann": world.ann, "bob": world.bob}
        self.everyone = self.players | {"cem": world.cem}
        self.witness = Witness(world)

    async def play(self, good):
        if self.terms.slow_database:
            _slow_down_database(self.world)
        await self._start()
        for player, squares in zip(self.players.values(), good, strict=True):
            await self._arrange(player, squares)
        await self._move(MOVES[:6])
        if self.terms.ending == "escape":
            await self._pry()
            await self._escape()
        else:
            for player in self.players.values():
                await player.slash(self.terms.ending)
        await self._look_back()

    def _board(self, player):
        """The private board that is in use."""
        if player is not self.players.get(self.terms.closed_dms):
            return player.dm
        return next(
            message
            for message in reversed(player.sees())
            if message.flags.ephemeral and en.MORE in labels(message)
        )

    async def _start(self):
        world, terms = self.world, self.terms
        if terms.text_board:
            for player in self.everyone.values():
                await player.slash("settings", text_board=True)
        closed = self.players.get(terms.closed_dms)
        if closed:
            closed.close_dms()
        await seat([world.ann, world.bob])
        for name in terms.consents:
            await self.players[name].slash("option disclose")
        if terms.exit_rule != "arrow":
            await world.ann.slash("option exit", rule=terms.exit_rule)
        # A refusal of a tap on a public message, which a careless late answer would overwrite.
        assert (await world.cem.tap(world.board(), en.JOIN)).flags.ephemeral
        await world.ann.tap(world.board(), en.START)
        if closed:
            await closed.tap(world.board(), en.MY_BOARD)

    async def _arrange(self, player, squares):
        if not self.terms.arrange_by_taps:
            await player.slash("setup", good=squares)
            return
        self.witness.counting = False  # One set-up needs more taps than another.
        for ghost in buttons(self._board(player))[:8]:
            if ghost.emoji.name.startswith("good") != (ghost.custom_id[-2:] in squares):
                await player.tap(self._board(player), ghost.label)
        self.witness.counting = True
        await player.tap(self._board(player), en.READY)

    async def _move(self, moves):
        for move in moves:
            player = self.world.bob if move in MOVES[1::2] else self.world.ann
            if move == MOVES[5]:  # The capture by a ghost whose kind stays secret.
                await player.move_by_taps(move, lambda player=player: self._board(player))
            else:
                await player.slash("move", move=move)

    async def _pry(self):
        """Each asks about ghosts that are not theirs. Ann is on turn."""
        world = self.world
        for move in ("e2out", "d5d4"):
            await world.ann.slash("move", move=move)
        await world.bob.slash("move", move="c2out")
        await world.cem.slash("move", move="c2c3")
        await world.cem.tap(world.board(), en.MY_BOARD)
        table_id = buttons(world.board())[0].custom_id.split(":")[1]
        await world.cem.slash("replay", game=table_id)
        for name, player in self.everyone.items():
            await self._autocomplete(name, "move", "move")
            await player.slash("board")
            assert not (await player.slash("review")).attachments
            await self._study(player)
        for square in ("b5", "c2"):
            await world.ann.tap_ghost(self._board(world.ann), square)

    async def _study(self, player):
        """Looks behind More, traces a survivor of each side, and marks the enemy's."""
        guess = self.terms.anns_guess if player is self.world.ann else en.MARK_GOOD
        history = await player.tap_behind_more(self.world.board(), en.HISTORY)
        for letter in ("B", "S"):
            history = await player.choose(history, f" {letter} ")
            if guess in labels(history):
                history = await player.tap(history, guess)
        await player.tap(history, en.BACK)

    async def _escape(self):
        await self._move(MOVES[6:])
        if self.terms.exit_rule == "classic":
            await self.world.bob.slash("move", move="d4d3")
            await self.world.ann.slash("move", move="a6out")

    async def _look_back(self):
        for name, player in self.everyone.items():
            await self._autocomplete(name, "replay", "game")
            replay = await player.tap(await player.slash("replay"), en.LAST)
            for label in ("GIF", en.TEXT_RECORD):
                assert (await player.tap(replay, label)).attachments
            await player.choose(replay, " S ")
            await player.slash("stats", player=self.world.ann.member)
        await self.world.cem.slash("leaderboard")
        if self.terms.reviews:
            await self._review()

    async def _review(self):
        await self.world.cem.tap(self.world.board(), en.REVIEW)
        for player in self.players.values():
            page = await player.tap(self.world.board(), en.REVIEW)
            while en.NEXT in labels(page):
                if en.TRY_IT_AGAIN_FROM_HERE in labels(page):
                    again = await player.tap(page, en.TRY_IT_AGAIN_FROM_HERE)
                    solved = await player.tap(await player.tap(again, en.HINT), en.SOLUTION)
                    page = await player.tap(solved, "Back to the review")
                page = await player.tap(page, en.NEXT)

    async def _autocomplete(self, name, command, option):
        member = self.everyone[name].member
        choices = await member.autocomplete(self.world.channel, command, option, "")
        self.witness.suggested(name, choices)


def _slow_down_database(world):
    """SimCord's clock stands still while the bot works, so no answer is late unless it waits."""
    arrived = []

    def note(name, payload):
        if name == "INTERACTION_CREATE" and payload["type"] != InteractionType.autocomplete.value:
            arrived.append(name)

    def wait(_connection):
        if arrived:
            arrived.clear()
            await_(asyncio.sleep(0.001))

    database = world.bot.database
    for engine in (database.reader, database.writer):
        event.listen(engine.sync_engine, "engine_connect", wait)
    world.env.backend.subscribers.insert(0, note)


async def spend_evening(folder, terms, good=(ANN, BOB)):
    """Gives the witness, and the types of all the first answers to commands and taps."""
    database = folder / f"{len(list(folder.iterdir()))}.db"
    async with simulated(f"sqlite:///{database}") as world:
        evening = Evening(world, terms)
        await evening.play(good)
        calls = world.env.http_requests
    return evening.witness, {call.json["type"] for call in calls if call.path.endswith("/callback")}
