"""Where every interaction comes in. Whatever its handler does, it gets an answer."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord
from discord.app_commands import Choice

from bot import metrics
from bot.delivery.messages import CHANNEL, Destination, Kind
from bot.delivery.responder import Responder
from bot.delivery.service import Delivery
from bot.delivery.transport import Unanswered
from bot.interactions import playing, verbs
from bot.interactions.request import Request
from bot.locales import translator
from bot.screens import refusals
from bot.screens.button_id import ButtonId, Verb
from bot.screens.refusals import Obstacle
from bot.screens.screen import Screen
from bot.timing import Pacer, Timing
from engine.background import Background, summary
from engine.club import Club
from engine.refusal import Reason, Refusal
from engine.store.database import DATABASE_ERRORS
from engine.tables import Tables, TableView

COMMANDS_PER_SECOND = 20
BURST = 100

_TAPS_PER_MOVE = 2
_MOST_PACERS = 1000
_MOST_CHOICES = 25
_SECONDS_TO_SUGGEST = 2

Handler = Callable[[Request], Awaitable[None]]

logger = logging.getLogger(__name__)


class Dispatcher:
    def __init__(
        self, tables: Tables, club: Club, delivery: Delivery, background: Background, timing: Timing
    ) -> None:
        self.tables, self.club = tables, club
        self._delivery, self._background, self._timing = delivery, background, timing
        self._pacers: dict[int, Pacer] = {}
        self._gif_lock = asyncio.Lock()

    def command(self, interaction: discord.Interaction, handler: Handler) -> None:
        self._background.start(self._serve(interaction, handler, updates=False))

    def tap(self, interaction: discord.Interaction) -> None:
        assert interaction.message
        button = ButtonId.read(str(dict(interaction.data or ()).get("custom_id")))
        updates = button is not None and verbs.updates_message(button, interaction.message)
        self._background.start(
            self._serve(
                interaction, lambda request: verbs.carry_out(request, button), updates=updates
            )
        )

    async def suggest(
        self, interaction: discord.Interaction, find: Callable[[], Awaitable[list[Choice[str]]]]
    ) -> list[Choice[str]]:
        """An autocomplete cannot be deferred or refused, so in doubt it offers nothing."""
        with suppress(Refusal, *DATABASE_ERRORS):
            if self._admits(interaction.user.id):
                return (await asyncio.wait_for(find(), _SECONDS_TO_SUGGEST))[:_MOST_CHOICES]
        return []

    def _admits(self, user_id: int) -> bool:
        if len(self._pacers) > _MOST_PACERS:
            self._pacers = {user: one for user, one in self._pacers.items() if not one.is_idle()}
        pacer = self._pacers.setdefault(user_id, Pacer(COMMANDS_PER_SECOND, BURST))
        if pacer.wait():
            return False
        pacer.book()
        return True

    async def _serve(
        self, interaction: discord.Interaction, handler: Handler, *, updates: bool
    ) -> None:
        responder = Responder(interaction, self._background, self._timing.call, updates=updates)
        request = Request(
            interaction, responder, self.tables, self.club, self._delivery, self._gif_lock
        )
        try:
            if not self._admits(interaction.user.id):
                await _apologise(request, Obstacle.TOO_FAST)
            else:
                await _handle(request, handler)
                if request.advanced and (pacer := self._pacers.get(interaction.user.id)):
                    pacer.book(-_TAPS_PER_MOVE)  # Playing quickly is no flood.
        except Unanswered as error:
            logger.warning("Could not answer an interaction: %s", error)
        finally:
            await responder.acknowledge()


async def _handle(request: Request, handler: Handler) -> None:
    try:
        try:
            await handler(request)
            metrics.commanded("done")
        except Refusal as refusal:
            metrics.commanded("refused")
            await _refuse(request, refusal)
    except Unanswered:
        raise
    except DATABASE_ERRORS as error:
        logger.warning("The database is not available: %s", summary(error))
        await _apologise(request, Obstacle.NOT_SAVED)
    except Exception:
        logger.exception("An interaction failed")
        await _apologise(request, Obstacle.BROKEN)


async def _refuse(request: Request, refusal: Refusal) -> None:
    view = await _table_concerned(request, refusal)
    game, link = (view.game, await request.link_to(view)) if view else (None, "")
    text = refusals.explain(refusal, game, link, await request.translator())
    if view and refusal.reason in (Reason.STALE, Reason.GAME_OVER):
        await playing.show(request, view, text)
        if request.button and request.button.step > view.turn.step:
            # The boards are ahead of the game, so the database was restored from a backup.
            dms = (Destination(Kind.DM, player.number) for player in view.players)
            request.delivery.doubt(view.id, CHANNEL, *dms)
    else:
        await request.say(text)


async def _table_concerned(request: Request, refusal: Refusal) -> TableView | None:
    """A failure here must not read "not saved": the refusal may be of a repeat that was."""
    tables, caller, button = request.tables, request.caller, request.button
    with suppress(Refusal, *DATABASE_ERRORS):
        if button is None:
            return await tables.view_here(caller)
        if button.verb is Verb.REMATCH:  # That concerns the rematch, not the game before it.
            return await tables.successor(caller, button.table_id)
        return await tables.view(caller, button.table_id)
    return None


async def _apologise(request: Request, obstacle: Obstacle) -> None:
    """Needs no database, and so goes by the language of the player's Discord."""
    metrics.commanded(obstacle)
    t = translator(None, request.caller.locale)
    await request.responder.reply(Screen(refusals.explain(Refusal(obstacle), None, "", t)))
