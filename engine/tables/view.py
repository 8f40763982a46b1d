"""A table as one viewer may know it. Nothing else about a table leaves the engine."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from engine import learning
from engine.computer.level import Level
from engine.games import GAMES
from engine.games.game import Action, AnyGame, GameView, Outcome, Pace, Seat, Turn, Value
from engine.preferences import NAMELESS, Person, Server
from engine.results import RatingChange, Unrated
from engine.session import clock, lobby, pause
from engine.session.commands import Closure
from engine.session.state import Phase, Player, TableOptions
from engine.store.outbox import Outbox
from engine.store.table import Table, TournamentGame
from engine.tables import endings
from engine.venue import Dm, Venue


class Seated(NamedTuple):
    number: int
    user_id: int | None
    """For a guest, this is their member's id. A computer or a forgotten person has none."""
    name: str | None
    """The name of that member, if it is known."""
    guest_name: str | None
    guest: int
    """Counts a member's guests from 1; 0 for everyone else."""
    computer: Level | None
    namesake: int
    """Counts several computers of one level from 1; 0 for everyone else."""
    colour: str | None
    """The one that they have chosen, if any."""
    discloses: bool
    invited: bool
    withdrawn: bool
    offers_draw: bool
    votes_abort: bool
    votes_pause: bool
    rating: RatingChange | None
    time_left: float | None
    """The seconds that were on their clock when the present turn began."""
    is_host: bool


@dataclass(frozen=True)
class TableView:
    id: int
    version: int
    """Changes with every command. Never to be shown: it counts secret actions too."""
    venue: Venue
    server: Server | None
    languages: tuple[str, ...]
    """Each member's chosen language, or else their locale."""
    game: str
    options: Value
    table_options: TableOptions
    pace: Pace
    clock: tuple[float, float] | None
    """Each player's total time and the increment, in seconds."""
    strict: bool
    """Being late loses without a claim."""
    changed_by: Mapping[str, int]
    """For each option that was set, the number of who last did."""
    terms: int
    challenge: bool
    tournament: TournamentGame | None
    tournament_name: str | None
    role_called: bool
    joined_at: float
    host_acted_at: float
    lapses_at: float | None
    """When the lobby closes, if nobody acts."""
    players: tuple[Seated, ...]
    first: Seat | None
    has_room: bool
    rematch_of: int | None
    seat: Seat | None
    """The viewer's; None for a spectator."""
    viewer: Person | None
    marks: Mapping[str, str]
    """The viewer's own guess for each piece."""
    terms_open: bool
    """Whether the viewer may change the options."""
    acted_at: float
    """When the viewer last acted."""
    board: GameView | None
    """The game's own view; None before the start."""
    history: tuple[object, ...]
    """Every public action so far, in a game that allows looking back."""
    turn: Turn
    actions: tuple[Action, ...]
    """What can be done from this view: by its seat, or on a shared board by whoever is on turn."""
    turn_began: float
    shown_at: float | None
    """When the turn was first shown to those whom it awaits, as far as that is stored."""
    deadline: float | None
    warned: bool
    """The turn's time is nearly up, or is up."""
    overdue: bool
    allows_pause: bool
    paused_until: float | None
    resumptions: int
    ended_at: float | None
    outcome: Outcome | None
    closure: Closure | None
    aborted_by: str | None
    unrated: Unrated | None
    voided: bool
    disclosed: bool

    @property
    def consent_open(self) -> bool:
        """Tells whether disclose can be chosen. In a DM there is no lobby, so the set-up serves."""
        in_set_up = self.terms_open and isinstance(self.venue, Dm)
        return self.rules.needs_consent and (in_set_up or not self.started)

    @property
    def rules(self) -> AnyGame:
        return GAMES[self.game]

    @property
    def started(self) -> bool:
        return self.board is not None

    @property
    def over(self) -> bool:
        return self.ended_at is not None

    @property
    def on_private_boards(self) -> bool:
        """Tells whether each member now sees it on a board of their own, and not in a channel."""
        return isinstance(self.venue, Dm) or (self.started and self.rules.private_boards)

    @property
    def winners(self) -> tuple[Seat, ...]:
        """Lists the seats that are shown as the winners. A voided game has none."""
        return self.outcome.winners if self.outcome and not self.voided else ()

    @property
    def was_played(self) -> bool:
        """Tells whether it came to more than a set-up that somebody walked away from."""
        return self.turn.number > 0 or self.outcome is not None

    @property
    def has_open_seat(self) -> bool:
        """Tells whether the lobby has a free seat, and holds none for an invited member."""
        held = any(player.invited for player in self.players)
        return self.has_room and not (self.started or self.over or held)

    @property
    def allows_hints(self) -> bool:
        """Tells whether hints are given: only against the computer, where they wrong nobody."""
        return self.game == learning.GAME and any(player.computer for player in self.players)

    @property
    def allows_draws(self) -> bool:
        return self.rules.draws and not any(player.computer for player in self.players)

    @property
    def next_level(self) -> Level | None:
        """Gives the level above after a win against the computer, or the one below after a loss."""
        levels, outcome = list(Level), self.outcome
        for seat, player in enumerate(self.players):
            if player.computer and max(self.rules.seats) == 2 and outcome and not outcome.drawn:
                index = levels.index(player.computer) + (-1 if seat in outcome.winners else 1)
                if 0 <= index < len(levels):
                    return levels[index]
        return None

    @property
    def may_walk_away(self) -> bool:
        """Tells whether the viewer can still leave the started game without a loss."""
        return self.turn.number == 0 and self.awaits_me and not self.strict

    @property
    def is_asked_to_pause(self) -> bool:
        """Tells whether someone would like a pause to which the viewer has not agreed."""
        has_voted = self.me is not None and self.me.votes_pause
        return not has_voted and any(player.votes_pause for player in self.players)

    @property
    def me(self) -> Seated | None:
        return None if self.seat is None else self.players[self.seat]

    @property
    def awaits_me(self) -> bool:
        """Tells whether the viewer, or a guest of theirs, is on turn."""
        on_turn = {self.players[seat].user_id for seat in self.turn.seats}
        return self.viewer is not None and self.viewer.id in on_turn


@dataclass(frozen=True)
class Views:
    """Holds a table's view for each audience, for a front end that keeps them all up to date."""

    public: TableView
    private: Mapping[int, TableView]
    """Each member's, by player number."""
    outbox: Outbox
    revision: int


def views_of(table: Table) -> Views:
    private = {number: view_of(table, number) for number in sorted(table.people)}
    public = view_of(table, None)
    return Views(public, private, table.outbox, table.revision)


def view_for(table: Table, user_id: int) -> TableView:
    return view_of(table, table.number_of(user_id))


def view_of(table: Table, number: int | None) -> TableView:
    """Builds the view of the player with this number or, with None, a spectator's."""
    session, rules = table.session, table.session.rules
    seat, turn, control = session.seat(number), session.turn, session.time_control
    board = session.view(seat) if session.started else None
    acting = seat if rules.private_views else next(iter(turn.seats), None)
    in_lobby = session.phase is Phase.LOBBY and bool(session.seats_of(number))
    return TableView(
        id=table.id,
        version=table.version,
        venue=table.venue,
        server=table.server,
        languages=tuple(one.language or one.locale for one in table.people.values()),
        game=session.game,
        options=session.options,
        table_options=session.table_options,
        pace=session.pace,
        clock=(control.total, control.increment) if control.total else None,
        strict=clock.is_strict(session),
        changed_by=session.changed_by,
        terms=session.terms,
        challenge=session.challenge,
        tournament=table.tournament,
        tournament_name=table.tournament_name,
        role_called=session.role_called,
        joined_at=session.joined_at,
        host_acted_at=session.host.acted_at if session.host else 0,
        lapses_at=None if session.started else clock.closes_at(session),
        players=tuple(_seated(table, player) for player in session.players),
        first=session.seat(session.first),
        has_room=lobby.has_room(session),
        rematch_of=session.rematch_of,
        seat=seat,
        viewer=None if number is None else table.people.get(number),
        marks=table.notes_of(number).marks,
        terms_open=in_lobby or lobby.may_restart(session, number),
        acted_at=0 if seat is None else session.players[seat].acted_at,
        board=board,
        history=rules.history(session.state) if session.state and rules.open_history else (),
        turn=turn,
        actions=rules.actions(board, acting) if board and acting in turn.seats else (),
        turn_began=session.turn_began,
        shown_at=table.outbox.shown_at,
        deadline=clock.deadline(session),
        warned=session.warned,
        overdue=session.overdue,
        allows_pause=pause.is_allowed(session),
        paused_until=session.paused_until if session.paused else None,
        resumptions=session.resumptions,
        ended_at=session.ended_at,
        outcome=session.outcome,
        closure=session.closure,
        aborted_by=table.aborted_by,
        unrated=endings.why_unrated(table),
        voided=table.voided,
        disclosed=session.disclosed,
    )


def _seated(table: Table, player: Player) -> Seated:
    session = table.session
    person = table.people.get(player.played_by)
    if person and person.name == NAMELESS:
        person = None
    guests = (other for other in session.players if other.guest_of == player.played_by)
    alike = sorted(p.number for p in session.players if p.computer is player.computer)
    return Seated(
        number=player.number,
        user_id=person.id if person else None,
        name=person.shown_name if person else None,
        guest_name=table.notes_of(player.guest_of).guests.get(player.number) if person else None,
        guest=sum(other.number <= player.number for other in guests),
        computer=player.computer,
        namesake=alike.index(player.number) + 1 if player.computer and len(alike) > 1 else 0,
        colour=player.colour,
        discloses=player.discloses,
        invited=player.invited,
        withdrawn=player.withdrawn,
        offers_draw=player.number in session.draw_offers,
        votes_abort=player.number in session.abort_votes,
        votes_pause=player.number in session.pause_votes,
        rating=table.ratings.get(player.number) if person else None,
        time_left=clock.time_left(session, player),
        is_host=player is session.host,
    )
