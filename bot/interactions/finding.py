"""Finding a game: a table of one's own, a challenge, a call for players, and the list."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import discord

from bot.interactions import permissions
from bot.interactions.request import Request, member_as_caller
from bot.locales import phrase
from bot.screens import listing, refusals, threads
from bot.screens.button_id import YES, ButtonId
from bot.screens.refusals import Obstacle
from bot.screens.screen import channel_link
from engine.games import DEFAULT_GAME, GAMES
from engine.refusal import Reason, Refusal
from engine.session import commands
from engine.tables import TableView
from engine.venue import Channel

_TAKEN = Reason.CHANNEL_BUSY, Reason.LOBBY_FULL, Reason.SEAT_HELD, Reason.KICKED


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
    request: Request, refusal: NoSeat, taken: TableView | None, link: str
) -> None:
    t, game = await request.translator(), refusal.game or (taken.game if taken else DEFAULT_GAME)
    if refusal.reason in (Reason.SEAT_HELD, Reason.KICKED):
        text = refusals.explain(refusal, None, link, t)
    else:
        text = t("That game has all its players: {link}", link=link)
    waiting = [
        one for one in await request.tables.threads.open_seats(request.caller) if one.game == game
    ]
    await request.say(threads.offer(text, game, waiting, t))


async def new_table(request: Request, button: ButtonId) -> None:
    if button.argument not in GAMES:
        raise Refusal(Obstacle.UNKNOWN_BUTTON)
    await permissions.check_threads(request)
    view = await request.tables.threads.new_table(request.caller, button.argument)
    await request.delivery.finish([view.id])
    view = await request.tables.view(request.caller, view.id)
    assert isinstance(view.venue, Channel)
    await request.confirm(
        phrase("Your table is in {link}."), link=channel_link(view.venue.nearest_id)
    )


async def challenge(
    request: Request, rival: discord.User | discord.Member, game: str | None
) -> None:
    await permissions.check_here(request)
    if rival.bot:
        raise Refusal(Obstacle.CHALLENGING_A_BOT)
    if request.interaction.guild_id and not _can_read(rival, request.interaction.channel):
        raise Refusal(Obstacle.RIVAL_NOT_HERE)
    await request.tables.challenges.issue(
        request.caller, member_as_caller(rival, request.caller), game
    )
    await request.confirm(phrase("Your challenge is out. `/leave` takes it back."))


async def accept(request: Request, button: ButtonId) -> None:
    await permissions.check_here(request)
    obstacle = await permissions.why_no_thread_from_here(request)
    answer = commands.AcceptChallenge(discloses=button.argument == YES, terms=button.step)
    accept = request.tables.challenges.accept
    try:
        await accept(request.caller, button.table_id, answer, threads=obstacle is None)
    except Refusal as refusal:
        raise obstacle if obstacle and refusal.reason is Reason.CHANNEL_BUSY else refusal from None
    await request.confirm(phrase("The game is on. `/games` leads to it."))


async def refuse(request: Request, button: ButtonId) -> None:
    view = await request.tables.view(request.caller, button.table_id)
    if view.started or view.me is None:
        raise Refusal(Reason.ALREADY_STARTED if view.started else Reason.NOT_CHALLENGED)
    await request.submit(button.table_id, commands.Leave())
    await request.confirm(phrase("The challenge is off. `/settings` can turn all challenges off."))


async def call_role(request: Request, button: ButtonId) -> None:
    await request.submit(button.table_id, commands.CallRole())


async def games(request: Request) -> None:
    found = await request.tables.list_for(request.caller, partial(_can_see, request))
    await request.say(listing.games(found, await request.translator()))


def _can_see(request: Request, venue: Channel) -> bool:
    """What is not known counts as hidden, as does any private thread but the caller's own."""
    interaction = request.interaction
    channel_id = venue.parent_id if venue.own and venue.parent_id else venue.id
    if channel_id == interaction.channel_id:
        return True
    channel = interaction.guild.get_channel_or_thread(channel_id) if interaction.guild else None
    private = isinstance(channel, discord.Thread) and channel.is_private()
    return channel is not None and not private and _can_read(interaction.user, channel)


def _can_read(member: discord.User | discord.Member, channel: object) -> bool:
    if isinstance(channel, discord.Thread):
        channel = channel.parent
    if isinstance(channel, discord.abc.GuildChannel) and isinstance(member, discord.Member):
        return channel.permissions_for(member).view_channel
    return False
