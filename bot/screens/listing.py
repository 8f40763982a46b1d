"""The answer to /games, and the pointer after a move to another game that awaits the player."""

from bot.locales import Translator
from bot.screens import names, words
from bot.screens.button_id import on_board
from bot.screens.screen import (
    LONGEST_TEXT,
    Button,
    Screen,
    Style,
    channel_url,
    fitting,
    lines,
    relative_time,
    small,
)
from engine.tables.listing import Listing
from engine.tables.view import TableView

_FOR_HEADINGS = 200
_FOR_OTHERS = 600
"""So many characters are kept for the other two lists, however many games a player has."""


def games(listing: Listing, t: Translator) -> Screen:
    if not any(listing):
        return Screen(t("You have no open game, and I see no other here. `/join` opens one."))
    room = LONGEST_TEXT - _FOR_HEADINGS
    others = _FOR_OTHERS if listing.open_seats or listing.running else 0
    own = _list(t("Your games"), [_own(one, t) for one in listing.own], room - others, t)
    room -= len(own)
    seats = _list(t("Open seats"), [_other(one, t) for one in listing.open_seats], room // 2, t)
    room -= len(seats)
    running = _list(t("Being played"), [_other(one, t) for one in listing.running], room, t)
    return Screen(lines(own, seats, running))


def next_game(table: TableView, link: str, t: Translator) -> Screen:
    """Leads to a waiting game: by a button to its private board, or by `link` to its channel."""
    assert table.deadline
    when = t("Turn ends {when}", when=relative_time(table.deadline))
    players = names.by_seat(table, t)
    others = names.opponents(table, players, t)
    text = lines(
        t("Your game against {opponent} waits for you.", opponent=others),
        None if table.on_private_boards else link,
        small(when),
    )
    button = Button(t("Next game"), on_board(table.id, "board"), "👻", Style.BLUE)
    return Screen(text, [[button]] if table.on_private_boards else [])


def _list(heading: str, entries: list[str], room: int, t: Translator) -> str:
    shown = fitting([f"- {entry}" for entry in entries], room)
    rest = len(entries) - len(shown)
    more = t.plural("and {count} more", "and {count} more", rest) if rest else None
    return lines(f"### {heading}", *shown, more) if entries else ""


def _own(table: TableView, t: Translator) -> str:
    players = names.by_seat(table, t)
    others = names.opponents(table, players, t)
    parts = [
        _state(table, players, t),
        t("Against {opponent}", opponent=others) if others else None,
        t("Turn ends {when}", when=relative_time(table.deadline)) if table.deadline else None,
        _place(table, t),
    ]
    return " · ".join(filter(None, parts))


def _state(table: TableView, players: list[str], t: Translator) -> str:
    if table.me and table.me.invited:
        return t("**You are invited**")
    if not table.started:
        return t("Not started")
    if table.paused_until:
        return t("Paused")
    if table.awaits_me:
        return t("**Your turn**")
    return t("Waiting for {who}", who=t(" and ").join(players[seat] for seat in table.turn.seats))


def _other(table: TableView, t: Translator) -> str:
    return f"{' – '.join(names.by_seat(table, t))} · {_place(table, t)}"


def _place(table: TableView, t: Translator) -> str:
    if table.server or table.venue.id < 0:  # A negative id is no channel's, so it has no link.
        return words.whereabouts(table, t)
    return f"[{words.title(table, t)}]({channel_url('@me', table.venue.id)})"
