"""People who hold one tournament by its card, and play each game that it gives them."""

import asyncio
from collections.abc import Callable
from functools import partial
from random import Random

from benchmarks.soak.players import Players
from benchmarks.soak.record import Record, offered
from benchmarks.soak.tapping import Tapping
from benchmarks.soak.tournament_record import TournamentRecord
from bot.screens.button_id import ButtonId
from engine.games.game import Pace
from engine.tournament.state import System
from fake_discord import FakeDiscord, Interaction, User

SWISS_ROUNDS = 2


class Entrants(Tapping):
    def __init__(self, discord: FakeDiscord, record: TournamentRecord, random: Random) -> None:
        super().__init__(discord, record.channel, record.changes, random)
        self._record = record
        self._begun: set[Record] = set()

    async def play(self) -> None:
        await self._gather()
        async with asyncio.TaskGroup() as games:
            while not self._record.is_over:
                await self._sees(lambda: self._waiting() or self._record.is_over)
                for game in self._waiting():
                    self._begun.add(game)
                    players = Players(self._discord, game, Random(self._random.random()))
                    games.create_task(players.play())

    async def _gather(self) -> None:
        record = self._record
        await self._insist(self._create, lambda: record.card)
        assert record.card
        (enter,), (start,) = offered(record.card, "enter"), offered(record.card, "begin")
        await self._all_tap(enter, self._has_entered)
        await self._insist(partial(self._tap, record.organiser, start), self._has_been_started)
        if record.pace is Pace.LIVE:
            await self._all_tap(enter, self._is_checked_in)

    async def _all_tap(self, button: ButtonId, shown: Callable[[User], bool]) -> None:
        async with asyncio.TaskGroup() as group:
            for user in self._record.users:
                one = Entrants(self._discord, self._record, Random(self._random.random()))
                group.create_task(
                    one._insist(partial(self._tap, user, button), partial(shown, user))
                )

    async def _insist(self, ask: Callable[[], Interaction], shown: Callable[[], object]) -> None:
        while not await self._try(ask, shown, []):
            continue

    def _create(self) -> Interaction:
        record = self._record
        options: dict[str, str | int] = {"format": record.system, "pace": record.pace}
        if record.system is System.SWISS:
            options["rounds"] = SWISS_ROUNDS
        return self._discord.slash(
            record.organiser, record.channel, "tournament create", name="Cup", **options
        )

    def _tap(self, user: User, button: ButtonId) -> Interaction:
        assert self._record.card
        return self._discord.tap(user, self._record.card, custom_id=str(button))

    def _has_entered(self, user: User) -> bool:
        return user in self._record.entered

    def _has_been_started(self) -> bool:
        assert self._record.card
        return not offered(self._record.card, "begin")

    def _is_checked_in(self, user: User) -> bool:
        assert self._record.card
        return f"👤 {user.name}" not in self._record.card.content

    def _waiting(self) -> list[Record]:
        """The games whose threads have a board, and which nobody is playing yet."""
        games = self._record.games.values()
        return [game for game in games if None in game.boards and game not in self._begun]
