"""Reviews of finished games, and hints in running ones."""

from dataclasses import dataclass

from discord.app_commands import Choice, describe

from bot.interactions import past, scope
from bot.interactions.declarations import Command, Suggestions, Typing, Verb, in_private
from bot.interactions.request import Request
from bot.locales import phrase
from bot.screens import words
from bot.screens.button_id import ButtonId, read_id
from bot.screens.learning import review
from engine.club.coaching import Coaching
from engine.club.records import Records
from engine.learning import GAME
from engine.refusal import Reason, Refusal
from engine.tables import Tables, TableView


@dataclass
class ReviewHandlers:
    _tables: Tables
    _records: Records
    _coaching: Coaching

    @Command(
        "review", phrase("The turning points of a game of Geister that you have played"), cost=0
    )
    @describe(game=phrase("Which game; your last one if you leave it out"))
    async def review_here(self, request: Request, game: str | None = None) -> None:
        table_id = await self._last_played(request) if game is None else read_id(game.strip())
        if table_id is None:
            raise Refusal(Reason.NOT_YOUR_GEISTER)
        await self.review(request, ButtonId(table_id, "review"))

    @Suggestions("review", "game")
    async def own_games(self, typing: Typing) -> list[Choice[str]]:
        return await past.suggestions(typing, self._records.past_tables, _is_own_geister)

    @Verb("review", cost=0, answering=in_private)
    async def review(self, request: Request, button: ButtonId) -> None:
        found = await self._coaching.review(request.caller, button.table_id)
        table = await self._tables.view(request.caller, button.table_id)
        game = words.where_and_who(table, request.t)
        await request.say(
            review.turning_point(table.id, game, found, button.step, request.medium, request.t)
        )

    @Verb("hint", cost=0, answering=in_private)
    async def hint(self, request: Request, button: ButtonId) -> None:
        found = await self._coaching.hint(request.caller, button.table_id, button.step)
        await request.say(review.hint(found, request.t))

    async def _last_played(self, request: Request) -> int | None:
        """A game that the caller is playing here goes first, and is then refused as running."""
        if (here := await self._tables.view_here(request.caller)) and _is_own_geister(here):
            return here.id
        finished = await self._records.past_tables(request.caller, past.LATEST)
        played = [table for table in finished if _is_own_geister(table) and table.was_played]
        return scope.latest(played).id if played else None


def _is_own_geister(table: TableView) -> bool:
    return table.me is not None and table.started and table.game == GAME
