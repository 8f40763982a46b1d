"""Ending a game early."""

from dataclasses import dataclass

from bot.interactions.declarations import Command, Scope, Verb, in_private
from bot.interactions.request import Request
from bot.interactions.scope import at_table
from bot.locales import phrase
from bot.screens import questions
from bot.screens.button_id import NO, YES, ButtonId
from engine.session import commands
from engine.tables import Right, Tables, TableView

_RUNNING = Scope(lambda table: table.started)
_ABORTED = phrase("The game is aborted, with no result.")


def _can_be_aborted(table: TableView) -> bool:
    """A challenge is taken back instead, and whoever is only invited has no vote."""
    return table.started or not (table.challenge or (table.me and table.me.invited))


@dataclass
class EndingHandlers:
    _tables: Tables

    @Verb(
        "resign", cost=0, answering=in_private, scope=_RUNNING, command=phrase("Give up the game")
    )
    async def resign(self, request: Request, button: ButtonId) -> None:
        if button.argument == YES:
            await request.submit(button.table_id, commands.Resign())
            await request.confirm(phrase("You have resigned."))
        else:
            view = await self._tables.view_in_play(request.caller, button.table_id)
            await request.say(questions.resign(view, request.t))

    @Verb(
        "draw",
        cost=1,
        scope=Scope(lambda table: table.started and table.allows_draws),
        command=phrase("Offer or accept a draw"),
    )
    async def draw(self, request: Request, button: ButtonId) -> None:
        if button.argument == NO:
            await request.submit(button.table_id, commands.RetractDraw())
            await request.confirm(phrase("You no longer offer a draw."))
            return
        command = commands.AcceptDraw() if button.argument == YES else commands.OfferDraw()
        if (await request.submit(button.table_id, command)).over:
            await request.confirm(phrase("The game is drawn."))
        else:
            await request.confirm(phrase("You offer a draw, until your opponent moves."))

    @Command("abort", phrase("End the game with no result, if all players agree"), cost=0)
    async def abort_here(self, request: Request) -> None:
        if await self._tables.close_unreadable(request.caller):
            await request.confirm(_ABORTED)
        else:
            await at_table(request, self.abort)

    @Verb("abort", cost=1, scope=Scope(_can_be_aborted, Right.MODERATE))
    async def abort(self, request: Request, button: ButtonId) -> None:
        view = await self._tables.view(request.caller, button.table_id)
        ends_others_game = view.me is None and Right.MODERATE in request.caller.rights
        if ends_others_game and not view.over and button.argument != YES:
            await request.say(questions.abort(view, request.t))
        elif (await request.submit(button.table_id, commands.VoteAbort())).over:
            await request.confirm(_ABORTED)
        else:
            await request.confirm(phrase("The game is aborted once every player uses `/abort`."))

    @Verb(
        "claim",
        cost=0,
        scope=Scope(lambda table: table.deadline),
        command=phrase("When another player's time is up: take the win, or drop them"),
    )
    async def claim(self, request: Request, button: ButtonId) -> None:
        await request.submit(button.table_id, commands.ClaimTimeout())
        await request.confirm(phrase("Their time was up, so they are out of the game."))
