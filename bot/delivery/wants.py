"""What each of a game's messages should show now."""

from functools import cache, partial
from typing import NamedTuple

from bot.delivery import alerts
from bot.delivery.alerts import Occasion
from bot.delivery.boards import ALERT, CHANNEL, Boards, Kind, Spot
from bot.locales import Translator, translator
from bot.screens import alert, board, lobby
from bot.screens.board import Medium
from bot.screens.screen import Screen
from engine.commands import Closure
from engine.table import Table
from engine.view import view_of


class Want(NamedTuple):
    screen: Screen | None
    """None if there should be no message."""
    edition: str | None = None
    """If the message was posted for another, it is posted anew. None accepts any."""


class Wants:
    """For one version of a game. Its boards are made once, though every change takes two rounds."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self._private_screen = cache(partial(private_screen, table))
        self._public_screen = cache(partial(_public_screen, table))

    def given(self, boards: Boards, now: float) -> dict[Spot, Want]:
        table, session = self.table, self.table.session
        channel_gone = session.closure is Closure.CHANNEL_GONE
        found = {}
        if table.server and not channel_gone:
            t = translator(table.server.language, table.server.locale)
            found[CHANNEL] = self._channel(boards, t)
            found[ALERT] = _alert(table, boards, now, t)
        if channel_gone or (session.started and session.rules.private_views):
            for number in table.people:
                occasion = alerts.occasion(table, number, now)
                screen = self._private_screen(number, hurry=occasion is Occasion.REMINDER)
                found[Spot(Kind.DM, number)] = Want(screen, occasion and _edition(table, occasion))
                if boards.at(Spot(Kind.EPHEMERAL, number)).live_token(now):
                    found[Spot(Kind.EPHEMERAL, number)] = Want(screen)
        elif session.rematch_of and session.rules.private_views:
            found |= {Spot(Kind.DM, one): _invitation(table, one) for one in table.people}
        return found

    def _channel(self, boards: Boards, t: Translator) -> Want:
        session = self.table.session
        screen = self._public_screen(_closed_dms(self.table, boards), t)
        if session.closure is Closure.TAKEN_OVER:
            return Want(screen)  # Posted anew, it would bury the lobby that takes its place.
        return Want(screen, f"{session.phase if session.started else 'lobby'} {boards.bumps}")


def private_screen(
    table: Table, number: int, picked: str | None = None, *, hurry: bool = False
) -> Screen:
    person = table.people[number]
    t = translator(person.language, person.locale)
    return board.private(
        view_of(table, number), Medium.of(person.text_board), t, picked, hurry=hurry
    )


def _public_screen(table: Table, closed_dms: tuple[int, ...], t: Translator) -> Screen:
    medium = Medium.of(*(person.text_board for person in table.people.values()))
    user_ids = [table.people[number].id for number in closed_dms]
    return board.public(view_of(table, None), medium, t, user_ids)


def _invitation(table: Table, number: int) -> Want:
    person, player = table.people[number], table.session.player(number)
    if not (player and player.invited and person.alerts and table.session.ended_at is None):
        return Want(None)
    t = translator(person.language, person.locale)
    return Want(lobby.invitation(view_of(table, number), t), "invitation")


def _alert(table: Table, boards: Boards, now: float, t: Translator) -> Want:
    session = table.session
    no_dm = _closed_dms(table, boards) if session.rules.private_views else sorted(table.people)
    due = {
        table.people[number].id: occasion
        for number in no_dm
        if number in session.awaited and (occasion := alerts.occasion(table, number, now))
    }
    if not due:
        return Want(None)
    occasion = next(iter(due.values()))
    screen = alert.your_turn(
        view_of(table, None), tuple(due), t, hurry=occasion is Occasion.REMINDER
    )
    # An edit notifies nobody, so a second player whose DMs prove closed needs a new message.
    return Want(screen, f"{_edition(table, occasion)} {len(no_dm)}")


def _closed_dms(table: Table, boards: Boards) -> tuple[int, ...]:
    return tuple(one for one in sorted(table.people) if boards.at(Spot(Kind.DM, one)).closed)


def _edition(table: Table, occasion: Occasion) -> str:
    return f"{occasion} {table.session.turn.number} {table.session.turn_began:.0f}"
