"""Where every interaction comes in. Whatever its handler does, it gets an answer."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

import discord
from discord.app_commands import Choice

from bot import metrics
from bot.delivery.api import Delivery
from bot.delivery.emojis import Emojis
from bot.delivery.messages import CHANNEL, Destination, DestinationKind
from bot.delivery.responder import Responder
from bot.delivery.transport import Unanswered
from bot.interactions import finding, playing, verbs
from bot.interactions.quotas import GifQueue, Quotas
from bot.interactions.request import Request
from bot.locales import translator
from bot.screens import refusals
from bot.screens.button_id import ButtonId, Verb
from bot.screens.refusals import Obstacle
from bot.screens.screen import Screen
from bot.timing import Timing
from engine.background import Background
from engine.club import Club
from engine.database.errors import DatabaseUnavailable
from engine.refusal import Reason, Refusal
from engine.tables import Tables, TableView

_MOST_CHOICES = 25
_SECONDS_TO_SUGGEST = 2

Handler = Callable[[Request], Awaitable[None]]

logger = logging.getLogger(__name__)


class Dispatcher:
    def __init__(
        self,
        tables: Tables,
        club: Club,
        delivery: Delivery,
        emojis: Emojis,
        background: Background,
        timing: Timing,
        web_url: str | None,
    ) -> None:
        self.tables, self.club, self._web_url = tables, club, web_url
        self._delivery, self._emojis = delivery, emojis
        self._background, self._timing = background, timing
        self._quotas, self._gifs = Quotas(timing.clock), GifQueue()

    def command(self, interaction: discord.Interaction, handler: Handler) -> None:
        name = str(dict(interaction.data or ()).get("name"))
        self._background.start(self._serve(interaction, name, handler, updates=False))

    def tap(self, interaction: discord.Interaction) -> None:
        """On a button, on an entry of a menu, or on the Submit of a form."""
        assert interaction.message
        data: dict[str, Any] = dict(interaction.data or ())
        button = ButtonId.read(str((data.get("values") or [data.get("custom_id")])[0]))
        updates = button is not None and verbs.updates_message(button, interaction.message)
        handler = partial(verbs.carry_out, button=button)
        name = button.verb if button else ""
        self._background.start(self._serve(interaction, name, handler, updates=updates))

    async def suggest(
        self, interaction: discord.Interaction, find: Callable[[], Awaitable[list[Choice[str]]]]
    ) -> list[Choice[str]]:
        """An autocomplete cannot be deferred or refused, so in doubt it offers nothing."""
        with suppress(Refusal, DatabaseUnavailable, TimeoutError):
            if self._quotas.of(interaction.user.id).take():
                return (await asyncio.wait_for(find(), _SECONDS_TO_SUGGEST))[:_MOST_CHOICES]
        return []

    async def _serve(
        self, interaction: discord.Interaction, name: str, handler: Handler, *, updates: bool
    ) -> None:
        quota = self._quotas.of(interaction.user.id)
        responder = Responder(
            interaction, self._background, self._emojis, self._timing.call, updates=updates
        )
        request = Request(
            interaction,
            responder,
            self.tables,
            self.club,
            self._delivery,
            self._web_url,
            self._gifs,
        )
        try:
            if not quota.take(name):
                await _apologise(request, Obstacle.TOO_FAST)
            elif not await _handle(request, handler):
                if not request.asked_discord:
                    quota.refund_refused(name)
            elif request.advanced:
                quota.refund_move()
        except Unanswered as error:
            logger.warning("Could not answer an interaction: %s", error)
        finally:
            await responder.acknowledge()


async def _handle(request: Request, handler: Handler) -> bool:
    """Tells whether the request was carried out."""
    try:
        try:
            await handler(request)
            metrics.commanded("done")
            return True
        except Refusal as refusal:
            metrics.commanded("refused")
            await _refuse(request, refusal)
    except Unanswered:
        raise
    except DatabaseUnavailable as error:
        logger.warning("The database is not available: %s", error)
        await _apologise(request, Obstacle.NOT_SAVED)
    except Exception:
        logger.exception("An interaction failed")
        await _apologise(request, Obstacle.BROKEN)
    return False


async def _refuse(request: Request, refusal: Refusal) -> None:
    view = await _table_concerned(request, refusal)
    game, link = (view.game, await request.link_to(view)) if view else (None, "")
    text = refusals.explain(refusal, game, link, await request.translator())
    if isinstance(refusal, finding.NoSeat):
        await finding.offer_table(request, refusal, view, link)
    elif view and refusal.reason in (Reason.STALE, Reason.GAME_OVER):
        await playing.show(request, view, text)
        if request.button and request.button.step > view.turn.step:
            # The boards are ahead of the game, so the database was restored from a backup.
            dms = (Destination(DestinationKind.DM, player.number) for player in view.players)
            request.delivery.doubt(view.id, CHANNEL, *dms)
    else:
        await request.say(text)


async def _table_concerned(request: Request, refusal: Refusal) -> TableView | None:
    """Never fails. "Not saved" would be untrue if the refusal is of a repeated, saved command."""
    tables, caller, button = request.tables, request.caller, request.button
    with suppress(Refusal, DatabaseUnavailable):
        if button is None or button.verb is Verb.OPEN:  # Like /join, that names no table.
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
