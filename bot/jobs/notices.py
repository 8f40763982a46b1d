"""Delivers each notice as soon as it is committed, and finds those that were cut off."""

from dataclasses import dataclass

from bot.delivery.service import Syncs
from bot.delivery.sources.notices import NoticeSource
from engine.club.notices import Notices


@dataclass(eq=False)
class NoticeJobs:
    stored: Notices
    source: NoticeSource
    syncs: Syncs

    def start(self, notice_id: int) -> None:
        self.syncs.of(self.source, notice_id).notice(None)

    async def deliver_due(self) -> None:
        for notice_id in await self.stored.due():
            await self.syncs.catch_up(self.source, notice_id)
