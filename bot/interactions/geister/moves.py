"""/move and /setup, and saved set-ups."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from discord.app_commands import Choice, describe

from bot.interactions.declarations import Command, Scope, Suggestions, Typing, Verb, in_private
from bot.interactions.playing import PlayingHandlers
from bot.interactions.request import Request
from bot.interactions.scope import at_table, meant
from bot.locales import phrase
from bot.screens.button_id import ButtonId
from bot.screens.geister.position import KIND_MARKS
from bot.screens.refusals import Obstacle
from engine.club.people import People
from engine.games.game import Action
from engine.games.geister import Geister
from engine.games.geister.arranging import actions_for, is_layout
from engine.games.geister.board import Move
from engine.games.geister.state import Reason as GeisterReason
from engine.games.geister.typed import read_move, read_setup
from engine.games.geister.view import View
from engine.refusal import Reason, Refusal
from engine.session.commands import Act
from engine.tables import Tables, TableView

_RUNNING = Scope(lambda table: table.started and table.game == Geister.name)


@dataclass
class MoveHandlers:
    _tables: Tables
    _people: People
    _playing: PlayingHandlers

    @Command("move", phrase("Geister: move a ghost"), cost=0)
    @describe(move=phrase("As in A up, b2b3 or a6out"))
    async def move_here(self, request: Request, move: str) -> None:
        await at_table(request, self.move, move)

    @Verb("move", cost=0, scope=_RUNNING)
    async def move(self, request: Request, button: ButtonId) -> None:
        await self._geister(request, button)
        await self._act(request, button, read_move)

    @Command("setup", phrase("Geister: name your four good ghosts, and be ready"), cost=0)
    @describe(good=phrase("Four of your starting squares, as in b1 c1 d2 e2"))
    async def setup_here(self, request: Request, good: str) -> None:
        await at_table(request, self.setup, good)

    @Verb(
        "setup",
        cost=0,
        scope=Scope(lambda table: _RUNNING.is_possible(table) and table.turn.number == 0),
    )
    async def setup(self, request: Request, button: ButtonId) -> None:
        view = await self._geister(request, button)
        if view.turn.number > 0 and not view.over:
            raise Refusal(GeisterReason.SETUP_OVER)  # That says more than "not your turn".
        await self._act(request, button, lambda text, _view: read_setup(text))

    @Suggestions("move", "move")
    async def suggestions(self, typing: Typing) -> list[Choice[str]]:
        """Suggests the legal moves that fit what has been typed. Only the typist sees them."""
        choices = {}
        for view in meant(await self._tables.open_to(typing.caller), _RUNNING, typing.caller):
            if isinstance(view.board, View) and view.seat is not None and view.turn.number > 0:
                kinds, wanted = view.board.kinds_of(view.seat), _understood(typing.text, view.board)
                for action in sorted(view.actions):
                    if any(part in action for part in wanted) and (
                        kind := kinds[Move.of(action).origin]
                    ):
                        choices[action] = (
                            f"{action} {KIND_MARKS[kind]} {view.board.letters[action[:2]]}"
                        )
        return [Choice(name=name, value=action) for action, name in choices.items()]

    async def _geister(self, request: Request, button: ButtonId) -> TableView:
        view = await self._tables.view(request.caller, button.table_id)
        if view.game != Geister.name:
            raise Refusal(Reason.NOT_OF_THIS_GAME)
        return view

    async def _act(
        self, request: Request, button: ButtonId, read: Callable[[str, View], Action]
    ) -> None:
        view = await self._tables.view_in_play(request.caller, button.table_id, button.step)
        assert isinstance(view.board, View)
        action = read(button.argument, view.board)
        await self._playing.act(request, button._replace(argument=action))

    @Verb("save", cost=1, answering=in_private)
    async def save(self, request: Request, button: ButtonId) -> None:
        await self._people.update(request.caller, setup=_layout(button))
        await request.say(request.t("Saved. In any set-up, tap **Use saved** to have it again."))

    @Verb("load", cost=0)
    async def load(self, request: Request, button: ButtonId) -> None:
        view = await self._tables.view_in_play(request.caller, button.table_id, button.step)
        assert view.seat is not None
        actions = actions_for(_layout(button), view.seat)
        await request.submit(
            button.table_id, *(Act(action=one, step=button.step) for one in actions)
        )


def _understood(typed: str, view: View) -> list[str]:
    """Gives the move that has been typed or, while it is incomplete, what it may begin with.

    A single letter may be a ghost's, or the file of a square.
    """
    with suppress(Refusal):
        return [read_move(typed, view)]
    begun = re.match(r"\W*(\w?\d?)", unicodedata.normalize("NFKC", typed).casefold())
    assert begun
    square = view.square_of(begun[1].upper())
    return [begun[1], *([square] if square else [])]


def _layout(button: ButtonId) -> str:
    if not is_layout(button.argument):
        raise Refusal(Obstacle.UNKNOWN_BUTTON)
    return button.argument
