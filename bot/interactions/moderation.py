"""/moderate. Each command asks, and the button of its question decides."""

from dataclasses import dataclass, replace

import discord
from discord.app_commands import Choice, describe

from bot.interactions import past, permissions
from bot.interactions.declarations import Group, Suggestions, Typing, Verb
from bot.interactions.request import Request, known, whole_number
from bot.locales import phrase
from bot.screens import moderation as screens
from bot.screens.button_id import ButtonId, read_id
from bot.screens.screen import Screen, lines
from engine.club.moderation import Moderation
from engine.club.records import Records
from engine.club.recount import Recount
from engine.database.errors import DatabaseUnavailable
from engine.store.moderation import Measure
from engine.tables import TableView
from engine.venue import Channel

_MODERATE = Group(
    "moderate",
    phrase("Look after this server's games and ratings"),
    for_managers=True,
    in_dms=False,
)
_DONE = {
    Measure.VOID: phrase("The game is void."),
    Measure.BAN: phrase("They are banned."),
    Measure.UNBAN: phrase("They may play again."),
    Measure.SEASON: phrase("The new season has begun."),
}


@dataclass
class ModerationHandlers:
    _moderation: Moderation
    _records: Records
    _recount: Recount

    @_MODERATE("void", phrase("Strike out a finished game, as if it had not been played"), cost=0)
    @describe(game=phrase("Choose one, or type a player's name to search"))
    async def ask_to_void(self, request: Request, game: str) -> None:
        view = await self._moderation.voidable(request.caller, read_id(game.strip()) or 0)
        await self._say_with_record(request, screens.void(view, request.t))

    @Suggestions("void", "game")
    async def past_games(self, typing: Typing) -> list[Choice[str]]:
        def is_offered(table: TableView) -> bool:
            venue = table.venue
            is_seen = isinstance(venue, Channel) and permissions.can_see(typing.interaction, venue)
            is_visible = table.me or is_seen
            return bool(is_visible and table.outcome and not table.voided)

        return await past.suggestions(typing, self._records.past_in_server, is_offered)

    @_MODERATE("ban", phrase("Keep a member out of this server's games and leaderboard"), cost=0)
    @describe(player=phrase("Whom"))
    async def ask_to_ban(self, request: Request, player: discord.User) -> None:
        await self._say_with_record(request, screens.ban(player.id, player.display_name, request.t))

    @_MODERATE("unban", phrase("Let a banned member play again"), cost=0)
    @describe(player=phrase("Whom"))
    async def ask_to_unban(self, request: Request, player: discord.User) -> None:
        await self._say_with_record(
            request, screens.unban(player.id, player.display_name, request.t)
        )

    @_MODERATE("season", phrase("Start a new season, and keep the old one's final table"), cost=0)
    async def ask_for_season(self, request: Request) -> None:
        present = await self._moderation.season(request.caller)
        await self._say_with_record(request, screens.season(present, request.t))

    @Verb("moderate", cost=0)
    async def decide(self, request: Request, button: ButtonId) -> None:
        name, _, number = button.argument.partition(" ")
        measure, moderation = known(name, Measure), self._moderation
        carry_out = {
            Measure.VOID: moderation.void,
            Measure.BAN: moderation.ban,
            Measure.UNBAN: moderation.unban,
            Measure.SEASON: moderation.end_season,
        }
        await carry_out[measure](request.caller, whole_number(number))
        done = Screen(request.t(_DONE[measure]))
        try:
            if measure is Measure.VOID:
                await self._recount.run()
            await self._say_with_record(request, done)
        except DatabaseUnavailable:  # The decision is saved, and a sweep finishes the recount.
            await request.say(done)

    async def _say_with_record(self, request: Request, screen: Screen) -> None:
        """Answers with the latest decisions below the screen. Anyone but a manager is refused."""
        decisions = await self._moderation.latest(request.caller)
        named = {who for one in decisions for who in (one.moderator_id, one.user_id) if who}
        names = await self._records.names(request.caller, named)
        record = screens.record(
            decisions, names, await self._moderation.voided(decisions), request.t
        )
        await request.say(replace(screen, text=lines(screen.text, record)))
