"""Keeps each tournament moving, and its tables from starting faster than Discord can follow."""

from functools import partial

from bot.delivery.api import Delivery
from bot.delivery.limiter import Limiter, Route
from bot.timing import Timing
from engine.background import Background, Runner
from engine.club.director import Director


class TournamentJobs:
    """Runs one task for each tournament that has changed. What is cut off stays due."""

    def __init__(
        self,
        director: Director,
        delivery: Delivery,
        limiter: Limiter,
        background: Background,
        timing: Timing,
    ) -> None:
        self._director, self._delivery, self._limiter = director, delivery, limiter
        self._runner = Runner(background, timing.job)

    async def pick_up_due(self) -> None:
        for tournament_id in await self._director.due():
            await self._director.close_unreadable(tournament_id)
            self.notice(tournament_id)

    def notice(self, tournament_id: int) -> None:
        self._runner.start(tournament_id, partial(self._advance, tournament_id), repeat=True)

    async def _advance(self, tournament_id: int) -> None:
        route = Route(Timing.card_entrants, tournament_id)
        await self._limiter.take(route, await self._director.size(tournament_id))
        self._delivery.refresh_card(tournament_id)
        async for table_id in self._director.advance(tournament_id):
            if table_id:
                await self._delivery.catch_up(table_id)
            else:
                self._delivery.refresh_card(tournament_id)
