"""/web and Open board: a private link to a table's board in a browser."""

from dataclasses import dataclass

from bot.interactions.declarations import Command, Scope, Verb, by_reply
from bot.interactions.request import Request
from bot.interactions.scope import at_table
from bot.locales import phrase
from bot.screens import link
from bot.screens.button_id import ButtonId
from bot.screens.refusals import Obstacle
from engine.refusal import Refusal
from engine.tables import Right, Tables


@dataclass
class BrowserHandlers:
    _tables: Tables
    _url: str | None

    @Command("web", phrase("A private link to the board in your browser"), cost=0)
    async def open_here(self, request: Request) -> None:
        if self._url is None:
            raise Refusal(Obstacle.NO_WEB)
        await at_table(request, self.open_board)

    @Verb("web", cost=1, answering=by_reply, scope=Scope(lambda table: table.started, Right.NONE))
    async def open_board(self, request: Request, button: ButtonId) -> None:
        if self._url is None:
            raise Refusal(Obstacle.NO_WEB)
        view = await self._tables.view(request.caller, button.table_id)
        secret = await self._tables.grants.issue(request.caller, view.id)
        # A browser sends no fragment, so neither a preview nor a proxy's log gets the secret.
        url = f"{self._url}/#{secret}"
        await request.say(link.to_the_board(view, url, request.t))
