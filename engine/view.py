"""A game as one viewer may know it. Screens are made from this, and never from a table."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from engine.commands import Closure
from engine.computer.level import Level
from engine.games import GAMES
from engine.games.game import Action, AnyGame, Outcome, Pace, Seat, Turn
from engine.session import clock, lobby
from engine.session.state import Player
from engine.table import Table


class Seated(NamedTuple):
    user_id: int | None
    """For a guest, the member whose screen it is. None for a computer or a forgotten person."""
    guest: int
    """Counts a member's guests from 1; 0 for everyone else."""
    computer: Level | None
    namesake: int
    """Counts several computers of one level from 1; 0 for everyone else."""
    discloses: bool
    invited: bool
    withdrawn: bool
    offers_draw: bool
    votes_abort: bool


@dataclass(frozen=True)
class TableView:
    id: int
    channel_id: int
    in_server: bool
    game: str
    options: Any
    pace: Pace
    players: tuple[Seated, ...]
    first: Seat | None
    has_room: bool
    rematch_of: int | None
    seat: Seat | None
    """The viewer; None for a spectator."""
    board: Any
    """The game's own view; None before the start."""
    turn: Turn
    actions: tuple[Action, ...]
    """What can be done from this view: by its seat, or on a shared board by whoever is on turn."""
    deadline: float | None
    overdue: bool
    over: bool
    outcome: Outcome | None
    closure: Closure | None
    disclosed: bool

    @property
    def rules(self) -> AnyGame:
        return GAMES[self.game]

    @property
    def started(self) -> bool:
        return self.board is not None


def view_of(table: Table, number: int | None) -> TableView:
    """The view of the player with this number, or a spectator's."""
    session = table.session
    seat, turn = session.seat(number), session.turn
    board = session.view(seat) if session.started else None
    acting = seat if session.rules.private_views else next(iter(turn.seats), None)
    return TableView(
        id=table.id,
        channel_id=table.channel_id,
        in_server=table.server is not None,
        game=session.game,
        options=session.options,
        pace=session.pace,
        players=tuple(_seated(table, player) for player in session.players),
        first=session.seat(session.first),
        has_room=lobby.has_room(session),
        rematch_of=session.rematch_of,
        seat=seat,
        board=board,
        turn=turn,
        actions=session.rules.actions(board, acting) if acting is not None and turn.seats else (),
        deadline=clock.deadline(session),
        overdue=session.overdue,
        over=session.ended_at is not None,
        outcome=session.outcome,
        closure=session.closure,
        disclosed=session.disclosed,
    )


def _seated(table: Table, player: Player) -> Seated:
    session = table.session
    person = table.people.get(player.played_by)
    guests = (other for other in session.players if other.guest_of == player.played_by)
    alike = sorted(p.number for p in session.players if p.computer is player.computer)
    return Seated(
        user_id=person.id if person else None,
        guest=sum(other.number <= player.number for other in guests),
        computer=player.computer,
        namesake=alike.index(player.number) + 1 if player.computer and len(alike) > 1 else 0,
        discloses=player.discloses,
        invited=player.invited,
        withdrawn=player.withdrawn,
        offers_draw=player.number in session.draw_offers,
        votes_abort=player.number in session.abort_votes,
    )
