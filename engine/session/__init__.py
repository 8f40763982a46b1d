"""A channel's game session, from the lobby through play to the result. Pure."""

from engine import commands
from engine.commands import Command
from engine.games.chance import Chance
from engine.games.game import Refusal
from engine.reasons import Reason
from engine.session import clock, lobby, play
from engine.session.state import Phase, Session


def apply(
    session: Session, by: int | None, command: Command, now: float, chance: Chance
) -> Session:
    """The session after a command from the player numbered `by`. Raises `Refusal`.

    Someone who has no seat goes by `session.next_number`; a timer by None.
    """
    if session.phase is Phase.OVER:
        raise Refusal(Reason.GAME_OVER)
    if isinstance(command, commands.Tick):
        return clock.tick(session, now, command.awake_since)
    if isinstance(command, commands.Vacate):
        return clock.vacate(session, now)
    if isinstance(command, commands.Close):
        return session.closed(command.why, now)
    assert by is not None
    after = _obey(session, by, command, now, chance)
    return clock.note_activity(session, after, by, now)


def _obey(session: Session, by: int, command: Command, now: float, chance: Chance) -> Session:
    in_lobby = session.phase is Phase.LOBBY
    if isinstance(command, commands.Join):
        return lobby.join(session, by, chance)
    if isinstance(command, commands.Leave) and in_lobby:
        return lobby.leave(session, by, now)
    # Accepting a rematch may start it, so an invited player's consent has to come first.
    consenting = in_lobby and isinstance(command, commands.Consent) and session.player(by)
    if not (session.seats_of(by) or consenting):
        raise Refusal(Reason.NOT_A_PLAYER)
    if isinstance(command, commands.Leave):
        return play.leave(session, by, now)
    if isinstance(command, commands.VoteAbort):
        return play.vote_abort(session, by, now)
    if isinstance(command, commands.LobbyCommand):
        if not lobby.is_of_this_game(session, command):
            raise Refusal(Reason.NOT_OF_THIS_GAME)
        if not in_lobby:
            raise Refusal(Reason.ALREADY_STARTED)
        return lobby.obey(session, by, command, chance)
    if in_lobby:
        raise Refusal(Reason.NOT_STARTED)
    assert isinstance(command, commands.PlayCommand)
    return play.obey(session, by, command, now, chance)
