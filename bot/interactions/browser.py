"""/web and Open board: a private link to a table's board in a browser."""

from bot.interactions.request import Request
from bot.screens import link
from bot.screens.button_id import ButtonId
from bot.screens.refusals import Obstacle
from engine.refusal import Refusal


async def open_board(request: Request, button: ButtonId) -> None:
    if request.web_url is None:
        raise Refusal(Obstacle.NO_WEB)
    view = await request.tables.view(request.caller, button.table_id)
    secret = await request.tables.grants.issue(request.caller, view.id)
    # A browser sends no fragment, so neither a preview nor a proxy's log gets the secret.
    url = f"{request.web_url}/#{secret}"
    await request.say(link.to_the_board(view, url, await request.translator()))
