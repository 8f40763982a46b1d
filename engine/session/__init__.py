"""One playing of a game, from the lobby to the result. Pure: time and chance are passed in."""

from engine.games.chance import Chance
from engine.refusal import Reason, Refusal
from engine.session import clock, commands, lobby, pause, play
from engine.session.commands import Command, PlayerCommand
from engine.session.state import Phase, Session


def apply(
    session: Session, by: int | None, command: Command, now: float, chance: Chance
) -> Session:
    """Returns the session after a command from the player numbered `by`, or raises `Refusal`.

    Someone who has no seat goes by `session.next_number`; a timer by None.
    """
    if session.phase is Phase.OVER:
        raise Refusal(Reason.GAME_OVER)
    match command:
        case commands.Tick():
            return play.settle_stalling(play.enforce_time(clock.tick(session, command, now), now))
        case commands.TakeOver():
            return play.take_over(session, now)
        case commands.Close():
            return session.closed(command.why, now)
        case commands.Remove():
            return lobby.remove(session, command.number, now)
    assert by is not None
    after = apply_from_player(session, by, command, now, chance)
    return pause.count_votes(play.count_abort_votes(after, now), now)


def apply_from_player(
    session: Session, by: int, command: PlayerCommand, now: float, chance: Chance
) -> Session:
    """Applies a player's command, and updates the idle and turn times."""
    if isinstance(command, commands.SeatCommand):
        after = _change_seats(session, by, command, now, chance)
        if lobby.leaves_host_idle(session, after, by):
            return lobby.note_arrival(after, by, now)
    else:
        after = _from_a_seat(session, by, command, now, chance)
    return clock.note_activity(session, after, by, now)


def _change_seats(
    session: Session, by: int, command: commands.SeatCommand, now: float, chance: Chance
) -> Session:
    match command:
        case commands.Join():
            return lobby.join(session, by, now, chance)
        case commands.AcceptRematch():
            return lobby.accept_rematch(session, by, command.discloses, now, chance)
        case commands.AcceptChallenge():
            return lobby.accept_challenge(session, by, command, chance)
        case commands.DeclineRematch():
            return lobby.decline_rematch(session, by, chance)
    if session.phase is Phase.LOBBY:
        return lobby.leave(session, by, now)
    if not session.seats_of(by):
        raise Refusal(Reason.NOT_A_PLAYER)
    return play.leave(session, by, now)


def _from_a_seat(
    session: Session,
    by: int,
    command: commands.LobbyCommand | commands.PlayCommand | commands.VoteAbort,
    now: float,
    chance: Chance,
) -> Session:
    in_lobby = session.phase is Phase.LOBBY
    # Someone who is invited to a rematch may consent before accepting it.
    consenting = in_lobby and isinstance(command, commands.Consent) and session.player(by)
    if not (session.seats_of(by) or consenting):
        raise Refusal(Reason.NOT_A_PLAYER)
    if isinstance(command, commands.VoteAbort):
        return play.vote_abort(session, by, now)
    if isinstance(command, commands.LobbyCommand):
        if not lobby.is_of_this_game(session, command):
            raise Refusal(Reason.NOT_OF_THIS_GAME)
        if lobby.changes_set_up(command) and lobby.may_restart(session, by):
            return lobby.restart(session, by, command, now, chance)
        may_consent = isinstance(command, commands.Consent) and lobby.may_restart(session, by)
        if not (in_lobby or may_consent):
            raise Refusal(Reason.ALREADY_STARTED)
        return lobby.apply(session, by, command, now, chance)
    if in_lobby:
        raise Refusal(Reason.NOT_STARTED)
    return play.apply(session, by, command, now, chance)
