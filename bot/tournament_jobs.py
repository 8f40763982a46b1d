"""Keeps each tournament moving, and its tables from starting faster than Discord can follow."""

import asyncio

from bot.delivery.api import Delivery
from engine.background import Background
from engine.club import Club

_PAUSE_PER_ENTRANT = 0.008
"""In seconds. A large tournament changes often and its card is costly, so changes are gathered."""


class TournamentJobs:
    """One task for each tournament that has changed. What is cut off stays due for the sweep."""

    def __init__(self, club: Club, delivery: Delivery, background: Background) -> None:
        self._director, self._delivery, self._background = club.director, delivery, background
        self._running: set[int] = set()
        self._changed: set[int] = set()
        club.tournaments.watch(self.notice)

    async def pick_up_due(self) -> None:
        for tournament_id in await self._director.due():
            await self._director.close_unreadable(tournament_id)
            self.notice(tournament_id)

    def notice(self, tournament_id: int) -> None:
        self._changed.add(tournament_id)
        if tournament_id not in self._running:
            self._running.add(tournament_id)
            self._background.start(self._run(tournament_id))

    async def _run(self, tournament_id: int) -> None:
        try:
            while tournament_id in self._changed:
                self._changed.remove(tournament_id)
                await self._advance(tournament_id)
                await asyncio.sleep(_PAUSE_PER_ENTRANT * await self._director.size(tournament_id))
        finally:
            self._running.remove(tournament_id)

    async def _advance(self, tournament_id: int) -> None:
        self._delivery.refresh_card(tournament_id)
        async for table_id in self._director.advance(tournament_id):
            if table_id:
                await self._delivery.catch_up(table_id)
                await self._delivery.give_way()
            else:
                self._delivery.refresh_card(tournament_id)
