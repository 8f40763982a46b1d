"""/help and /rules, and the first steps that /help and a new server's greeting offer."""

from contextlib import suppress
from dataclasses import dataclass, replace

from discord.app_commands import choices, describe

from bot.delivery.api import Delivery
from bot.interactions.arguments import GAME_CHOICES
from bot.interactions.declarations import Command, Verb, by_reply
from bot.interactions.lobby import LobbyHandlers
from bot.interactions.request import Request, known
from bot.locales import phrase
from bot.screens import guide
from bot.screens.button_id import ButtonId
from bot.screens.refusals import Obstacle
from engine.computer.level import Level
from engine.games import DEFAULT_GAME, GAMES
from engine.refusal import Refusal
from engine.session import commands
from engine.tables import Tables
from engine.venue import Dm


@dataclass
class WelcomeHandlers:
    _tables: Tables
    _delivery: Delivery
    _lobby: LobbyHandlers
    _privacy_url: str | None
    _has_web_board: bool

    @Command("help", phrase("How to play here"), cost=0)
    async def overview(self, request: Request) -> None:
        t, in_dm = request.t, isinstance(request.caller.venue, Dm)
        await request.say(guide.overview(t, self._privacy_url, in_dm=in_dm))

    @Verb("commands", cost=0, only_shows=True)
    async def all_commands(self, request: Request, _button: ButtonId) -> None:
        await request.say(guide.commands(request.t, web=self._has_web_board))

    @Command("rules", phrase("The rules in short, with a picture"), cost=0)
    @describe(game=phrase("Which game; this channel's if you leave it out"))
    @choices(game=GAME_CHOICES)
    async def rules_here(self, request: Request, game: str | None = None) -> None:
        if game is None:
            with suppress(Refusal):  # The rules are there even where the game cannot be read.
                view = await self._tables.view_here(request.caller)
                game = view.game if view else None
        await request.say(guide.rules(game or DEFAULT_GAME, request.medium, request.t))

    @Verb("rules", cost=0, only_shows=True, answering=by_reply)
    async def rules(self, request: Request, button: ButtonId) -> None:
        await self.rules_here(request, known(button.argument, GAMES))

    @Verb("open", cost=2)
    async def open_game(self, request: Request, button: ButtonId) -> None:
        await self._lobby.join_here(request, known(button.argument, ["", *GAMES]) or None)

    @Verb("play", cost=4, answering=by_reply)
    async def play_computer(self, request: Request, _button: ButtonId) -> None:
        """Starts an easy game in the player's DM. A tap in a server also gets a private board."""
        caller, t = request.caller, request.t
        if not isinstance(caller.venue, Dm):
            request.refundable = 0
            if (dm_id := await self._delivery.dm_of(request.person)) is None:
                raise Refusal(Obstacle.NO_DM)
            caller = replace(caller, venue=Dm(dm_id))
        with suppress(Refusal):  # Joining closes a game that cannot be read.
            view = await self._tables.view_here(caller)
            if view and not view.started:
                await request.say(t("You have a game in our DM already. `/board` shows it."))
                return
            if view and view.game == DEFAULT_GAME:
                await request.open_board(view, t("You are playing me already."))
                return
        # The player is Blue, as in the lessons.
        seat, first = commands.SeatComputer(level=Level.EASY), commands.SetFirst(number=0)
        view = await self._tables.join(caller, None, seat, first, commands.Start())
        if isinstance(request.caller.venue, Dm):
            await request.say(t("The game is on. Arrange your ghosts on the board."))
        else:
            await request.open_board(view)
