"""A notice tells people, once, of something that has happened to them and that no board shows."""

from dataclasses import dataclass
from enum import StrEnum


class NoticeKind(StrEnum):
    """What has happened. `bot/screens/notices.py` gives each its sentence and its button."""

    LOBBY_LAPSED = "lobby_lapsed"
    LOBBY_ABORTED = "lobby_aborted"
    KICKED = "kicked"
    REMATCH_DECLINED = "rematch_declined"
    CHALLENGE_DECLINED = "challenge_declined"
    CHALLENGE_LAPSED = "challenge_lapsed"
    CHALLENGE_OFF = "challenge_off"
    DROPPED = "dropped"
    SET_ASIDE = "set_aside"
    THREAD_DELETED = "thread_deleted"
    PAUSE_ASKED = "pause_asked"
    PAUSED = "paused"
    RESUMED = "resumed"
    PAUSE_OVER = "pause_over"
    GAME_CLOSED = "game_closed"
    GAME_DAMAGED = "game_damaged"
    GAME_VOIDED = "game_voided"
    BANNED = "banned"
    UNBANNED = "unbanned"
    STARTS_SOON = "starts_soon"
    START_POSTPONED = "start_postponed"
    TOO_FEW_TO_START = "too_few_to_start"
    REMOVED = "removed"
    CHECK_IN_MISSED = "check_in_missed"
    BYE = "bye"
    FORFEIT_WON = "forfeit_won"
    NO_SHOW = "no_show"
    TOURNAMENT_COMPLETED = "tournament_completed"
    TOURNAMENT_ENDED_EARLY = "tournament_ended_early"
    TOURNAMENT_CANCELLED = "tournament_cancelled"
    PLACE_CORRECTED = "place_corrected"


@dataclass(frozen=True)
class Notice:
    """Names no person, so forgetting one rewrites nothing. Its readers are stored beside it."""

    kind: NoticeKind
    server_id: int | None
    channel_id: int | None = None
    """The channel where it happened, and so is no secret. It is None if others may not read it."""
    game_id: int | None = None
    tournament_id: int | None = None
    round: int | None = None
