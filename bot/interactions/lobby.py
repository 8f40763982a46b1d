"""Taking seats, starting, and rematches."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import discord
from discord.app_commands import choices, describe

from bot.delivery.transport import custom_ids
from bot.interactions import finding, options, permissions
from bot.interactions.arguments import GAME_CHOICES, choices_of
from bot.interactions.declarations import Command, Scope, Verb, in_private
from bot.interactions.request import Request, known
from bot.interactions.scope import at_table
from bot.locales import phrase
from bot.screens import lobby, names, words
from bot.screens.button_id import YES, ButtonId
from bot.screens.options import known_guests
from bot.screens.refusals import Obstacle
from bot.screens.screen import Screen, lines
from engine.computer.level import Level
from engine.games import DEFAULT_GAME
from engine.refusal import Reason, Refusal
from engine.session import commands
from engine.session.clock import MINUTE
from engine.tables import Right, Tables, TableView
from engine.venue import Dm

_COMPUTER_SEATED = phrase("The computer has a seat. Tap {start} to begin.")
LONG_WAIT = 15 * MINUTE
"""A host who has not acted for so long has probably gone."""
_LEVEL_CHANGED = phrase("The computer has changed its level, and your ghosts are shuffled anew.")


def _is_lobby(table: TableView) -> bool:
    return not (table.started or table.challenge)


def _in_the_invitation(button: ButtonId, message: discord.Message) -> bool:
    """The answer replaces the whole message, so a forged button must not get it."""
    return str(button) in custom_ids(message)


@dataclass
class LobbyHandlers:
    _tables: Tables

    @Command("join", phrase("Take a seat in this channel's game, or open one"), cost=2)
    @describe(game=phrase("Which game to open; Geister if you leave it out"))
    @choices(game=GAME_CHOICES)
    async def join_here(self, request: Request, game: str | None = None) -> None:
        if isinstance(request.caller.venue, Dm):
            await self._open_in_the_dm(request, game)
            return
        await permissions.check_here(request)
        with finding.asking_for_a_seat(request, game or DEFAULT_GAME):
            view = await self._tables.join(request.caller, game)
        if _has_waited_long(view):
            await _tell_of_the_wait(request, view, game)
            return
        if view.started:
            text = phrase("The rematch has started.")
        elif game in (None, view.game):
            text = phrase("You have a seat in {game}. Tap {start} when everyone is in.")
        else:
            text = phrase(
                "The lobby here is for {game}, and you have a seat in it. `/leave` gives it up."
            )
        title, start = words.title(view, request.t), _label(view, phrase("Start"))
        await request.confirm(text, game=title, start=start)

    @Command("computer", phrase("Play against the computer"), cost=2)
    @describe(level=phrase("How well it plays; normal if you leave it out"))
    @choices(level=choices_of(names.LEVELS))
    async def computer_here(self, request: Request, level: str = Level.NORMAL.value) -> None:
        seat = commands.SeatComputer(level=Level(level))
        if isinstance(request.caller.venue, Dm):
            await self._play_in_the_dm(request, seat)
            return
        await permissions.check_here(request)
        try:
            view = await self._tables.join(request.caller, None, seat)
        except Refusal as refusal:
            full = refusal.reason is Reason.LOBBY_FULL
            if full and (here := await self._tables.view_here(request.caller)) and here.has_room:
                raise Refusal(Obstacle.ONE_SEAT_LEFT) from None
            raise
        if view.started:
            await request.confirm(_LEVEL_CHANGED)
        else:
            await request.confirm(_COMPUTER_SEATED, start=_label(view, phrase("Start")))

    @Verb("join", cost=2)
    async def join(self, request: Request, button: ButtonId) -> None:
        with finding.asking_for_a_seat(request, None):
            view = await request.submit(button.table_id, commands.Join())
        if _has_waited_long(view):
            await _tell_of_the_wait(request, view, None)
        elif not request.taps_board:
            text = phrase("You have a seat. Tap {start} here when everyone is in: {link}")
            start, link = _label(view, phrase("Start")), await request.link_to(view)
            await request.confirm(text, start=start, link=link)

    @Command("kick", phrase("As the lobby's host or a moderator, free someone's seat"), cost=0)
    @describe(player=phrase("Whom"))
    async def kick_here(self, request: Request, player: discord.User) -> None:
        await at_table(request, self.kick, str(player.id))

    @Verb("kick", cost=1, scope=Scope(_is_lobby, Right.MODERATE))
    async def kick(self, request: Request, button: ButtonId) -> None:
        view = await self._tables.view(request.caller, button.table_id)
        number = options.number_named(request, view, button.argument)
        await request.submit(button.table_id, commands.Kick(number=number))
        await request.confirm(
            phrase("Their seat is free, and they cannot come back to this lobby.")
        )

    @Verb(
        "leave",
        cost=1,
        scope=Scope(lambda table: not table.started or table.may_walk_away),
        command=phrase("Give up your seat in the lobby"),
    )
    async def leave(self, request: Request, button: ButtonId) -> None:
        view = await request.submit(button.table_id, commands.Leave())
        was_challenge = view.challenge and not view.started
        text = phrase("The challenge is off.") if was_challenge else phrase("You have left.")
        await request.confirm(text)

    @Verb("start", cost=4, scope=Scope(_is_lobby), command=phrase("Start the game"))
    async def start(self, request: Request, button: ButtonId) -> None:
        view = await request.submit(button.table_id, commands.Start())
        if view.rules.private_boards:
            text = phrase("The game is on. Your board comes by DM, or tap **{my_board}**.")
            await request.confirm(text, my_board=_label(view, phrase("My board")))
        else:
            await request.confirm(phrase("The game is on. Play with the buttons on the board."))

    @Verb("guest", cost=0)
    async def seat_guest(self, request: Request, button: ButtonId) -> None:
        view = await request.submit(button.table_id, commands.SeatGuest())
        if offer := known_guests(view, request.t):
            await request.say(offer)
        else:
            await request.confirm(phrase("Done. The lobby card shows the options in force."))

    @Verb("computer", cost=2)
    async def seat_computer(self, request: Request, button: ButtonId) -> None:
        level = known(button.argument, Level)
        await options.change(request, button, commands.SeatComputer(level=level))

    @Verb("unseat", cost=0)
    async def unseat(self, request: Request, button: ButtonId) -> None:
        await options.change(request, button, commands.Unseat())

    @Verb("rematch", cost=2, answering=in_private)
    async def rematch(self, request: Request, button: ButtonId) -> None:
        request.find_table = partial(self._tables.successor, request.caller, button.table_id)
        await permissions.check_rematch(request, self._tables, button.table_id)
        level = [commands.SeatComputer(level=one) for one in Level if one == button.argument]
        discloses = None if level else button.argument == YES
        view = await self._tables.rematch(
            request.caller, button.table_id, *level, discloses=discloses
        )
        t = request.t
        if view.started:
            text = t("The rematch has started.")
        else:
            text = t("You are in. The rematch starts when all are.")
        agrees = bool(view.me and view.me.discloses)
        consent = t(options.CONSENT[agrees]) if view.rules.needs_consent else None
        if view.started and isinstance(view.venue, Dm) and request.interaction.guild_id:
            # Someone who plays their DM's game from a server may have closed DMs.
            await request.open_board(view, text)
        else:
            await request.say(lines(text, consent))

    @Verb("decline", cost=0, answering=_in_the_invitation)
    async def decline(self, request: Request, button: ButtonId) -> None:
        await self._tables.submit(request.caller, button.table_id, commands.DeclineRematch())
        answer = Screen(request.t("You have declined the rematch."))
        # They have left the table, so delivery no longer updates their invitation.
        await (request.responder.update if request.taps_board else request.responder.reply)(answer)

    async def _open_in_the_dm(self, request: Request, game: str | None) -> None:
        try:
            await self._tables.join(request.caller, game)
        except Refusal as refusal:
            if refusal.reason is Reason.ALREADY_SEATED:
                raise Refusal(Obstacle.BUSY_HERE) from None
            raise
        await request.confirm(
            phrase("Only you see this game. Add guests or the computer, and tap Start.")
        )

    async def _play_in_the_dm(self, request: Request, seat: commands.SeatComputer) -> None:
        playing = None
        with suppress(Refusal):  # Joining closes a game that cannot be read.
            playing = await self._tables.view_here(request.caller)
        if playing and playing.started and playing.game != DEFAULT_GAME:
            playing = None  # It goes on beside the new game.
        try:
            if playing:
                await self._tables.submit(request.caller, playing.id, seat)
            else:
                await self._tables.join(request.caller, None, seat, commands.Start())
        except Refusal as refusal:
            is_in_the_way = playing is None or playing.started
            if is_in_the_way and refusal.reason in (Reason.ALREADY_STARTED, Reason.LOBBY_FULL):
                raise Refusal(Obstacle.PLAYING_HERE) from None
            raise
        if playing and not playing.started:
            await request.confirm(_COMPUTER_SEATED, start=request.t("Start"))
            return
        started = phrase("The game is on. Arrange your ghosts on the board.")
        await request.confirm(_LEVEL_CHANGED if playing else started)


def _has_waited_long(joined: TableView) -> bool:
    """Tells whether the viewer has joined someone who has waited long, and can start now."""
    came_later = joined.me is not None and not joined.me.is_host
    is_open = not (joined.started or any(player.invited for player in joined.players))
    return came_later and is_open and joined.acted_at - joined.host_acted_at > LONG_WAIT


async def _tell_of_the_wait(request: Request, joined: TableView, wanted: str | None) -> None:
    instead = (wanted or joined.game) if permissions.can_have_threads(request) else None
    await request.say(lobby.long_wait(joined, instead, request.t))


def _label(view: TableView, label: str) -> str:
    """Gives a button's label as the channel's board has it, which may be in another language."""
    return words.shared_translator(view)(label)
