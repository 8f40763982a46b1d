"""People who hold one tournament by its card, and play each game that it gives them."""

import asyncio
from collections.abc import Callable
from functools import partial
from random import Random

from benchmarks.soak.players import Players
from benchmarks.soak.record import Neglect, Record, offered
from benchmarks.soak.tapping import Tapping
from benchmarks.soak.tournament_record import Absence, TournamentRecord
from bot.screens.button_id import YES, ButtonId
from engine.games.game import Pace
from engine.tournament.state import System
from fake_discord import FakeDiscord, Interaction, User

SWISS_ROUNDS = 2
FALLING_FLAGS = 0.2
"""Of the live games."""


class Entrants(Tapping):
    def __init__(self, discord: FakeDiscord, record: TournamentRecord, random: Random) -> None:
        super().__init__(discord, record.channel, record.changes, random)
        self._record = record
        self._begun: set[Record] = set()

    async def play(self) -> None:
        await self._gather()
        async with asyncio.TaskGroup() as games:
            for user in self._record.who(Absence.WITHDRAWS):
                games.create_task(self._another()._withdraw(user))
            while not self._record.is_over:
                await self._sees(lambda: self._waiting() or self._record.is_over)
                for game in self._waiting():
                    self._begun.add(game)
                    games.create_task(self._players_of(game).play())

    def _players_of(self, game: Record) -> Players:
        if game.has_clock and self._random.random() < FALLING_FLAGS:
            game.neglect = Neglect.TURN
        return Players(self._discord, game, Random(self._random.random()))

    async def _gather(self) -> None:
        record = self._record
        await self._insist(self._create, lambda: record.card)
        assert record.card
        (enter,), (start,) = offered(record.card, "enter"), offered(record.card, "begin")
        await self._all_tap(record.users, enter, self._has_entered)
        await self._insist(partial(self._tap, record.organiser, start), self._has_been_started)
        if record.pace is Pace.LIVE:
            present = [
                one for one in record.users if one not in record.who(Absence.MISSES_CHECK_IN)
            ]
            await self._all_tap(present, enter, self._is_checked_in)

    async def _all_tap(
        self, users: list[User], button: ButtonId, shown: Callable[[User], bool]
    ) -> None:
        async with asyncio.TaskGroup() as group:
            for user in users:
                tap = partial(self._tap, user, button)
                group.create_task(self._another()._insist(tap, partial(shown, user)))

    async def _withdraw(self, user: User) -> None:
        record, asked = self._record, list[Interaction]()
        assert record.id
        button = ButtonId(record.id, "withdraw", YES)

        def tap() -> Interaction:
            asked.append(self._tap(user, button))
            return asked[-1]

        while not await self._sees(lambda: record.pairings or record.is_over):
            continue
        await self._insist(tap, lambda: record.is_over or any(one.answer for one in asked))

    def _another(self) -> "Entrants":
        """Each person waits for the answers to their own taps."""
        return Entrants(self._discord, self._record, Random(self._random.random()))

    async def _insist(self, ask: Callable[[], Interaction], shown: Callable[[], object]) -> None:
        while not await self._try(ask, shown, []):
            continue

    def _create(self) -> Interaction:
        record = self._record
        options: dict[str, str | int] = {"format": record.system, "pace": record.pace}
        if record.system is System.SWISS:
            options["rounds"] = SWISS_ROUNDS
        if record.pace is Pace.LIVE:
            options["break"] = 0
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
