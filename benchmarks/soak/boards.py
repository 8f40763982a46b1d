"""Compares the messages with the stored game: one of each, and each of them current."""

from collections.abc import Iterator, Sequence
from functools import partial
from hashlib import sha256

from benchmarks.soak.record import Record, game_of, is_alert, is_notice
from bot.delivery.messages import Destination, DestinationKind, Messages
from bot.locales import translator
from bot.screens import board
from bot.screens.board import Medium
from bot.screens.screen import Rows, Screen
from engine.store.table import Table
from engine.tables.view import view_of
from engine.venue import Channel
from fake_discord import Message, User

_ENGLISH = translator(None, "en-US")


def stale(record: Record, table: Table, now: float, *, web: bool = False) -> Iterator[str]:
    for problem in (*_in_channel(record, table, web), *_in_private(record, table, now)):
        yield f"game {table.id}: {problem}"


def _in_channel(record: Record, table: Table, web: bool) -> Iterator[str]:
    session, messages = table.session, _of(table, record.channel.history())
    if session.ended_at is not None and not session.started:
        yield from ("a closed lobby has left a message" for _ in messages)
        return
    if isinstance(table.venue, Channel) and table.venue.pending and session.ended_at is not None:
        return  # It has ended before its thread was opened.
    closed = [user.id for user in record.users if user.dm_refusal and session.rules.private_boards]
    screen = board.public(view_of(table, None), Medium.PICTURE, _ENGLISH, closed, web=web)
    yield from compare("the channel", [one for one in messages if not is_alert(one)], screen)
    alerts = [one for one in messages if is_alert(one)]
    # A lobby waits for its host, who is told when someone joins.
    numbers = session.awaited if session.started else [session.host and session.host.number]
    awaited = {one.id for number, one in table.people.items() if number in numbers}
    if len(alerts) > 1 or any(not alert.pinged <= awaited for alert in alerts):
        yield f"an alert is left over: {[alert.content for alert in alerts]}"


def _in_private(record: Record, table: Table, now: float) -> Iterator[str]:
    if not (table.session.started and table.session.rules.private_boards):
        return
    for user in record.users:
        number = table.number_of(user.id)
        view = view_of(table, number)
        own = partial(board.own, view, ephemeral=bool(user.dm_refusal))
        screen, picks = own(), [own(ghost) for ghost in {action[:2] for action in view.actions}]
        if not user.dm_refusal:
            yield from compare("a DM", _of(table, _dms(user)), screen, picks)
            continue
        # No ephemeral board is promised to outlive a crash, but one that is followed is current.
        followed = Messages.read(table.outbox.messages).at(
            Destination(DestinationKind.EPHEMERAL, number)
        )
        if followed.message and followed.live_token(now):
            message = record.channel.messages[followed.message]
            yield from compare("an ephemeral message", [message], screen, picks)


def _dms(user: User) -> list[Message]:
    return user.dm.history() if user.dm else []


def _of(table: Table, messages: list[Message]) -> list[Message]:
    return [one for one in messages if game_of(one) == table.id and not is_notice(one)]


def compare(
    place: str, messages: list[Message], screen: Screen, picks: Sequence[Screen] = ()
) -> Iterator[str]:
    """`picks` are what the board may show after the first of two taps."""
    if len(messages) != 1:
        yield f"{place} has {len(messages)} boards"
        return
    (message,) = messages
    buttons = [(one.custom_id, not one.disabled) for one in message.buttons]
    fitting = (one for one in picks if message.content.endswith(one.text))
    screen = next((one for one in fitting if _buttons(one.rows) == buttons), screen)
    if not message.content.endswith(screen.text):  # A notice may come first.
        yield f"{place} has an old text"
    elif buttons != _buttons(screen.rows):
        yield f"{place} has old buttons"
    elif [file.digest for file in message.attachments] != pictures(screen):
        yield f"{place} has an old picture"


def _buttons(rows: Rows) -> list[tuple[str | None, bool]]:
    return [(button.custom_id, button.enabled) for row in rows for button in row]


def pictures(screen: Screen) -> list[str]:
    file = screen.attachment
    return [sha256(file.make(file.subject)).hexdigest()] if file else []
