"""Finding a game: a table of one's own, a challenge, a call for players, and the list."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial

import discord
from discord.app_commands import choices, describe

from bot.delivery.api import Delivery
from bot.delivery.messages import ANCHOR, CHANNEL
from bot.interactions import permissions
from bot.interactions.arguments import GAME_CHOICES
from bot.interactions.declarations import Command, Verb
from bot.interactions.request import Request, known, member_as_caller
from bot.locales import phrase
from bot.screens import listing, refusals, threads
from bot.screens.button_id import YES, ButtonId
from bot.screens.refusals import Obstacle
from bot.screens.screen import channel_link
from engine.database.errors import DatabaseUnavailable
from engine.games import DEFAULT_GAME, GAMES
from engine.refusal import Reason, Refusal
from engine.session import commands
from engine.tables import Tables, TableView
from engine.tables.threads import Threads
from engine.venue import Channel

_TAKEN = Reason.CHANNEL_BUSY, Reason.LOBBY_FULL, Reason.SEAT_HELD, Reason.KICKED


@dataclass
class FindingHandlers:
    _tables: Tables
    _delivery: Delivery

    @Verb("table", cost=4)
    async def new_table(self, request: Request, button: ButtonId) -> None:
        """If the button names a lobby, the new table takes the place of the caller's seat there."""
        await permissions.check_threads(request)
        game = known(button.argument, GAMES)
        view = await self._tables.threads.new_table(request.caller, game, button.table_id or None)
        with suppress(DatabaseUnavailable):  # The table is saved.
            await self._delivery.finish([view.id])
            view = await self._tables.view(request.caller, view.id)
        assert isinstance(view.venue, Channel)
        text = phrase("Your table is in {link}.")
        if view.venue.pending:
            text = phrase("Your table is in {link}. Its thread follows as soon as Discord allows.")
        await request.confirm(text, link=channel_link(view.venue.nearest_id))

    @Command("challenge", phrase("Invite one member to a game"), cost=4, in_dms=False)
    @describe(player=phrase("Whom"), game=phrase("Which game to open; Geister if you leave it out"))
    @choices(game=GAME_CHOICES)
    async def challenge(
        self, request: Request, player: discord.User, game: str | None = None
    ) -> None:
        await permissions.check_here(request)
        if player.bot:
            raise Refusal(Obstacle.CHALLENGING_A_BOT)
        here = request.interaction
        if here.guild_id and not permissions.can_read(player, here.channel):
            raise Refusal(Obstacle.RIVAL_NOT_HERE)
        rival = member_as_caller(player, request.caller)
        has_threads = permissions.why_no_thread_from_here(request) is None
        await self._tables.challenges.issue(request.caller, rival, game, threads=has_threads)
        await request.confirm(phrase("Your challenge is out. `/leave` takes it back."))

    @Verb("accept", cost=4)
    async def accept(self, request: Request, button: ButtonId) -> None:
        await permissions.check_challenge(request, self._tables, button.table_id)
        is_in_server = request.interaction.guild_id is not None
        obstacle = permissions.why_no_thread_from_here(request) if is_in_server else None
        answer = commands.AcceptChallenge(discloses=button.argument == YES, terms=button.step)
        accept = self._tables.challenges.accept
        try:
            await accept(request.caller, button.table_id, answer, threads=obstacle is None)
        except Refusal as refusal:
            if obstacle and refusal.reason is Reason.CHANNEL_BUSY:
                raise obstacle from None
            raise
        await request.confirm(phrase("The game is on. `/games` leads to it."))

    @Verb("refuse", cost=1)
    async def refuse(self, request: Request, button: ButtonId) -> None:
        view = await self._tables.view(request.caller, button.table_id)
        if view.started or view.me is None:
            raise Refusal(Reason.ALREADY_STARTED if view.started else Reason.NOT_CHALLENGED)
        await request.submit(button.table_id, commands.Leave())
        await request.confirm(
            phrase("The challenge is off. `/settings` can turn all challenges off.")
        )

    @Verb("retract", cost=1)
    async def take_back(self, request: Request, button: ButtonId) -> None:
        view = await self._tables.view(request.caller, button.table_id)
        if view.started or not (view.me and view.me.is_host):
            raise Refusal(Reason.ALREADY_STARTED if view.started else Obstacle.NOT_YOUR_CHALLENGE)
        await request.submit(button.table_id, commands.Leave())
        await request.confirm(phrase("The challenge is off."))

    @Verb("call", cost=2)
    async def call_role(self, request: Request, button: ButtonId) -> None:
        view = await self._tables.view(request.caller, button.table_id)
        guild = request.interaction.guild
        if guild and view.me and view.server and (role_id := view.server.house_rules.role):
            permissions.check_role(request, guild.get_role(role_id))
        await request.submit(button.table_id, commands.CallRole())

    @Command("games", phrase("Your games, your turns first, and this server's open seats"), cost=0)
    async def games(self, request: Request) -> None:
        can_see = partial(permissions.can_see, request.interaction)
        found = await self._tables.list_for(request.caller, can_see)
        restore_waiting(request, self._delivery, [one for one in found.own if one.challenge])
        await request.say(listing.games(found, request.t))


class NoSeat(Refusal):
    """A refusal that a table in a thread would get round."""

    def __init__(self, cause: Refusal, game: str | None) -> None:
        super().__init__(cause.reason, **cause.details)
        self.game = game


@contextmanager
def asking_for_a_seat(request: Request, game: str | None) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        if refusal.reason in _TAKEN and permissions.can_have_threads(request):
            raise NoSeat(refusal, game) from None
        raise


async def offer_table(
    request: Request, in_threads: Threads, refusal: NoSeat, taken: TableView | None, link: str
) -> None:
    t, game = request.t, refusal.game or (taken.game if taken else DEFAULT_GAME)
    if refusal.reason in (Reason.SEAT_HELD, Reason.KICKED):
        text = refusals.explain(refusal, None, link, t)
    else:
        text = t("That game has all its players: {link}", link=link)
    waiting = [one for one in await in_threads.open_seats(request.caller) if one.game == game]
    await request.say(threads.offer(text, game, waiting, t))


def restore_waiting(request: Request, delivery: Delivery, tables: Iterable[TableView]) -> None:
    """Has lobbies and challenges written again, since no event tells of a deleted message."""
    for table in tables:
        if not table.started:
            request.charge(1)
            delivery.doubt(table.id, CHANNEL, ANCHOR)
