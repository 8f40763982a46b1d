"""How a command is turned down."""

from enum import StrEnum


class Refusal(Exception):
    """A command was not carried out, and nothing has changed.

    The details hold only what the refused person may know.
    """

    def __init__(self, reason: StrEnum, **details: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details


class Reason(StrEnum):
    """The reasons that all games share. Each game names those of its own rules."""

    NO_GAME = "no_game"
    GAME_OVER = "game_over"
    NOT_A_PLAYER = "not_a_player"
    REPEATED = "repeated"
    UNCONFIRMED = "unconfirmed"
    """The one refusal that may have changed something: the database failed during the commit."""
    UNREADABLE = "unreadable"
    NO_PAST_GAME = "no_past_game"
    NO_HISTORY = "no_history"
    NO_HINTS = "no_hints"
    NOT_YOUR_GEISTER = "not_your_geister"
    STILL_RUNNING = "still_running"
    TOO_DEEP = "too_deep"
    BAD_LINK = "bad_link"
    SIGNED_OUT = "signed_out"

    SERVERS_ONLY = "servers_only"
    MANAGERS_ONLY = "managers_only"
    ANOTHERS_TOURNAMENT = "anothers_tournament"
    ORGANISERS_ONLY = "organisers_only"
    EVERYONE_IS_NO_ROLE = "everyone_is_no_role"
    BANNED = "banned"
    ALREADY_BANNED = "already_banned"
    BAN_UNFINISHED = "ban_unfinished"
    NOT_BANNED = "not_banned"
    NOTHING_TO_VOID = "nothing_to_void"
    NO_SUCH_SEASON = "no_such_season"
    SEASON_CHANGED = "season_changed"
    RECOUNTING = "recounting"
    TOO_MANY_CHANNELS = "too_many_channels"

    CHANNEL_BUSY = "channel_busy"
    CHANNEL_NOT_ALLOWED = "channel_not_allowed"
    TOO_MANY_GAMES = "too_many_games"
    NO_REMATCH = "no_rematch"

    ALREADY_SEATED = "already_seated"
    ALREADY_STARTED = "already_started"
    LOBBY_FULL = "lobby_full"
    TOO_FEW_PLAYERS = "too_few_players"
    NO_SHARED_SCREEN = "no_shared_screen"
    NOBODY_TO_UNSEAT = "nobody_to_unseat"
    NOT_OF_THIS_GAME = "not_of_this_game"
    BAD_VALUE = "bad_value"
    NOT_SEATED = "not_seated"
    BAD_CLOCK = "bad_clock"
    SEAT_HELD = "seat_held"
    HOST_ONLY = "host_only"
    KICKING_ONESELF = "kicking_oneself"
    KICKED = "kicked"
    NO_ROLE = "no_role"
    ROLE_CALLED_LATELY = "role_called_lately"
    NOT_YOUR_SEAT = "not_your_seat"
    COLOUR_TAKEN = "colour_taken"
    NOT_YOUR_GUEST = "not_your_guest"
    NAME_TOO_LONG = "name_too_long"

    CHALLENGING_ONESELF = "challenging_oneself"
    TAKES_NO_CHALLENGES = "takes_no_challenges"
    CHALLENGED_LATELY = "challenged_lately"
    NOT_CHALLENGED = "not_challenged"
    TERMS_CHANGED = "terms_changed"
    AWAITING_ANSWER = "awaiting_answer"

    NOT_STARTED = "not_started"
    NOT_YOUR_TURN = "not_your_turn"
    ALREADY_READY = "already_ready"
    STALE = "stale"
    TOO_LATE_TO_LEAVE = "too_late_to_leave"
    ALREADY_ASKED = "already_asked"
    COMPUTER_PLAYS_ON = "computer_plays_on"
    NOTHING_TO_CLAIM = "nothing_to_claim"
    TIME_NOT_UP = "time_not_up"
    NO_PAUSE = "no_pause"
    PAUSED = "paused"
    NOT_PAUSED = "not_paused"

    ROUNDS_OUT_OF_RANGE = "rounds_out_of_range"
    ROUNDS_ARE_FIXED = "rounds_are_fixed"
    TOO_MANY_ROUNDS = "too_many_rounds"
    TOO_FEW_ENTRANTS = "too_few_entrants"
    TOO_FEW_CHECKED_IN = "too_few_checked_in"
    ALREADY_ENTERED = "already_entered"
    NOT_ENTERED = "not_entered"
    ENTRY_CLOSED = "entry_closed"
    REMOVED = "removed"
    NOBODY_TO_REMOVE = "nobody_to_remove"
    START_PAST = "start_past"
    START_TOO_FAR = "start_too_far"
    BREAK_IS_LIVE = "break_is_live"
    BAD_BREAK = "bad_break"
    BAD_LIVE_MINUTES = "bad_live_minutes"
    BAD_DAILY_MINUTES = "bad_daily_minutes"
    TOURNAMENT_FULL = "tournament_full"
    TOURNAMENT_STARTED = "tournament_started"
    TOURNAMENT_OVER = "tournament_over"
    NO_TOURNAMENT = "no_tournament"
    TOURNAMENT_OPEN = "tournament_open"
    BAD_TOURNAMENT_NAME = "bad_tournament_name"
