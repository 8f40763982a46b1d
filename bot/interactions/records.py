"""/stats and /leaderboard, in private and posted to the channel."""

from dataclasses import dataclass

import discord
from discord import app_commands
from discord.app_commands import describe

from bot.interactions import permissions
from bot.interactions.declarations import Command, Verb
from bot.interactions.request import Request
from bot.locales import Translator, phrase
from bot.screens import profile, records
from bot.screens.button_id import ButtonId, read_id
from bot.screens.refusals import Obstacle
from bot.screens.screen import Screen
from engine.club.moderation import Moderation
from engine.club.profile import Profiles
from engine.club.records import Records
from engine.club.servers import Servers
from engine.games import GAMES
from engine.refusal import Refusal
from engine.results import Record
from engine.venue import Channel


@dataclass
class RecordHandlers:
    _records: Records
    _profiles: Profiles
    _moderation: Moderation
    _servers: Servers

    @Command(
        "stats", phrase("Your ratings and results, or another player's on this server"), cost=0
    )
    @describe(player=phrase("Whose; yours if you leave it out"))
    async def stats(self, request: Request, player: discord.User | None = None) -> None:
        who, t = player or request.interaction.user, request.t
        if who.id == request.caller.user_id:
            screen = await self._own_stats(request, t)
        else:
            screen = await self._stats(request, who.id, {who.id: who.display_name}, t)
        in_server = isinstance(request.caller.venue, Channel)
        await request.say(screen if in_server else screen.with_rows(()))

    @Command("leaderboard", phrase("The best players of this server"), cost=0, in_dms=False)
    @describe(season=phrase("An earlier season, for its final table"))
    async def leaderboard(
        self, request: Request, season: app_commands.Range[int, 1] | None = None
    ) -> None:
        screen = await self._leaderboard(request, season, request.t)
        await request.say(records.leading_to_puzzles(screen, request.t))

    @Verb("leaders", cost=0, only_shows=True)
    async def turn_page(self, request: Request, button: ButtonId) -> None:
        if button.argument == records.PUZZLES:
            await request.say(await self._solvers(request, request.t))
        else:
            await self.leaderboard(request)

    @Verb("post", cost=20)
    async def post(self, request: Request, button: ButtonId) -> None:
        what, _, subject = button.argument.partition(" ")
        await permissions.check_may_post(request)
        t = request.public_translator(await self._servers.get(request.caller))
        if what == records.STATS and (user_id := read_id(subject)):
            screen = await self._stats(request, user_id, {}, t)
        elif what == records.PROFILE:
            screen = await self._own_stats(request, t)
        elif what == records.PUZZLES:
            screen = await self._solvers(request, t)
        elif what == records.LEADERBOARD:
            screen = await self._leaderboard(request, read_id(subject), t)
        else:
            raise Refusal(Obstacle.UNKNOWN_BUTTON)
        await request.publish(records.posted(screen, request.interaction.user.display_name, t))
        await request.confirm(phrase("It is posted in the channel."))

    async def _own_stats(self, request: Request, t: Translator) -> Screen:
        me = request.interaction.user
        alone = profile.own(await self._profiles.own(request.caller), request.medium, t)
        in_server = isinstance(request.caller.venue, Channel)
        found, names = await self._record_here(request, me.id) if in_server else ({}, {})
        return records.own_stats(me.id, alone, found, names | {me.id: me.display_name}, t)

    async def _stats(
        self, request: Request, user_id: int, given: records.Names, t: Translator
    ) -> Screen:
        found, names = await self._record_here(request, user_id)
        return records.stats(user_id, found, names | dict(given), t)

    async def _record_here(
        self, request: Request, user_id: int
    ) -> tuple[dict[str, Record], dict[int, str]]:
        """Gives a member's record in each game, and the names that those need."""
        found = {game: await self._records.record(request.caller, game, user_id) for game in GAMES}
        rivals = {rival for record in found.values() for rival in record.head_to_head}
        return found, await self._records.names(request.caller, {user_id, *rivals})

    async def _solvers(self, request: Request, t: Translator) -> Screen:
        standings = await self._records.solvers(request.caller)
        names = await self._records.names(request.caller, [one.user_id for one in standings])
        return records.solvers(standings, names, t)

    async def _leaderboard(self, request: Request, season: int | None, t: Translator) -> Screen:
        caller = request.caller
        found = {game: await self._records.leaderboard(caller, game, season) for game in GAMES}
        listed = {one.user_id for standings in found.values() for one in standings}
        names = await self._records.names(caller, listed)
        present = await self._moderation.season(caller)
        if not listed and season in (None, present) and await self._records.is_season_new(caller):
            return records.new_season(present, t)
        return records.leaderboard(found, names, t, season or present, present)
