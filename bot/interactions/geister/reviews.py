"""Reviews of finished games, and hints in running ones."""

from dataclasses import dataclass
from functools import partial

from discord.app_commands import Choice, describe

from bot.art import chart
from bot.interactions import past, scope
from bot.interactions.declarations import Command, Suggestions, Typing, Verb, in_private
from bot.interactions.playing import PlayingHandlers
from bot.interactions.request import Request
from bot.locales import phrase
from bot.screens import words
from bot.screens.board import Medium
from bot.screens.button_id import ButtonId, read_id
from bot.screens.learning import hint, review
from engine.club.coaching import Coaching
from engine.club.records import Records
from engine.learning import GAME
from engine.learning.review import Review
from engine.refusal import Reason, Refusal
from engine.tables import Tables, TableView


@dataclass
class ReviewHandlers:
    _tables: Tables
    _records: Records
    _coaching: Coaching
    _playing: PlayingHandlers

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

    @Verb("review", cost=0, only_shows=True, answering=in_private)
    async def review(self, request: Request, button: ButtonId) -> None:
        found = await self._coaching.review(request.caller, button.table_id)
        table = await self._tables.view(request.caller, button.table_id)
        game, t = words.where_and_who(table, request.t), request.t
        if found is None:
            screen = review.too_short(game, t)
        elif page := review.page_of(button, found):
            screen = review.later_page(table.id, found, page, request.medium, t)
        else:
            screen = review.overview(table.id, game, found, await self._chart(request, found), t)
        await request.say(screen)

    @Verb("hint", cost=0)
    async def hint(self, request: Request, button: ButtonId) -> None:
        advice = await self._coaching.hint(request.caller, button.table_id, button.step)
        # The view is read after the search, during which the player may have moved.
        view = await self._tables.view_in_play(request.caller, button.table_id, button.step)
        await self._playing.redraw(request, view, partial(hint.on_board, view, advice, request.t))

    async def _chart(self, request: Request, found: Review) -> bytes | None:
        if Medium.PICTURE not in request.medium:
            return None
        drawing = partial(chart.draw_chances, review.chances(found))
        return await self._coaching.search(request.caller, drawing)

    async def _last_played(self, request: Request) -> int | None:
        """Finds the caller's last game. One that runs here goes first, so its review is refused."""
        if (here := await self._tables.view_here(request.caller)) and _is_own_geister(here):
            return here.id
        finished = await self._records.past_tables(request.caller, past.LATEST)
        played = [table for table in finished if _is_own_geister(table) and table.was_played]
        return scope.latest(played).id if played else None


def _is_own_geister(table: TableView) -> bool:
    return table.me is not None and table.started and table.game == GAME
