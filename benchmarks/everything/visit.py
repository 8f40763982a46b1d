"""What people do in one playing of a scene. Each action is measured under its declared name."""

import re
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import NamedTuple

from benchmarks.everything.clubs import Club, Start
from benchmarks.everything.meter import PATIENCE_SECONDS, Meter, Samples
from bot.screens.button_id import ButtonId
from fake_discord import Channel, Message, Permission, User
from fake_discord.driver import OptionValue


class Visit:
    """`me` is the club's member and its manager. `rival` plays them in `channel`."""

    def __init__(self, meter: Meter, club: Club) -> None:
        self.meter, self.club, self.stage = meter, club, meter.stage
        self.samples: Samples = defaultdict(list)
        self.calm = 0.0
        """How long the bot may pause before it has finished with an action."""
        world, game = meter.stage.world, club.in_hand
        self.channel, self.server = world.channels[game.channel_id], world.guilds[game.server_id]
        self.server.granted[game.people[0].id] = Permission.MANAGE_GUILD
        self.me, self.rival = (
            Actor(self, world.users.get(one.id) or world.add_user("rival"), self.channel)
            for one in game.people.values()
        )

    def go_to_a_free_channel(self) -> None:
        self.channel = self.stage.world.add_channel(self.server)
        self.me.channel = self.rival.channel = self.channel

    def newcomer(self) -> "Actor":
        return Actor(self, self.stage.world.add_user("newcomer"), self.channel)

    def showing(self, verb: str, channel: Channel | None = None) -> Message:
        """The newest lasting message with a button for this verb."""
        messages = reversed((channel or self.channel).history())
        return next(one for one in messages if any(b.verb == verb for b in offered(one)))

    @asynccontextmanager
    async def measuring(self, name: str, case: str = "") -> AsyncIterator[None]:
        """`case` tells apart the uses of one name that do different work."""
        key = f"{name} ({case})" if case else name
        try:
            async with self.meter.measuring(self.samples[key], self.calm):
                yield
        except Exception as error:
            error.add_note(f"While measuring {key}")
            raise


@dataclass
class Actor:
    visit: Visit
    user: User
    channel: Channel

    @property
    def board(self) -> Message:
        """That of the game in hand, in their DM."""
        assert self.user.dm
        game_id = self.visit.club.in_hand.id
        return next(
            message
            for message in reversed(self.user.dm.history())
            if any(one.table_id == game_id and one.on_board for one in offered(message))
        )

    async def slash(self, command: str, case: str = "", /, **options: OptionValue) -> Message:
        async with self.visit.measuring(f"/{command}", case):
            asked = self.visit.stage.slash(self.user, self.channel, command, **options)
            return await asked.answered(PATIENCE_SECONDS)

    async def suggest(self, command: str, option: str, text: str = "", case: str = "") -> str:
        """Gives the value of the first choice."""
        async with self.visit.measuring(f"suggest /{command} {option}", case):
            typed = {option: text}
            asked = self.visit.stage.autocomplete(self.user, self.channel, command, option, **typed)
            return str((await asked.suggested())[0]["value"])

    async def tap(
        self, message: Message, verb: str, argument: str = ".*", case: str = ""
    ) -> Message:
        """Uses the message's first button or menu entry whose argument matches this pattern."""
        for button in offered(message):
            if button.verb == verb and re.fullmatch(argument, button.argument):
                return await self.send(message, button, case)
        raise LookupError(f"No {verb} {argument} in {offered(message)}: {message.content}")

    async def send(self, message: Message, button: ButtonId, case: str = "") -> Message:
        """Sends a button that the message need not have, such as one of an earlier version."""
        stage, custom_id = self.visit.stage, str(button)
        async with self.visit.measuring(f"tap {button.verb}", case):
            if custom_id in message.menu:
                tap = stage.choose(self.user, message, custom_id)
            else:
                tap = stage.tap(self.user, message, custom_id=custom_id)
            await tap.acknowledged()
        return tap.answer or message

    async def fill_in(self, message: Message, form: ButtonId, text: str) -> Message:
        async with self.visit.measuring(f"tap {form.verb}"):
            return await self.visit.stage.submit(self.user, message, str(form), text).answered()


class Scene(NamedTuple):
    play: Callable[[Visit], Awaitable[None]]
    measures: tuple[str, ...]
    start: Start
    once: bool
    """It takes too long to be played in every round."""


SCENES: list[Scene] = []


def scene(
    *measures: str, start: Start = Start.PLAYING, once: bool = False
) -> Callable[[Callable[[Visit], Awaitable[None]]], None]:
    """Declares a scene. Whatever else it does only prepares for what it `measures`."""
    names = tuple(name for part in measures for name in part.split(", "))
    return lambda play: SCENES.append(Scene(play, names, start, once))


def offered(message: Message) -> list[ButtonId]:
    custom_ids = (*(one.custom_id for one in message.buttons if not one.disabled), *message.menu)
    return [button for one in custom_ids if (button := ButtonId.read(one or ""))]
