"""People who play one game by its buttons."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random

from benchmarks.soak.browser import Browser
from benchmarks.soak.record import Deed, Neglect, Record, offered
from benchmarks.soak.tapping import Tapping
from bot.screens.button_id import SHOWING, ButtonId
from fake_discord import FakeDiscord, Interaction, User

LONGEST_THOUGHT = 0.6
RESIGNATIONS = 0.1
"""Of the turns in a game for two, so that even a short run sees games end."""
RESIGNATIONS_IN_TOURNAMENTS = 0.6
"""So that rounds follow one another quickly."""
MOVES_TO_BE_RATED = 4
STALLS = 0.5
"""Of the turns in a game that is to be stalled."""


class _GameOver(Exception):
    """A deadline can end a game whatever its players are waiting for."""


class Players(Tapping):
    def __init__(self, discord: FakeDiscord, record: Record, random: Random) -> None:
        super().__init__(discord, record.channel, record.changes, random)
        self._record = record
        self._browsers = {one: Browser(discord, record, one, random) for one in record.browsing}

    async def play(self) -> None:
        async with asyncio.TaskGroup() as group:
            pages: list[asyncio.Task[None]] = []
            with suppress(_GameOver):
                await self._begin()
                pages += (group.create_task(one.keep_open()) for one in self._browsers.values())
                while True:
                    await self._take_turn(await self._next_turn())
            for page in pages:
                page.cancel()

    async def _begin(self) -> None:
        record = self._record
        if record.neglect is Neglect.CHALLENGE:
            await self._challenge()
        elif not record.in_tournament:
            await self._gather()
        if record.game == "geister":
            present = (user for user in record.users if user not in record.absent)
            await asyncio.gather(*map(self._get_ready, present))

    async def _take_turn(self, user: User) -> None:
        record = self._record
        if record.neglect is Neglect.TURN and self._random.random() < STALLS:
            await (self._wait_for_the_end() if record.has_clock else self._claim(late=user))
        elif self._feels_like_resigning():
            await self._resign()
        else:
            record.moves += 1
            if user in self._browsers:
                await self._move_on_the_page(user)
            elif record.game == "geister":
                await self._move_in_the_castle(user)
            else:
                await self._move_in_the_wood(user)

    def _feels_like_resigning(self) -> bool:
        record = self._record
        if record.brief:
            return record.moves >= MOVES_TO_BE_RATED
        if record.neglect:
            return False
        share = RESIGNATIONS_IN_TOURNAMENTS if record.in_tournament else RESIGNATIONS
        return len(record.users) <= 2 and self._random.random() < share

    async def _challenge(self) -> None:
        record = self._record
        host, rival = record.users
        slash = partial(self._discord.slash, host, record.channel, "challenge", player=rival)
        await self._insist(Deed(host, "challenge"), slash, lambda: record.id)
        await self._wait_for_the_end()

    async def _gather(self) -> None:
        record = self._record
        host, *guests = record.users
        slash = partial(self._discord.slash, host, record.channel, "join", game=record.game)
        await self._insist(Deed(host, "join"), slash, lambda: record.offers(None, "join"))
        (join,), (start,) = record.offers(None, "join"), record.offers(None, "start")
        for guest in guests:
            seated = partial(self._card_says, guest.name)
            await self._insist(Deed(guest, "join"), partial(self._tap, guest, None, join), seated)
        if record.computer:
            deed = Deed(host, "seat_computer", repeatable=record.game != "geister")
            slash = partial(self._discord.slash, host, record.channel, "computer", level="easy")
            await self._insist(deed, slash, partial(self._card_says, "Computer (easy)"))
        if record.neglect is Neglect.LOBBY:
            await self._wait_for_the_end()
        elif record.has_clock:
            deed = Deed(host, "set_clock", repeatable=True)
            slash = partial(self._discord.slash, host, record.channel, "option clock", minutes=1)
            await self._insist(deed, slash, partial(self._card_says, "Clock: "))
        elif record.neglect is Neglect.TURN and record.game == "geister":
            deed = Deed(host, "set_pace", repeatable=True)
            slash = partial(self._discord.slash, host, record.channel, "option pace", speed="live")
            await self._insist(deed, slash, partial(self._card_says, "Pace: live"))
        tap = partial(self._tap, host, None, start)
        await self._insist(Deed(host, "start"), tap, lambda: not record.offers(None, "start"))

    async def _get_ready(self, user: User) -> None:
        def ready() -> list[ButtonId]:
            return [one for one in self._record.offers(user, "act") if _action(one) == "ready"]

        with suppress(_GameOver):
            await self._watch(ready)
            await self._act(user, user, ready()[0], lambda: not ready())

    async def _next_turn(self) -> User:
        await asyncio.sleep(self._random.uniform(0, LONGEST_THOUGHT))
        await self._watch(self._on_turn)
        user = self._on_turn()
        assert user
        return user

    def _on_turn(self) -> User | None:
        record = self._record
        if record.game == "geister":
            return next((user for user in record.users if self._may_pick(user)), None)
        if not self._choices(None, "act"):
            return None
        task = record.boards[None].content.rpartition("\n")[2]
        return next((user for user in record.users if user.name in task), None)

    def _may_pick(self, user: User) -> bool:
        browser = self._browsers.get(user)
        return browser.is_on_turn if browser else bool(self._choices(user, "pick"))

    def _choices(self, board_of: User | None, verb: str) -> list[ButtonId]:
        record = self._record
        return [button for button in record.offers(board_of, verb) if button.step == record.step]

    async def _move_on_the_page(self, user: User) -> None:
        record, request = self._record, self._browsers[user].choose_move()
        deed = Deed(user, f"{request['step']} {request['actions'][0]}", in_browser=True)
        record.deeds.append(deed)
        await self._browsers[user].send(request)
        deed.acknowledged = record.step > request["step"] or not record.ran_out

    async def _move_in_the_castle(self, user: User) -> None:
        record, step = self._record, self._record.step
        ghost = self._random.choice(self._choices(user, "pick"))
        record.picks[step], tap = ghost.argument, partial(self._tap, user, user, ghost)
        await self._ask_until(tap, lambda: self._choices(user, "act"), [])
        self._require_running()
        # Heading for the far side ends a game within a few dozen moves.
        moves = self._choices(user, "act")
        up = record.boards[user].button("Up").custom_id
        (move,) = self._random.choices(moves, [8 if str(move) == up else 1 for move in moves])
        await self._act(user, user, move, lambda: record.step > step or record.result)

    async def _move_in_the_wood(self, user: User) -> None:
        record, step = self._record, self._record.step
        button = self._random.choice(self._choices(None, "act"))
        await self._act(user, None, button, lambda: record.step > step or record.result)

    async def _claim(self, late: User) -> None:
        """A claim checks the time itself, so the button must come first to prove the timer."""
        record = self._record
        (user,) = (one for one in record.users if one is not late)
        board_of = user if record.game == "geister" else None
        await self._watch(lambda: record.offers(board_of, "claim"))
        tap = partial(self._tap, user, board_of, *record.offers(board_of, "claim"))
        await self._insist(Deed(user, "claim"), tap, lambda: record.result)

    async def _resign(self) -> None:
        record, user = self._record, self._random.choice(self._record.users)
        slash = partial(self._discord.slash, user, record.channel, "resign")
        await self._ask_until(slash, lambda: record.question, [])
        self._require_running()
        assert record.question
        (yes,) = offered(record.question, "resign")
        tap = partial(self._discord.tap, user, record.question, custom_id=str(yes))
        await self._insist(Deed(user, "resign"), tap, lambda: record.result)

    async def _act(
        self, user: User, board_of: User | None, button: ButtonId, shown: Callable[[], object]
    ) -> None:
        deed = Deed(user, f"{button.step} {_action(button)}")
        await self._insist(deed, partial(self._tap, user, board_of, button), shown)

    async def _insist(
        self, deed: Deed, ask: Callable[[], Interaction], shown: Callable[[], object]
    ) -> None:
        record = self._record
        record.deeds.append(deed)
        await self._ask_until(ask, shown, deed.requests)
        # A board that a deadline or a forfeit has ended does not tell if the last tap came in time.
        is_cut_short = record.is_over if deed.what == "0 ready" else record.ran_out
        deed.acknowledged = not is_cut_short or deed.what == "claim"
        self._require_running()

    async def _ask_until(
        self, ask: Callable[[], Interaction], shown: Callable[[], object], requests: list[int]
    ) -> None:
        while not await self._try(ask, lambda: self._record.is_over or shown(), requests):
            self._ask_for_boards()

    async def _watch(self, shown: Callable[[], object]) -> None:
        while not await self._sees(lambda: self._record.is_over or shown()):
            self._ask_for_boards()
        self._require_running()

    async def _wait_for_the_end(self) -> None:
        await self._watch(lambda: False)

    def _require_running(self) -> None:
        if self._record.is_over:
            raise _GameOver

    def _ask_for_boards(self) -> None:
        """An ephemeral board stops following the game when its token is lost in a crash."""
        for button in self._record.offers(None, "board"):
            for user in self._record.users:
                if user.dm_refusal:
                    self._asked.append(self._tap(user, None, button))

    def _tap(self, user: User, board_of: User | None, button: ButtonId) -> Interaction:
        board = self._record.boards[board_of]
        return self._discord.tap(user, board, custom_id=str(button))

    def _card_says(self, text: str) -> bool:
        return text in self._record.boards[None].content


def _action(button: ButtonId) -> str:
    return button.argument.partition(SHOWING)[0]
