"""What each of a game's messages should show now."""

from typing import NamedTuple

from bot.delivery import alerts
from bot.delivery.alerts import Occasion
from bot.delivery.boards import ALERT, CHANNEL, Boards, Kind, Spot
from bot.locales import Translator, translator
from bot.screens import alert, board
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


def wants(table: Table, boards: Boards, now: float) -> dict[Spot, Want]:
    session = table.session
    channel_gone = session.closure is Closure.CHANNEL_GONE
    found = {}
    if table.server and not channel_gone:
        t = translator(table.server.language, table.server.locale)
        found[CHANNEL] = _channel(table, boards, t)
        found[ALERT] = _alert(table, boards, now, t)
    if channel_gone or (session.started and session.rules.private_views):
        for number in table.people:
            occasion = alerts.occasion(table, number, now)
            screen = private_screen(table, number, hurry=occasion is Occasion.REMINDER)
            found[Spot(Kind.DM, number)] = Want(screen, occasion and _edition(table, occasion))
            if boards.at(Spot(Kind.EPHEMERAL, number)).live_token(now):
                found[Spot(Kind.EPHEMERAL, number)] = Want(screen)
    return found


def private_screen(table: Table, number: int, *, hurry: bool = False) -> Screen:
    person = table.people[number]
    t = translator(person.language, person.locale)
    return board.private(view_of(table, number), Medium.of(person.text_board), t, hurry=hurry)


def _channel(table: Table, boards: Boards, t: Translator) -> Want:
    session = table.session
    medium = Medium.of(*(person.text_board for person in table.people.values()))
    closed_dms = [table.people[number].id for number in _closed_dms(table, boards)]
    screen = board.public(view_of(table, None), medium, t, closed_dms)
    if session.closure is Closure.TAKEN_OVER:
        return Want(screen)  # Posted anew, it would bury the lobby that takes its place.
    return Want(screen, f"{session.phase if session.started else 'lobby'} {boards.bumps}")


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


def _closed_dms(table: Table, boards: Boards) -> list[int]:
    return [number for number in sorted(table.people) if boards.at(Spot(Kind.DM, number)).closed]


def _edition(table: Table, occasion: Occasion) -> str:
    return f"{occasion} {table.session.turn.number} {table.session.turn_began:.0f}"
