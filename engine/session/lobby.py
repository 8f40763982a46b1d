"""Before the start: who plays, and the start itself."""

from collections.abc import Collection
from dataclasses import replace
from typing import TypeGuard

from engine.games import GAMES
from engine.games.chance import Chance
from engine.games.game import Pace
from engine.refusal import Reason, Refusal
from engine.session import clock, commands, options
from engine.session.commands import Closure
from engine.session.state import Phase, Player, Session, TableOptions

SEAT_HELD = 5 * clock.MINUTE
"""How long a rematch keeps strangers out. If unanswered, it must not block the channel."""


def new(game: str, pace: Pace, now: float) -> Session:
    usual, control = GAMES[game].options_type(), clock.TIME_CONTROLS[pace]
    return Session(game=game, options=usual, pace=pace, time_control=control, active_at=now)


def like(other: Session, now: float) -> Session:
    """Makes an empty lobby with the options of another session."""
    session = new(other.game, other.pace, now)
    session = replace(session, options=other.options, table_options=other.table_options)
    total, increment = other.time_control.total, other.time_control.increment
    if total and other.pace is Pace.LIVE:  # A daily total belongs to its tournament.
        return replace(session, time_control=clock.with_clock(total, increment))
    return session


def rematch(previous: Session, table_id: int, members: Collection[int], now: float) -> Session:
    """Makes a lobby that holds the seats of `members`, their guests and the computers."""
    first, *others = previous.players
    colours = dict(
        zip((player.number for player in previous.players), previous.colours, strict=False)
    )
    players = tuple(
        Player(
            number=player.number,
            computer=player.computer,
            guest_of=player.guest_of,
            colour=colours.get(player.number),
            discloses=player.computer is not None,
            invited=player.computer is None,
        )
        for player in (*others, first)
        if player.computer or player.played_by in members
    )
    return replace(
        like(previous, now),
        held_until=now + SEAT_HELD,
        players=players,
        next_number=previous.next_number,
        first=players[0].number,
        rematch_of=table_id,
    )


def join(session: Session, by: int, now: float, chance: Chance) -> Session:
    if session.seats_of(by):
        raise Refusal(Reason.ALREADY_SEATED)
    if session.phase is not Phase.LOBBY:
        raise Refusal(Reason.CHANNEL_BUSY)
    if session.challenge:
        raise Refusal(Reason.NOT_CHALLENGED)
    if not session.members:
        session = replace(session, opener=by)
    if session.player(by):
        return _started_if_complete(_accepted(session, by), chance)
    displaces = has_room(session) and len(session.players) == max(session.rules.seats)
    if displaces and now < (held_until := session.held_until + session.idle_credit):
        raise Refusal(Reason.SEAT_HELD, deadline=held_until)
    return _seat(session, Player(number=by))


def accept_challenge(
    session: Session, by: int, command: commands.AcceptChallenge, chance: Chance
) -> Session:
    if session.started:
        raise Refusal(Reason.ALREADY_STARTED)
    if not (session.challenge and (player := session.player(by)) and player.invited):
        raise Refusal(Reason.NOT_CHALLENGED)
    if command.terms != session.terms:
        raise Refusal(Reason.TERMS_CHANGED)
    discloses = command.discloses and session.rules.needs_consent
    return _start(_consenting(_accepted(session, by), by, discloses), chance)


def accept_rematch(
    session: Session, by: int, discloses: bool, now: float, chance: Chance
) -> Session:
    """Accepts a rematch, or corrects a consent, which is possible until the set-up is over."""
    discloses = discloses and session.rules.needs_consent
    if not session.seats_of(by):
        session = join(session, by, now, chance)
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
    if session.started or session.challenge or session.player(by) is None:
        raise Refusal(Reason.NOT_A_PLAYER)
    return _started_if_complete(_without(session, by), chance)


def leave(session: Session, by: int, now: float) -> Session:
    if (player := session.player(by)) is None:
        raise Refusal(Reason.NOT_A_PLAYER)
    if session.challenge:
        return session.closed(Closure.DECLINED if player.invited else Closure.LEFT, now)
    session = _without(session, by)
    return session if session.members else session.closed(Closure.LEFT, now)


def remove(session: Session, number: int, now: float) -> Session:
    if session.started:
        raise Refusal(Reason.ALREADY_STARTED)
    if session.player(number) is None:
        raise Refusal(Reason.NOT_SEATED)
    return session.closed(Closure.LEFT, now) if session.challenge else leave(session, number, now)


def leaves_host_idle(before: Session, after: Session, by: int) -> bool:
    """Tells whether `by` came or went at another's lobby, which does not keep that open."""
    return after.phase is Phase.LOBBY and before.host is not None and before.host.number != by


def note_arrival(session: Session, by: int, now: float) -> Session:
    if (player := session.player(by)) is None:
        return session
    return replace(session.with_player(replace(player, acted_at=now)), joined_at=now)


def is_of_this_game(session: Session, command: commands.LobbyCommand) -> bool:
    if isinstance(command, commands.SetOption):
        return command.name in session.rules.options_type.model_fields | TableOptions.model_fields
    if isinstance(command, commands.ChooseColour):
        return bool(session.rules.colours) and command.colour in (None, *session.rules.colours)
    if isinstance(command, commands.SetClock):
        return session.rules.allows_clock
    return session.rules.needs_consent or not isinstance(command, commands.Consent)


def apply(
    session: Session, by: int, command: commands.LobbyCommand, now: float, chance: Chance
) -> Session:
    if isinstance(command, commands.OptionCommand):
        return options.set_option(session, by, command)
    if session.challenge and not isinstance(command, commands.Consent | commands.ChooseColour):
        raise Refusal(Reason.AWAITING_ANSWER)
    match command:
        case commands.Kick(number=number):
            return _kick(session, by, number, now)
        case commands.Challenge():
            invited = Player(number=session.next_number, invited=True)
            return replace(_seat(session, invited), challenge=True)
        case commands.CallRole():
            if session.role_called or not has_room(session):
                raise Refusal(Reason.ALREADY_ASKED if has_room(session) else Reason.LOBBY_FULL)
            return replace(session, role_called=True)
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
        case commands.ChooseColour():
            return _choose_colour(session, by, command)
        case commands.Start():
            return _start(session, chance)


def may_restart(session: Session, by: int | None) -> bool:
    """Tells whether `by` can still change the terms, as no other person has agreed to them."""
    return session.turn.number == 0 and by in session.awaited and len(session.members) == 1


def changes_set_up(command: commands.Command) -> TypeGuard[commands.TermsCommand]:
    """Tells whether a command may `restart` a set-up. The table's own options are fixed by then."""
    of_table = isinstance(command, commands.SetOption) and command.name in TableOptions.model_fields
    return isinstance(command, commands.TermsCommand) and not of_table


def restart(
    session: Session, by: int, command: commands.TermsCommand, now: float, chance: Chance
) -> Session:
    """Begins the set-up anew under changed terms. Seats stay unless the command is about them."""
    changed = apply(replace(session, state=None), by, command, now, chance)
    if isinstance(command, commands.SetFirst):
        return _start(changed, chance)
    started = _start(replace(changed, first=session.players[0].number), chance)
    return replace(started, first=session.first)


def has_room(session: Session) -> bool:
    return sum(not player.invited for player in session.players) < max(session.rules.seats)


def _kick(session: Session, by: int, number: int, now: float) -> Session:
    if number == by:
        raise Refusal(Reason.KICKING_ONESELF)
    if session.host is None or session.host.number != by:
        raise Refusal(Reason.HOST_ONLY)
    return remove(session, number, now)


def _choose_colour(session: Session, by: int, command: commands.ChooseColour) -> Session:
    """Gives a seat a colour. If a computer or another of one's own seats has it, they swap."""
    player = session.player(command.number)
    if player is None or player.played_by != by:
        raise Refusal(Reason.NOT_YOUR_SEAT)
    for holder in session.players:
        if command.colour and holder.colour == command.colour:
            if holder.computer is None and holder.played_by != by:
                raise Refusal(Reason.COLOUR_TAKEN)
            session = session.with_player(replace(holder, colour=player.colour))
    return session.with_player(replace(player, colour=command.colour))


def _accepted(session: Session, by: int) -> Session:
    players = (replace(p, invited=False) if p.played_by == by else p for p in session.players)
    return replace(session, players=tuple(players))


def _seat(session: Session, player: Player) -> Session:
    if not has_room(session):
        raise Refusal(Reason.LOBBY_FULL)
    if len(session.players) == max(session.rules.seats):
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
    session = replace(session, players=session.players[first:] + session.players[:first])
    if any(player.guest_of is not None for player in session.players):
        control = replace(session.time_control, idle_game=clock.IDLE_WITH_GUESTS)
        session = replace(session, time_control=control)
    people = [player.computer is None for player in session.players]
    state = session.rules.start(people, session.options, chance, session.colours)
    return replace(session, state=state, abort_votes=())
