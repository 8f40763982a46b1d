"""What a picture shows beyond the position."""

from typing import NamedTuple

from engine.games.game import Seat


class Overlay(NamedTuple):
    winners: tuple[Seat, ...] = ()
    picked: str | None = None
    """The square of the piece that the viewer has chosen."""
    targets: tuple[str, ...] = ()
    path: tuple[str, ...] = ()
    """The squares that a piece has stood on, in order."""
    marks: tuple[tuple[str, str], ...] = ()
    """Pieces, each with the viewer's guess."""


PLAIN = Overlay()
