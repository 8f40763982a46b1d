"""Looks for Geister's secrets in pictures, without reading them.

A picture keeps the secrets if it is drawn the same when every hidden ghost has the other kind.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from benchmarks.soak.boards import pictures
from bot.locales import translator
from bot.screens import board
from bot.screens.board import Medium
from engine.games.game import Seat
from engine.games.geister.board import Move
from engine.games.geister.state import Ending, Kind, State
from engine.session.state import Session
from engine.store.table import Table
from engine.tables.view import view_of
from fake_discord import User

_OTHER = {Kind.GOOD: Kind.BAD, Kind.BAD: Kind.GOOD}
_ENGLISH = translator(None, "en-US")


def leaks(
    table: Table,
    history: Sequence[Session],
    viewer: User | None,
    received: Collection[str],
    picks: Mapping[int, str],
) -> Iterator[str]:
    """`received` holds the digests of the viewer's pictures. With no viewer, the channel's."""
    number = table.number_of(viewer.id) if viewer else None
    unexplained = set(received)
    for state, (session, *_) in groupby(history, lambda session: session.state):
        if unexplained and isinstance(state, State):
            disguised = replace(session, state=_disguised(state, session.seat(number)))
            view = view_of(replace(table, session=disguised), number)
            screen = board.own(view) if viewer else board.public(view, Medium.PICTURE, _ENGLISH)
            unexplained.difference_update(pictures(screen))
            if view.awaits_me and (picked := picks.get(view.turn.step)):
                unexplained.difference_update(pictures(board.own(view, picked)))
    whose = f"player {number}" if viewer else "the channel"
    for digest in sorted(unexplained):
        yield f"game {table.id}: picture {digest[:8]} for {whose} depends on hidden kinds"


def _disguised(state: State, viewer: Seat | None) -> State:
    escape = state.outcome and state.outcome.ending == Ending.ESCAPE
    escaped = Move.of(state.moves[-1]).target if escape else None
    for seat, side in enumerate(state.sides):
        if seat != viewer:
            ghosts = {
                at: kind if at == escaped else _OTHER[kind] for at, kind in side.ghosts.items()
            }
            state = state.with_side(seat, replace(side, ghosts=ghosts))
    return state
