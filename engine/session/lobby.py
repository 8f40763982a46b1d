"""Before the start: who plays, with which options, and who begins."""

from collections.abc import Collection

from pydantic import ValidationError

from engine import commands
from engine.commands import Closure
from engine.games import GAMES
from engine.games.chance import Chance
from engine.games.game import Pace, Refusal
from engine.reasons import Reason
from engine.session.state import Phase, Player, Session, session_type


def new(game: str, pace: Pace, now: float) -> Session:
    options = GAMES[game].options_type()
    return session_type(game)(game=game, options=options, pace=pace, active_at=now)


def rematch(previous: Session, game_id: int, members: Collection[int], now: float) -> Session:
    """A lobby that holds the seats of `members`, their guests and the computers of a game."""
    first, *others = previous.players
    players = tuple(
        Player(
            number=player.number,
            computer=player.computer,
            guest_of=player.guest_of,
            discloses=player.computer is not None,
            invited=player.computer is None,
        )
        for player in (*others, first)
        if player.computer or player.played_by in members
    )
    return new(previous.game, previous.pace, now).but(
        options=previous.options,
        players=players,
        next_number=previous.next_number,
        first=players[0].number,
        rematch_of=game_id,
    )


def join(session: Session, by: int, chance: Chance) -> Session:
    if session.seats_of(by):
        raise Refusal(Reason.ALREADY_SEATED)
    if session.phase is not Phase.LOBBY:
        raise Refusal(Reason.CHANNEL_BUSY)
    if session.player(by) is None:
        return _seat(session, Player(number=by))
    players = (p.but(invited=False) if p.played_by == by else p for p in session.players)
    session = session.but(players=tuple(players))
    complete = not any(player.invited for player in session.players)
    return _start(session, chance) if complete and len(session.players) > 1 else session


def leave(session: Session, by: int, now: float) -> Session:
    if session.player(by) is None:
        raise Refusal(Reason.NOT_A_PLAYER)
    session = _without(session, by)
    return session if session.members else session.closed(Closure.LEFT, now)


def is_of_this_game(session: Session, command: commands.LobbyCommand) -> bool:
    if isinstance(command, commands.SetOption):
        return command.name in session.rules.options_type.model_fields
    return session.rules.private_views or not isinstance(command, commands.Consent)


def obey(session: Session, by: int, command: commands.LobbyCommand, chance: Chance) -> Session:
    match command:
        case commands.SeatGuest():
            if session.rules.private_views:
                raise Refusal(Reason.NO_SHARED_SCREEN)
            return _seat(session, Player(number=session.next_number, guest_of=by))
        case commands.SeatComputer(level=level):
            computer = Player(number=session.next_number, computer=level, discloses=True)
            return _seat(session, computer)
        case commands.Unseat():
            added = [p.number for p in session.players if p.computer or p.guest_of == by]
            if not added:
                raise Refusal(Reason.NOBODY_TO_UNSEAT)
            return _without(session, max(added))
        case commands.Consent(given=given):
            return session.with_player(by, discloses=given)
        case commands.SetOption(name=name, value=value):
            return _set_option(session, name, value)
        case commands.SetPace(pace=pace):
            return session.but(pace=pace)
        case commands.SetFirst(number=number):
            if session.player(number) is None:
                raise Refusal(Reason.FIRST_NOT_SEATED)
            return session.but(first=number)
        case commands.Start():
            return _start(session, chance)


def has_room(session: Session) -> bool:
    return sum(not player.invited for player in session.players) < max(session.rules.seats)


def _seat(session: Session, player: Player) -> Session:
    if not has_room(session):
        raise Refusal(Reason.LOBBY_FULL)
    if len(session.players) == max(session.rules.seats):
        # An unanswered rematch must not block the channel: whoever is here goes first.
        absent = next(other for other in reversed(session.players) if other.invited)
        session = _without(session, absent.played_by)
    return session.but(players=(*session.players, player), next_number=player.number + 1)


def _without(session: Session, number: int) -> Session:
    staying = (p for p in session.players if number not in (p.number, p.guest_of))
    session = session.but(players=tuple(staying))
    return session if session.player(session.first) else session.but(first=None)


def _set_option(session: Session, name: str, value: str) -> Session:
    options_type = session.rules.options_type
    try:
        options = options_type.model_validate(session.options.model_dump() | {name: value})
    except ValidationError:
        raise Refusal(Reason.BAD_VALUE) from None
    return session.but(options=options)


def _start(session: Session, chance: Chance) -> Session:
    session = session.but(players=tuple(p for p in session.players if not p.invited))
    count = len(session.players)
    if count not in session.rules.seats:
        raise Refusal(Reason.TOO_FEW_PLAYERS)
    first = session.seat(session.first)
    if first is None:
        first = chance.randrange(count)
    players = session.players[first:] + session.players[:first]
    people = [player.computer is None for player in players]
    state = session.rules.start(people, session.options, chance)
    return session.but(players=players, state=state, abort_votes=())
