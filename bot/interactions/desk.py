"""Where every interaction comes in. Whatever its handler does, it gets an answer."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord
from discord.app_commands import Choice

from bot import metrics
from bot.delivery.boards import CHANNEL, Kind, Spot
from bot.delivery.courier import Courier
from bot.delivery.transport import Unanswered
from bot.interactions import playing, verbs
from bot.interactions.request import Request, link_to
from bot.interactions.responder import Responder
from bot.locales import translator
from bot.pacing import Pacer
from bot.screens import refusals
from bot.screens.button_id import ButtonId
from bot.screens.refusals import Obstacle
from bot.screens.screen import Screen
from engine.background import Background, summary
from engine.club import Club
from engine.games.game import Refusal
from engine.host import Host
from engine.reasons import Reason
from engine.store.database import DATABASE_ERRORS
from engine.table import Table

COMMANDS_PER_SECOND = 20
BURST = 100

_TAPS_PER_MOVE = 2
_MOST_CHOICES = 25
_SECONDS_TO_SUGGEST = 2

Handler = Callable[[Request], Awaitable[None]]

logger = logging.getLogger(__name__)


class Desk:
    def __init__(self, host: Host, club: Club, courier: Courier, background: Background) -> None:
        self.host, self.club = host, club
        self._courier, self._background = courier, background
        self._pacers: dict[int, Pacer] = {}
        self._projector = asyncio.Lock()

    def take_command(self, interaction: discord.Interaction, handler: Handler) -> None:
        self._background.start(self._serve(interaction, handler, updates=False))

    def take_tap(self, interaction: discord.Interaction) -> None:
        order = ButtonId.read(str(dict(interaction.data or ()).get("custom_id")))
        assert interaction.message
        private = interaction.message.flags.ephemeral
        updates = order is not None and verbs.updates_message(order, private=private)
        self._background.start(
            self._serve(
                interaction, lambda request: verbs.carry_out(request, order), updates=updates
            )
        )

    async def suggest(
        self, interaction: discord.Interaction, find: Callable[[], Awaitable[list[Choice[str]]]]
    ) -> list[Choice[str]]:
        """An autocomplete cannot be deferred or refused, so in doubt it offers nothing."""
        with suppress(*DATABASE_ERRORS):
            if self._admits(interaction.user.id):
                return (await asyncio.wait_for(find(), _SECONDS_TO_SUGGEST))[:_MOST_CHOICES]
        return []

    def _admits(self, user_id: int) -> bool:
        pacer = self._pacers.setdefault(user_id, Pacer(COMMANDS_PER_SECOND, BURST))
        if pacer.wait():
            return False
        pacer.book()
        return True

    def forget_the_idle(self) -> None:
        self._pacers = {user: pacer for user, pacer in self._pacers.items() if not pacer.is_idle()}

    async def _serve(
        self, interaction: discord.Interaction, handler: Handler, *, updates: bool
    ) -> None:
        responder = Responder(interaction, self._background, updates=updates)
        request = Request(
            interaction, responder, self.host, self.club, self._courier, self._projector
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
    table = await _game_concerned(request, refusal)
    if table is None and request.order and isinstance(refusal.reason, Reason):
        refusal = Refusal(Reason.NO_GAME)  # A forged id learns nothing, not even that it exists.
    game, link = (table.session.game, link_to(table)) if table else (None, "")
    text = refusals.explain(refusal, game, link, await request.translator())
    if table and refusal.reason in (Reason.STALE, Reason.GAME_OVER):
        await playing.show(request, table, text)
        if request.order and request.order.step > table.session.turn.step:
            # The boards are ahead of the game, so the database was restored from a backup.
            for spot in (CHANNEL, *(Spot(Kind.DM, number) for number in table.people)):
                request.courier.doubt(table.id, spot)
    else:
        await request.say(text)


async def _game_concerned(request: Request, refusal: Refusal) -> Table | None:
    if request.order is None:
        return await request.host.table_in(request.place.channel_id)
    with suppress(Refusal):
        table = await request.table(request.order)
        if refusal.reason in (Reason.CHANNEL_BUSY, Reason.ALREADY_SEATED):
            # For a rematch, that is not the game whose button was tapped.
            return await request.host.table_in(table.channel_id) or table
        return table
    return None


async def _apologise(request: Request, obstacle: Obstacle) -> None:
    """Needs no database, and so goes by the language of the player's Discord."""
    metrics.commanded(obstacle)
    t = translator(None, request.caller.locale)
    await request.responder.reply(Screen(refusals.explain(Refusal(obstacle), None, "", t)))
