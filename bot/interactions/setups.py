"""Saving a set-up of Geister, and using it again."""

from bot.interactions.request import Request
from bot.screens.button_id import ButtonId
from bot.screens.refusals import Obstacle
from engine.games.geister.arranging import actions_for, is_layout
from engine.refusal import Refusal
from engine.session.commands import Act


async def save(request: Request, button: ButtonId) -> None:
    await request.club.people.update(request.caller, setup=_layout(button))
    t = await request.translator()
    await request.say(t("Saved. In any set-up, tap **Use saved** to have it again."))


async def load(request: Request, button: ButtonId) -> None:
    view = await request.tables.view_in_play(request.caller, button.table_id, button.step)
    assert view.seat is not None
    actions = actions_for(_layout(button), view.seat)
    await request.submit(button.table_id, *(Act(action=one, step=button.step) for one in actions))


def _layout(button: ButtonId) -> str:
    if not is_layout(button.argument):
        raise Refusal(Obstacle.UNKNOWN_BUTTON)
    return button.argument
