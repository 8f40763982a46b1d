"""One interaction, with all that its handler needs."""

import asyncio
from dataclasses import dataclass

import discord

from bot.delivery.boards import CHANNEL, Boards, Kind, Spot, Token
from bot.delivery.courier import Courier
from bot.delivery.plan import Tap
from bot.delivery.wants import private_screen
from bot.interactions.responder import Responder
from bot.locales import Translator, translator
from bot.screens.board import Medium
from bot.screens.button_id import ButtonId
from bot.screens.screen import Screen, channel_link
from engine.club import Club
from engine.commands import Command
from engine.games.game import Refusal
from engine.host import Host
from engine.preferences import Person
from engine.reasons import Reason
from engine.session.clock import MINUTE
from engine.table import Caller, Place, Table

TOKEN_LIFE = 14 * MINUTE
"""A minute short of Discord's, so that none runs out on the way."""


@dataclass
class Request:
    interaction: discord.Interaction
    responder: Responder
    host: Host
    club: Club
    courier: Courier
    projector: asyncio.Lock
    """Held while a GIF is made. One at a time leaves the CPU to the games being played."""
    order: ButtonId | None = None
    """What is asked of which game, once that is known."""
    advanced: bool = False
    """Whether it has taken a game to its next step."""
    _person: Person | None = None

    @property
    def caller(self) -> Caller:
        return caller_of(self.interaction)

    @property
    def place(self) -> Place:
        interaction = self.interaction
        assert interaction.channel_id
        channel, locale = interaction.channel, interaction.guild_locale
        parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
        return Place(
            interaction.channel_id, interaction.guild_id, parent_id, locale.value if locale else ""
        )

    async def person(self) -> Person:
        self._person = self._person or await self.club.person(self.caller)
        return self._person

    async def translator(self) -> Translator:
        person = await self.person()
        return translator(person.language, person.locale)

    async def medium(self) -> Medium:
        return Medium.of((await self.person()).text_board)

    def may_see(self, table: Table) -> bool:
        """A game is for its players and its channel. To anyone else it does not exist."""
        in_channel = self.interaction.channel_id == table.channel_id
        return in_channel or table.number_of(self.interaction.user.id) is not None

    async def table(self, order: ButtonId) -> Table:
        table = await self.host.table(order.game_id)
        if table is None or not self.may_see(table):
            raise Refusal(Reason.NO_GAME)
        return table

    def number(self, table: Table) -> int:
        number = table.number_of(self.interaction.user.id)
        if number is None:
            raise Refusal(Reason.NOT_A_PLAYER)
        return number

    async def submit(self, order: ButtonId, *commands: Command) -> Table:
        return await self.host.submit(order.game_id, self.caller, *commands)

    async def say(self, screen: Screen | str) -> None:
        """Answers in private. The answer to a private question takes the question's place."""
        screen = Screen(screen) if isinstance(screen, str) else screen
        if self.responder.updates and self.order and not self.order.on_board:
            await self.responder.update(screen)
        else:
            await self.responder.reply(screen)

    async def confirm(self, table: Table, text: str, **values: object) -> None:
        """Shows that a command was carried out: on the board that was tapped, or else in words.

        Await nothing between the command and this, or delivery gets to the board first.
        """
        if self.order and self.order.on_board and self.responder.updates:
            await self.update_board(table)
        else:
            await self.say((await self.translator())(text, **values))

    async def update_board(self, table: Table, notice: str = "") -> None:
        assert self.interaction.message
        spot, token = self.spot(table), self._token(self.interaction.message.id)
        tap = Tap(token, lambda screen: self.responder.update(screen.headed(notice)))
        if await self.courier.answer(table, spot, tap):
            return
        if await self.responder.acknowledge() and spot.number is not None:
            self.courier.lend(table.id, spot, token)

    async def open_board(self, table: Table, notice: str = "") -> None:
        """Answers with a player's private board, which then follows the game."""
        number = self.number(table)
        screen = private_screen(table, number)
        message_id = await self.responder.reply(screen.headed(notice))
        if message_id and table.session.ended_at is None:
            spot = Spot(Kind.EPHEMERAL, number)
            self.courier.lend(table.id, spot, self._token(message_id), screen.digest)

    def spot(self, table: Table) -> Spot:
        """Which of the game's boards was tapped."""
        assert self.interaction.message
        if self.interaction.message.flags.ephemeral:
            return Spot(Kind.EPHEMERAL, self.number(table))
        return CHANNEL if self.interaction.guild_id else Spot(Kind.DM, self.number(table))

    def _token(self, message_id: int) -> Token:
        until = self.interaction.created_at.timestamp() + TOKEN_LIFE
        return Token(secret=self.interaction.token, message=message_id, until=until)


def caller_of(interaction: discord.Interaction) -> Caller:
    return Caller(interaction.id, interaction.user.id, interaction.locale.value)


def link_to(table: Table) -> str:
    """To the game's message in its channel, or to the channel while there is none."""
    message = Boards.read(table.boards).at(CHANNEL).message
    if table.server is None:
        return "`/board`"
    if message is None:
        return channel_link(table.channel_id)
    return f"https://discord.com/channels/{table.server.id}/{table.channel_id}/{message}"


async def games_meant(host: Host, interaction: discord.Interaction) -> list[Table]:
    """In a server the channel's game; in the bot's DM all of the player's."""
    if interaction.guild_id and interaction.channel_id:
        table = await host.table_in(interaction.channel_id)
        return [table] if table else []
    user_id = interaction.user.id
    return [table for table in await host.tables_of(user_id) if table.seats_of(user_id)]
