"""Pausing a daily game, and resuming it."""

from bot.interactions.declarations import Verb, in_private
from bot.interactions.request import Request
from bot.locales import phrase
from bot.screens import status
from bot.screens.button_id import ButtonId
from engine.session import commands


class PausingHandlers:
    @Verb("pause", cost=2, answering=in_private)
    async def pause(self, request: Request, button: ButtonId) -> None:
        """With any argument, the button agrees to a pause that someone else has asked for."""
        view = await request.submit(button.table_id, commands.Pause(agrees=bool(button.argument)))
        if view.paused_until:
            await request.say(status.paused(view.paused_until, request.t))
        else:
            await request.confirm(
                phrase(
                    "You have asked for a pause of up to 30 days. "
                    "The time runs until all have agreed, and their next move declines it."
                )
            )

    @Verb("resume", cost=2, answering=in_private)
    async def resume(self, request: Request, button: ButtonId) -> None:
        await request.submit(button.table_id, commands.Resume())
        await request.confirm(phrase("The game goes on, and the turn has its full time."))
