"""A fake Discord whose servers, people and messages match a prefilled database."""

import gc
import json
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace

from benchmarks.load.population import CHANNELS_PER_SERVER, MOST_SERVERS, Delivered, GameIds
from bot.delivery.emojis import Emojis
from bot.delivery.transport import view_of
from bot.screens.screen import Screen
from fake_discord import Attachment, Callback, FakeDiscord, Interaction, Message, Write
from fake_discord.interaction import InteractionKind

GLOBAL_LIMIT = 50
"""Discord's, in calls a second."""


class Stage(FakeDiscord):
    def __init__(self) -> None:
        super().__init__(keep_files=False)
        self.faults.global_limit = GLOBAL_LIMIT
        self.written_bytes = 0
        """Text, buttons and pictures of every message after each write."""
        self.written_at = 0.0
        self.world.on_write.append(self._note)

    def board(self, game: GameIds, number: int | None) -> Message:
        """What a player's DM shows now, or with None the game's channel."""
        channel_id = game.channel_id if number is None else game.people[number].dm_channel_id
        assert channel_id
        message = self.world.channels[channel_id].last_message
        assert message
        return message

    def add_place(self, game: GameIds) -> None:
        world = self.world
        server = world.guilds.get(game.server_id) or world.add_guild(id=game.server_id)
        world.add_channel(server, id=game.channel_id)

    def add_messages(self, delivered: Delivered) -> None:
        game = delivered.game
        if game.parent_id:
            self.world.add_thread(self.world.channels[game.parent_id], id=game.channel_id)
        for destination, screen in delivered.screens.items():
            channel = self.world.channels[game.channel_id]
            if destination.number is not None:
                person = game.people[destination.number]
                user = self.world.users.get(person.id)
                user = user or self.world.add_user(str(person.name), id=person.id)
                channel = self.world.dm(user, id=person.dm_channel_id)
            message = _showing(Message(game.message_id(destination), channel), screen)
            channel.messages[message.id] = message
            if destination.number is not None:
                self._add_answered_tap(message, game.token(destination))

    def _add_answered_tap(self, message: Message, token: str) -> None:
        user = message.private_to
        assert user
        tap = Interaction(
            self.world.ids.next(), InteractionKind.TAP, user, message.channel, {}, message, token
        )
        tap.record_callback(Callback.UPDATE)
        tap.original_id = message.id
        self.interactions[token] = tap

    def _note(self, write: Write) -> None:
        message = write.message
        self.written_at = time.monotonic()
        self.written_bytes += len(message.content) + len(json.dumps(message.components))
        self.written_bytes += sum(one.size + len(one.alt_text or "") for one in message.attachments)


@asynccontextmanager
async def staged(playing: Sequence[Delivered], games: int) -> AsyncIterator[Stage]:
    async with Stage() as stage:
        for number in range(min(games, MOST_SERVERS * CHANNELS_PER_SERVER)):
            stage.add_place(GameIds(number))
        for delivered in playing:
            stage.add_messages(delivered)
        gc.freeze()  # A collection of all this would pass for a slow answer of the bot's.
        yield stage


def _showing(message: Message, screen: Screen) -> Message:
    assert screen.attachment
    return replace(
        message,
        content=screen.text,
        components=tuple(view_of(screen, Emojis()).to_components()),
        attachments=(Attachment(message.id, screen.attachment.name, screen.attachment.alt),),
    )
