"""Before the start: who plays, with which options, and who begins."""

from collections.abc import Collection
from dataclasses import replace

from pydantic import ValidationError

from engine.games import GAMES
from engine.games.chance import Chance
from engine.games.game import Pace
from engine.refusal import Reason, Refusal
from engine.session import clock, commands
from engine.session.commands import Closure
from engine.session.state import Phase, Player, Session


def new(game: str, pace: Pace, now: float) -> Session:
    options = GAMES[game].options_type()
    control = clock.TIME_CONTROLS[pace]
    return Session(game=game, options=options, pace=pace, time_control=control, active_at=now)


def rematch(previous: Session, table_id: int, members: Collection[int], now: float) -> Session:
    """A lobby that holds the seats of `members`, their guests and the computers of a session."""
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
    return replace(
        new(previous.game, previous.pace, now),
        options=previous.options,
        players=players,
        next_number=previous.next_number,
        first=players[0].number,
        rematch_of=table_id,
    )


def join(session: Session, by: int, chance: Chance) -> Session:
    if session.seats_of(by):
        raise Refusal(Reason.ALREADY_SEATED)
    if session.phase is not Phase.LOBBY:
        raise Refusal(Reason.CHANNEL_BUSY)
    if session.player(by) is None:
        return _seat(session, Player(number=by))
    players = (replace(p, invited=False) if p.played_by == by else p for p in session.players)
    return _started_if_complete(replace(session, players=tuple(players)), chance)


def accept_rematch(session: Session, by: int, discloses: bool, chance: Chance) -> Session:
    """The last to accept starts the game, so a consent can be corrected during the set-up too."""
    discloses = discloses and session.rules.needs_consent
    if not session.seats_of(by):
        session = join(session, by, chance)
        return _started_if_complete(_consenting(session, by, discloses), chance)
    if session.turn.number > 0:
        raise Refusal(Reason.ALREADY_STARTED)
    corrected = _consenting(session, by, discloses)
    if corrected == session:
        raise Refusal(Reason.ALREADY_SEATED)
    return corrected


def decline_rematch(session: Session, by: int, chance: Chance) -> Session:
    if session.seats_of(by):
        raise Refusal(Reason.ALREADY_SEATED)
    if session.started or session.player(by) is None:
        raise Refusal(Reason.NOT_A_PLAYER)
    return _started_if_complete(_without(session, by), chance)


def leave(session: Session, by: int, now: float) -> Session:
    if session.player(by) is None:
        raise Refusal(Reason.NOT_A_PLAYER)
    session = _without(session, by)
    return session if session.members else session.closed(Closure.LEFT, now)


def is_of_this_game(session: Session, command: commands.LobbyCommand) -> bool:
    if isinstance(command, commands.SetOption):
        return command.name in session.rules.options_type.model_fields
    return session.rules.needs_consent or not isinstance(command, commands.Consent)


def obey(session: Session, by: int, command: commands.LobbyCommand, chance: Chance) -> Session:
    match command:
        case commands.SeatGuest():
            if not session.rules.allows_guests:
                raise Refusal(Reason.NO_SHARED_SCREEN)
            return _seat(session, Player(number=session.next_number, guest_of=by))
        case commands.SeatComputer(level=level):
            seated = [player for player in session.players if player.computer]
            if seated and max(session.rules.seats) == 2 and seated[0].computer is not level:
                return session.with_player(replace(seated[0], computer=level))
            computer = Player(number=session.next_number, computer=level, discloses=True)
            return _seat(session, computer)
        case commands.Unseat():
            added = [p.number for p in session.players if p.computer or p.guest_of == by]
            if not added:
                raise Refusal(Reason.NOBODY_TO_UNSEAT)
            return _without(session, max(added))
        case commands.Consent(given=given):
            return _consenting(session, by, given)
        case commands.SetOption(name=name, value=value):
            return _set_option(session, name, value)
        case commands.SetPace(pace=pace):
            return replace(session, pace=pace, time_control=clock.TIME_CONTROLS[pace])
        case commands.SetFirst(number=number):
            if number is not None and session.player(number) is None:
                raise Refusal(Reason.FIRST_NOT_SEATED)
            return replace(session, first=number)
        case commands.Start():
            return _start(session, chance)


def may_restart(session: Session, by: int | None) -> bool:
    """Whether `by` can still change the terms, because no other person has agreed to them."""
    return session.turn.number == 0 and by in session.awaited and len(session.members) == 1


def restart(session: Session, by: int, command: commands.TermsCommand, chance: Chance) -> Session:
    """A new set-up under changed terms, with the same seats unless the command is about those."""
    changed = obey(replace(session, state=None), by, command, chance)
    if isinstance(command, commands.SetFirst):
        return _start(changed, chance)
    started = _start(replace(changed, first=session.players[0].number), chance)
    return replace(started, first=session.first)


def has_room(session: Session) -> bool:
    return sum(not player.invited for player in session.players) < max(session.rules.seats)


def _seat(session: Session, player: Player) -> Session:
    if not has_room(session):
        raise Refusal(Reason.LOBBY_FULL)
    if len(session.players) == max(session.rules.seats):
        # An unanswered rematch must not block the channel: whoever is here goes first.
        absent = next(other for other in reversed(session.players) if other.invited)
        session = _without(session, absent.played_by)
    return replace(session, players=(*session.players, player), next_number=player.number + 1)


def _without(session: Session, number: int) -> Session:
    staying = (p for p in session.players if number not in (p.number, p.guest_of))
    session = replace(session, players=tuple(staying))
    return session if session.player(session.first) else replace(session, first=None)


def _consenting(session: Session, by: int, given: bool) -> Session:
    player = session.player(by)
    assert player
    return session.with_player(replace(player, discloses=given))


def _set_option(session: Session, name: str, value: str) -> Session:
    try:
        options = session.options.but(**{name: value})
    except ValidationError:
        raise Refusal(Reason.BAD_VALUE) from None
    return replace(session, options=options)


def _started_if_complete(session: Session, chance: Chance) -> Session:
    waiting = any(player.invited for player in session.players) or len(session.players) < 2
    return session if waiting or session.started else _start(session, chance)


def _start(session: Session, chance: Chance) -> Session:
    session = replace(session, players=tuple(p for p in session.players if not p.invited))
    count = len(session.players)
    if count not in session.rules.seats:
        raise Refusal(Reason.TOO_FEW_PLAYERS)
    first = session.seat(session.first)
    if first is None:
        first = chance.randrange(count)
    players = session.players[first:] + session.players[:first]
    people = [player.computer is None for player in players]
    state = session.rules.start(people, session.options, chance)
    return replace(session, players=players, state=state, abort_votes=())
