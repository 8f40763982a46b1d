"""Where every interaction comes in. Whatever its handler does, it gets an answer."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Any

import discord
from discord.app_commands import Choice

from bot import metrics
from bot.delivery.api import Delivery
from bot.delivery.emojis import Emojis
from bot.delivery.health import Health
from bot.delivery.messages import CHANNEL, Destination
from bot.delivery.responder import Responder
from bot.delivery.transport import Unanswered
from bot.interactions import finding, scope
from bot.interactions.declarations import Typing, Verb, declared
from bot.interactions.double_taps import DoubleTaps, SecondTap
from bot.interactions.quotas import Quotas, TooFast
from bot.interactions.request import Request, caller_of
from bot.locales import translator
from bot.screens import refusals
from bot.screens.button_id import ButtonId
from bot.screens.refusals import Obstacle
from bot.screens.screen import Screen
from bot.timing import Timing
from engine.background import Background
from engine.club.people import People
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
        handlers: Iterable[object],
        tables: Tables,
        people: People,
        delivery: Delivery,
        emojis: Emojis,
        health: Health,
        background: Background,
        timing: Timing,
    ) -> None:
        self._verbs = {verb.name: (verb, handler) for verb, handler in declared(Verb, handlers)}
        self._tables, self._people, self._delivery = tables, people, delivery
        self._emojis, self._background, self._timing = emojis, background, timing
        self._health = health
        self._quotas, self._double_taps = Quotas(timing.clock), DoubleTaps(timing)

    def command(self, interaction: discord.Interaction, cost: int, handler: Handler) -> None:
        responder = self._responder(interaction, updates=False)
        self._background.start(self._serve(interaction, responder, cost, handler))

    def tap(self, interaction: discord.Interaction) -> None:
        """Takes a tap on a button, on an entry of a menu, or on the Submit of a form."""
        assert interaction.message
        data: dict[str, Any] = dict(interaction.data or ())
        button = ButtonId.read(str((data.get("values") or [data.get("custom_id")])[0]))
        if button is None or button.verb not in self._verbs:
            self.command(interaction, 0, _refuse_unknown)
            return
        self._background.start(self._serve_tap(interaction, button))

    async def suggest(
        self,
        interaction: discord.Interaction,
        text: str,
        find: Callable[[Typing], Awaitable[list[Choice[str]]]],
    ) -> list[Choice[str]]:
        """Gives an autocomplete's choices, or none on failure, since it cannot be refused."""
        caller = caller_of(interaction)
        with suppress(Refusal, DatabaseUnavailable, TimeoutError):
            if self._quotas.of(caller.user_id).take():
                async with asyncio.timeout(_SECONDS_TO_SUGGEST):
                    person = await self._people.get(caller)
                    t = translator(person.language, person.locale)
                    return (await find(Typing(text, caller, t, interaction)))[:_MOST_CHOICES]
        return []

    async def _serve_tap(self, interaction: discord.Interaction, button: ButtonId) -> None:
        assert interaction.message
        verb, handler = self._verbs[button.verb]
        if second := self._double_taps.judge(interaction, verb):
            await self._hold_back(interaction, second)
            return
        updates = verb.answering(button, interaction.message)
        responder = self._responder(interaction, updates=updates)
        work = partial(scope.carry_out, handler=handler, button=button)
        is_move = verb.is_move and button.on_board
        with self._double_taps.guarding(interaction, verb, responder):
            await self._serve(interaction, responder, verb.cost, work, is_move)
        # An interaction is part of a reference cycle, so it may stay in memory until the next full
        # garbage collection. Most of that memory is the message, which can go now.
        interaction.message = None

    async def _hold_back(self, interaction: discord.Interaction, second: SecondTap) -> None:
        responder = self._responder(interaction, updates=second is SecondTap.REPEAT)
        if second is SecondTap.SLIP:
            await self._serve(interaction, responder, 0, _refuse_slip)
        else:
            metrics.commanded("double_tap")
            await responder.acknowledge()

    def _responder(self, interaction: discord.Interaction, *, updates: bool) -> Responder:
        return Responder(
            interaction,
            self._background,
            self._emojis,
            self._health,
            self._timing.call,
            updates=updates,
        )

    async def _serve(
        self,
        interaction: discord.Interaction,
        responder: Responder,
        cost: int,
        handler: Handler,
        is_move: bool = False,
    ) -> None:
        quota = self._quotas.of(interaction.user.id)
        request = Request(interaction, responder, quota, self._tables, self._people, self._delivery)
        try:
            if not quota.take():
                await _apologise(request, Obstacle.TOO_FAST)
            elif not await self._handle(request, cost, handler, is_move):
                quota.refund(request.refundable)
            elif request.advanced:
                quota.refund_move()
        except Unanswered as error:
            logger.warning("Could not answer an interaction: %s", error)
        finally:
            await responder.acknowledge()

    async def _handle(self, request: Request, cost: int, handler: Handler, is_move: bool) -> bool:
        """Runs the handler, explains any failure, and tells whether the request was carried out."""
        try:
            try:
                request.charge(cost)
                if not is_move:
                    await request.load_person()
                await handler(request)
                metrics.commanded("done")
                return True
            except Refusal as refusal:
                metrics.commanded("refused")
                await self._refuse(request, refusal)
        except Unanswered:
            raise
        except TooFast:
            await _apologise(request, Obstacle.TOO_FAST)
        except DatabaseUnavailable as error:
            logger.warning("The database is not available: %s", error)
            await _apologise(request, Obstacle.NOT_SAVED)
        except Exception:
            logger.exception("An interaction failed")
            await _apologise(request, Obstacle.BROKEN)
        return False

    async def _refuse(self, request: Request, refusal: Refusal) -> None:
        await request.load_person()
        view = await self._table_concerned(request)
        game, link = (view.game, await request.link_to(view)) if view else (None, "")
        text = refusals.explain(refusal, game, link, request.t)
        if isinstance(refusal, finding.NoSeat):
            await finding.offer_table(request, self._tables.threads, refusal, view, link)
        elif view and refusal.reason in (Reason.STALE, Reason.GAME_OVER):
            await request.show(view, text)
            if request.button and request.button.step > view.turn.step:
                # The boards are ahead of the game, so the database was restored from a backup.
                dms = (Destination.dm(player.number) for player in view.players)
                self._delivery.doubt(view.id, CHANNEL, *dms)
        else:
            await request.say(text)

    async def _table_concerned(self, request: Request) -> TableView | None:
        """Finds the table that a refusal is about, if it can.

        A database failure is ignored, as "not saved" is untrue of a saved command that is repeated.
        """
        with suppress(Refusal, DatabaseUnavailable):
            if request.find_table:
                return await request.find_table()
            if request.button and request.button.table_id:
                return await self._tables.view(request.caller, request.button.table_id)
            return await self._tables.view_here(request.caller)
        return None


async def _refuse_unknown(_request: Request) -> None:
    raise Refusal(Obstacle.UNKNOWN_BUTTON)


async def _refuse_slip(_request: Request) -> None:
    raise Refusal(Obstacle.SLIP)


async def _apologise(request: Request, obstacle: Obstacle) -> None:
    metrics.commanded(obstacle.name.lower())
    await request.responder.reply(Screen(refusals.explain(Refusal(obstacle), None, "", request.t)))
