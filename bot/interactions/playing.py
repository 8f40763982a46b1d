"""Acting on a board, and looking at one in Discord or in a browser."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from bot.delivery.api import Delivery
from bot.delivery.messages import CHANNEL, Destination, DestinationKind
from bot.interactions import finding, permissions
from bot.interactions.declarations import Command, Scope, Verb, by_reply, in_private
from bot.interactions.request import Request
from bot.interactions.scope import at_table
from bot.locales import phrase
from bot.screens import board, link, listing, refusals
from bot.screens.button_id import SHOWING, ButtonId
from bot.screens.more import details
from bot.screens.refusals import Obstacle
from bot.screens.screen import Screen, channel_link
from engine.database.errors import DatabaseUnavailable
from engine.refusal import Reason, Refusal
from engine.session import commands
from engine.tables import Right, Tables, TableView
from engine.venue import Channel, Dm

_BOARDS = Scope(lambda table: table.started, Right.NONE)
_REDRAWN = "choice.png"
"""The name of a picture that may show more than the position."""


@dataclass
class PlayingHandlers:
    _tables: Tables
    _delivery: Delivery
    _web_url: str | None

    @Verb("act", cost=0, is_move=True)
    async def act(self, request: Request, button: ButtonId) -> None:
        action, _, showing = button.argument.partition(SHOWING)
        command = commands.Act(action=action, step=button.step, secret_choices=showing or None)
        view = await request.submit(button.table_id, command)
        request.advanced = view.turn.step > button.step
        if button.on_board or isinstance(request.caller.venue, Dm):
            await request.confirm(phrase("Done. Your board shows it."))
        else:
            await request.show(view)
        await self._offer_next_game(request, view)

    @Verb("pick", cost=0, only_shows=True, is_move=True)
    async def pick(self, request: Request, button: ButtonId) -> None:
        """Picks the piece to move. That changes only the board that was tapped, not the game."""
        async with self._delivery.picking() as is_overloaded:
            view = await self._tables.view_in_play(request.caller, button.table_id, button.step)
        draw = partial(board.own, view, button.argument)
        await self.redraw(request, view, draw, spares_picture=is_overloaded)

    async def redraw(
        self,
        request: Request,
        view: TableView,
        draw: Callable[..., Screen],
        *,
        spares_picture: bool = False,
    ) -> None:
        """Answers by changing only the tapped private board. `draw` takes `ephemeral`.

        With `spares_picture`, the picture stays as it is, unless it shows an earlier pick or hint.
        """
        if not request.taps_board or (kind := request.tap().kind) is DestinationKind.CHANNEL:
            raise Refusal(Obstacle.UNKNOWN_BUTTON)
        screen = draw(ephemeral=kind is DestinationKind.EPHEMERAL)
        if picture := screen.attachment:
            screen = replace(screen, attachment=picture._replace(name=_REDRAWN))
        spared = picture.name if picture and spares_picture else None
        try:
            await request.responder.update(screen, keeping=spared)
        finally:
            await self._repair_if_overtaken(request, view, kind)

    @Verb("refresh", cost=0, only_shows=True)
    async def refresh(self, request: Request, button: ButtonId) -> None:
        """Brings an ephemeral board up to date, after which it follows the game again."""
        view = await self._tables.view(request.caller, button.table_id)
        if not request.taps_board or request.tap().kind is not DestinationKind.EPHEMERAL:
            raise Refusal(Obstacle.UNKNOWN_BUTTON)
        if view.viewer is None:
            raise Refusal(Reason.NOT_A_PLAYER)
        if view.over:
            await request.responder.update(board.refreshed_result(view))
        else:
            await request.show(view)

    @Verb(
        "board",
        cost=2,
        only_shows=True,
        answering=by_reply,
        scope=_BOARDS,
        command=phrase("Show your board"),
    )
    async def look(self, request: Request, button: ButtonId) -> None:
        view = await self._tables.view(request.caller, button.table_id)
        if not request.interaction.message:  # /board also brings back deleted messages.
            others = (one for one in await request.open_tables() if one.me and one.id != view.id)
            finding.restore_waiting(request, self._delivery, others)
        if view.challenge and not (view.started or view.over):
            finding.restore_waiting(request, self._delivery, [view])
            assert isinstance(view.venue, Channel)
            place = channel_link(view.venue.nearest_id)
            await request.confirm(phrase("The challenge is waiting in {link}."), link=place)
        elif not (view.over or view.on_private_boards):
            stuck = await _notice_if_stuck(request, view)
            self._delivery.bump(view.id)
            if stuck:
                await request.say(stuck)
            else:
                # In a game of memory, a copy of the board would be a note of what to remember.
                await request.confirm(phrase("The board is now at the bottom of the channel."))
        elif button.on_board or view.over:
            await request.show(view)
        else:
            stuck = await _notice_if_stuck(request, view)
            self._move_to_the_bottom(request, view)
            if not stuck:  # The moved board goes first, or it would land below the answer.
                await self._delivery.finish([view.id])
            in_own_dm = view.me and isinstance(request.caller.venue, Dm)
            if in_own_dm and not stuck and await self._delivery.has_dm_board(view):
                await request.confirm(phrase("The board is in this chat."))
            else:
                await request.show(view, stuck)

    @Verb("more", cost=0, only_shows=True, answering=in_private)
    async def more(self, request: Request, button: ButtonId) -> None:
        view = await self._tables.view(request.caller, button.table_id)
        if view.over or not view.started:
            raise Refusal(Reason.GAME_OVER if view.over else Reason.NOT_STARTED)
        await request.say(details(view, request.t, web=bool(self._web_url)))

    @Command("web", phrase("A private link to the board in your browser"), cost=0)
    async def open_here(self, request: Request) -> None:
        if self._web_url is None:
            raise Refusal(Obstacle.NO_WEB)
        await at_table(request, self.open_board)

    @Verb("web", cost=1, only_shows=True, answering=by_reply, scope=_BOARDS)
    async def open_board(self, request: Request, button: ButtonId) -> None:
        if self._web_url is None:
            raise Refusal(Obstacle.NO_WEB)
        view = await self._tables.view(request.caller, button.table_id)
        secret = await self._tables.grants.issue(request.caller, view.id)
        # A browser sends no fragment, so neither a preview nor a proxy's log gets the secret.
        url = f"{self._web_url}/#{secret}"
        await request.say(link.to_the_board(view, url, request.t))

    async def _offer_next_game(self, request: Request, moved: TableView) -> None:
        """Offers another game that awaits the player, in a reply, so that no button moves."""
        with suppress(DatabaseUnavailable):  # The move is saved, and has been answered.
            if waiting := await self._tables.next_game.after(moved, request.caller.user_id):
                await request.load_person()
                offer = listing.next_game(waiting, await request.link_to(waiting), request.t)
                await request.responder.reply(offer)

    def _move_to_the_bottom(self, request: Request, view: TableView) -> None:
        """Moves the board where /board was typed, and rewrites all in case one was deleted."""
        delivery, own = self._delivery, [view.me.number] if view.me else []
        delivery.doubt(view.id, CHANNEL, *map(Destination.dm, own))
        if isinstance(request.caller.venue, Channel) and isinstance(view.venue, Channel):
            delivery.bump(view.id)
        elif view.me:
            delivery.bump_dm(view.id, view.me.number)

    async def _repair_if_overtaken(
        self, request: Request, view: TableView, kind: DestinationKind
    ) -> None:
        """Has the board written again if the redrawing, which takes no lease, hid a newer one."""
        with suppress(DatabaseUnavailable):
            if await self._tables.is_current(view):
                return
            current = await self._tables.view(request.caller, view.id)
            if current.over:  # Delivery keeps no record of a finished game's messages.
                await request.responder.update(board.own(current))
        assert view.me
        self._delivery.doubt(view.id, Destination(kind, view.me.number))


async def _notice_if_stuck(request: Request, view: TableView) -> str:
    is_stuck = await request.is_stuck(view)
    return refusals.explain(permissions.no_access(view), None, "", request.t) if is_stuck else ""
