"""A member's and a server's settings, and being forgotten."""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import TypeVar
from zoneinfo import ZoneInfo

import discord
from discord.app_commands import Choice, choices, describe

from bot.delivery.api import Delivery
from bot.interactions import permissions
from bot.interactions.arguments import ChannelId, TextChannelId, choices_of, taking
from bot.interactions.declarations import Command, CommandHandler, Suggestions, Typing, Verb
from bot.interactions.request import Request, known
from bot.locales import phrase, translator, zones
from bot.screens import preferences, questions, words
from bot.screens.button_id import YES, ButtonId
from bot.screens.refusals import Obstacle
from engine.club.erasure import Erasure
from engine.club.people import People
from engine.club.servers import Servers, ServerSettings
from engine.database.errors import DatabaseUnavailable
from engine.games.game import Pace
from engine.refusal import Refusal

T = TypeVar("T")


@dataclass
class PersonalHandlers:
    _people: People
    _servers: Servers
    _erasure: Erasure
    _delivery: Delivery

    @property
    def generated_commands(self) -> Iterator[tuple[Command, CommandHandler]]:
        """Yields /settings, with an argument for each preference."""
        command = Command("settings", phrase("Your language, turn alerts and board"), cost=4)
        parameters = (one.parameter for one in preferences.PREFERENCES)
        yield command, taking(parameters, self.settings, required=False)

    async def settings(self, request: Request, **given: object) -> None:
        changes = {name: _chosen(value) for name, value in given.items() if value is not None}
        if typed := given["timezone"]:
            changes["timezone"] = await asyncio.to_thread(zones.named, str(typed))
            if changes["timezone"] is None:
                raise Refusal(Obstacle.UNKNOWN_ZONE)
        people = self._people
        person = await (
            people.update(request.caller, **changes) if changes else people.get(request.caller)
        )
        await request.say(preferences.personal(person, translator(person.language, person.locale)))

    @Suggestions("settings", "timezone")
    async def time_zones(self, typing: Typing) -> list[Choice[str]]:
        """Shows each zone with its time of day, by which people know their own."""
        found = await asyncio.to_thread(zones.like, typing.text)
        return [_zone_choice(zone, typing.interaction.created_at) for zone in found]

    @Command(
        "server",
        phrase("This server's language, pace and game channels"),
        cost=4,
        for_managers=True,
        in_dms=False,
    )
    @describe(
        language=phrase("The language of the boards in channels"),
        pace=phrase("The pace of a new game of Geister"),
        allow=phrase("Add a channel to those where games may be opened, with its threads"),
        disallow=phrase("Take a channel off that list"),
        anywhere=phrase("Empty the list, so that games may be opened anywhere"),
        role=phrase("A role that an open seat may notify, at most every half hour"),
        no_role=phrase("Let open seats notify no role"),
        puzzles=phrase("A channel in which I post the daily puzzle"),
        no_puzzles=phrase("Post the daily puzzle nowhere"),
    )
    @choices(language=choices_of(preferences.LANGUAGE_CHOICES), pace=choices_of(words.PACES))
    async def server(
        self,
        request: Request,
        language: str | None = None,
        pace: str | None = None,
        allow: ChannelId = None,
        disallow: ChannelId = None,
        anywhere: bool = False,
        role: discord.Role | None = None,
        no_role: bool = False,
        puzzles: TextChannelId = None,
        no_puzzles: bool = False,
    ) -> None:
        speed = Pace(pace) if pace else None
        changes = ServerSettings(pace=speed, allow=allow, disallow=disallow, anywhere=anywhere)
        if language is not None:
            changes["language"] = _chosen(language)
        if role and not role.is_default():  # The engine refuses that one in its own words.
            permissions.check_role(request, role)
        if role or no_role:
            changes["role"] = role.id if role else None
        if puzzles:
            permissions.check_puzzle_channel(request, puzzles)
        if puzzles or no_puzzles:
            changes["puzzle_channel"] = puzzles
        stored = await self._servers.update(request.caller, **changes)
        await request.say(preferences.of_server(stored, request.t))

    @Command("forget", phrase("Delete everything that this bot stores about you"), cost=0)
    async def ask_to_forget(self, request: Request) -> None:
        await request.say(questions.forget(request.t))

    @Verb("forget", cost=0)
    async def forget(self, request: Request, button: ButtonId) -> None:
        known(button.argument, [YES])
        t = request.t
        has_left_games = False

        async def show_results(table_ids: Sequence[int]) -> None:
            nonlocal has_left_games
            has_left_games = True
            await self._delivery.finish(table_ids)

        try:
            await self._erasure.forget(request.caller.user_id, show_results)
        except DatabaseUnavailable:
            raise Refusal(
                Obstacle.NOT_YET_FORGOTTEN if has_left_games else Obstacle.NOT_SAVED
            ) from None
        await request.say(t("I have forgotten you. You are welcome back with `/join` at any time."))

    @Verb("cancel", cost=0)
    async def cancel(self, request: Request, _button: ButtonId) -> None:
        await request.say(request.t("Nothing has changed."))


def _zone_choice(zone: str, now: datetime) -> Choice[str]:
    label = zones.label(zone)
    return Choice(name=f"{label} · {now.astimezone(ZoneInfo(zone)):%H:%M}", value=label)


def _chosen(value: T) -> T | None:
    return None if value == preferences.AUTOMATIC else value
