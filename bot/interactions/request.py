"""One interaction: who asks, and the ways to answer them."""

from collections.abc import Awaitable, Callable, Iterable
from contextlib import nullcontext, suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, TypeVar
from zlib import crc32

import discord

from bot.delivery.api import Delivery
from bot.delivery.messages import DestinationKind, Token
from bot.delivery.responder import Responder
from bot.delivery.writer import Tap
from bot.interactions.quotas import Quota
from bot.locales import Translator, translator
from bot.screens import board
from bot.screens.board import Medium
from bot.screens.button_id import ButtonId, read_id
from bot.screens.refusals import Obstacle
from bot.screens.screen import Screen, channel_link, channel_url, lines
from engine.club.people import People
from engine.database.errors import DatabaseUnavailable
from engine.preferences import Person, Server
from engine.refusal import Refusal
from engine.session.clock import MINUTE
from engine.session.commands import PlayerCommand
from engine.tables import Caller, Right, Tables, TableView
from engine.venue import Channel, Dm, Venue

T = TypeVar("T")

TOKEN_LIFE = 14 * MINUTE
"""This is a minute less than Discord allows, so that no token expires during a call."""


@dataclass
class Request:
    """Knows who asks and how to answer them. Handlers bring any other service themselves."""

    interaction: discord.Interaction
    responder: Responder
    _quota: Quota
    _tables: Tables
    _people: People
    _delivery: Delivery
    button: ButtonId | None = None
    """What is asked of which table, once that is known. A slash command gets one too."""
    find_table: Callable[[], Awaitable[TableView | None]] | None = None
    """Finds the table that a refusal is about, where that is not the button's."""
    refundable: int = 0
    """The calls that were charged, and that a refusal would leave unmade."""
    advanced: bool = False
    """Whether it has taken a game to its next step."""
    _person: Person | None = None

    @cached_property
    def caller(self) -> Caller:
        return replace(caller_of(self.interaction), at=self._tables.now())

    @property
    def person(self) -> Person:
        return self._person or Person(self.caller.user_id, self.caller.locale)

    @property
    def t(self) -> Translator:
        return translator(self.person.language, self.person.locale)

    @property
    def medium(self) -> Medium:
        return Medium.of(self.person.text_board)

    @property
    def taps_board(self) -> bool:
        """Whether the answer is to be an edit of the board that was tapped."""
        return bool(self.button and self.button.on_board and self.responder.updates)

    @property
    def is_on_panel(self) -> bool:
        """Whether it is a choice from a menu, whose message is then shown anew."""
        return "values" in (self.interaction.data or ())

    @property
    def typed(self) -> str | None:
        """The text of a form that has been sent."""
        data: dict[str, Any] = dict(self.interaction.data or ())
        return next((one["component"].get("value", "") for one in data.get("components", ())), None)

    def charge(self, calls: int) -> None:
        """Takes calls from the member's quota, or raises `TooFast`."""
        self._quota.charge(calls)
        self.refundable += calls

    async def open_tables(self) -> list[TableView]:
        return await self._tables.open_to(self.caller)

    async def is_hidden(self, channel_id: int) -> bool:
        """Asks Discord whether it denies the bot a channel."""
        self.refundable = 0
        return await self._delivery.is_hidden(channel_id)

    async def is_stuck(self, view: TableView) -> bool:
        """Whether Discord has forbidden the last write of the table's message in its channel."""
        return isinstance(view.venue, Channel) and await self._delivery.retry_if_forbidden(view.id)

    async def submit(self, table_id: int, *commands: PlayerCommand) -> TableView:
        """Has the engine carry out commands. Delivery then answers a tap on a board."""
        answering = self._delivery.answering
        async with answering(self.caller, self.tap()) if self.taps_board else nullcontext():
            with self._delivery.submitting():
                return await self._tables.submit(self.caller, table_id, *commands)

    async def confirm(self, text: str, **values: object) -> None:
        """Says that a command was carried out, unless the tapped board has shown it."""
        if not self.taps_board:
            await self.say(self.t(text, **values))

    async def say(self, screen: Screen | str) -> None:
        """Answers in private. The answer to a private question takes the question's place."""
        screen = Screen(screen) if isinstance(screen, str) else screen
        if self.responder.updates and not self.taps_board:
            await self.responder.update(screen)
        else:
            await self.responder.reply(screen)

    async def publish(self, screen: Screen) -> None:
        """Posts in the channel what a private message has offered to. A double tap posts once."""
        assert self.interaction.message
        self.refundable = 0
        # One message can offer several things in turn, so the button is part of the nonce.
        nonce = self.interaction.message.id + crc32(str(self.button).encode())
        if not await self._delivery.publish(self.caller.venue.id, screen, nonce):
            raise Refusal(Obstacle.NOT_POSTED)

    async def show(self, view: TableView, notice: str = "") -> None:
        """Answers with the game as it stands."""
        if not view.on_private_boards:
            # A copy of a shared board would keep showing what players are meant to remember.
            await self.say(lines(notice, await self.link_to(view)))
        elif view.viewer is None:
            screen = board.public(view, self.medium, self.t)
            await self.say(screen.headed(notice).with_rows(()))
        elif self.taps_board and not view.over and self.tap().kind is DestinationKind.EPHEMERAL:
            await self._delivery.answer(view, self.tap(notice))
        elif await self._has_shared_board_here(view):
            await self.say(notice or self.t("The board is in this chat."))
        else:
            await self.open_board(view, notice)

    async def open_board(self, view: TableView, notice: str = "") -> None:
        """Answers with a player's private board, which then follows the game."""
        screen = board.own(view, ephemeral=True)
        message_id = await self.responder.reply(screen.headed(notice))
        if message_id and not view.over:
            self._delivery.follow(view, self._token(message_id), screen.digest)

    def tap(self, notice: str = "") -> Tap:
        message = self.interaction.message
        assert message
        lasting = DestinationKind.CHANNEL if self.interaction.guild_id else DestinationKind.DM
        kind = DestinationKind.EPHEMERAL if message.flags.ephemeral else lasting
        return Tap(kind, self._token(message.id), self.responder, notice)

    async def load_person(self) -> None:
        """Loads the caller's preferences. If the database fails, the defaults serve."""
        with suppress(DatabaseUnavailable):
            async with self._quota.first_read:
                self._person = self._person or await self._people.get(self.caller)

    def public_translator(self, server: Server) -> Translator:
        """Gives the language of a post by the caller, in which the server's choice goes first."""
        return translator(server.language or self.person.language, self.person.locale)

    async def link_to(self, view: TableView) -> str:
        """Gives a link to the table's message, or to its channel while that is not known."""
        venue = view.venue
        if isinstance(venue, Dm):
            return "`/board`"
        with suppress(DatabaseUnavailable):
            if message := await self._delivery.channel_message(view.id):
                return f"{channel_url(venue.server_id, venue.id)}/{message}"
        return channel_link(venue.nearest_id)

    async def _has_shared_board_here(self, view: TableView) -> bool:
        """Tells whether the caller is in a DM that has the shared board, which is never copied."""
        if view.rules.private_boards or view.over or not isinstance(self.caller.venue, Dm):
            return False
        return not await self._delivery.is_dm_closed(view)

    def _token(self, message_id: int) -> Token:
        until = self.interaction.created_at.timestamp() + TOKEN_LIFE
        return Token(self.interaction.token, message_id, until)


def caller_of(interaction: discord.Interaction) -> Caller:
    assert interaction.channel_id
    venue: Venue = Dm(interaction.channel_id)
    rights = Right.NONE
    if interaction.guild_id:
        channel, permissions = interaction.channel, interaction.permissions
        parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
        venue = Channel(interaction.channel_id, interaction.guild_id, parent_id)
        if permissions.manage_messages:
            rights |= Right.MODERATE
        if permissions.manage_guild:
            rights |= Right.MANAGE
        if permissions.create_events:
            rights |= Right.ORGANISE
        if permissions.manage_events or permissions.manage_guild:
            rights |= Right.ORGANISE | Right.OVERSEE
    server_locale = interaction.guild_locale.value if interaction.guild_locale else ""
    user, locale = interaction.user, interaction.locale.value
    return Caller(user.id, interaction.id, venue, rights, locale, server_locale, *_names(user))


def member_as_caller(member: discord.User | discord.Member, by: Caller) -> Caller:
    """Makes a caller of a member whom a request names. Their rights and language are unknown."""
    return Caller(member.id, by.request_id, by.venue, Right.NONE, "", "", *_names(member))


def _names(user: discord.User | discord.Member) -> tuple[str, str | None]:
    return user.global_name or user.name, user.nick if isinstance(user, discord.Member) else None


def known(argument: str, values: Iterable[T]) -> T:
    """Gives the value that a button's argument stands for. Any other argument is refused."""
    for value in values:
        if value == argument:
            return value
    raise Refusal(Obstacle.UNKNOWN_BUTTON)


def whole_number(argument: str) -> int:
    """Reads a button's argument as a whole number, or refuses it."""
    if (value := read_id(argument)) is None:
        raise Refusal(Obstacle.UNKNOWN_BUTTON)
    return value
