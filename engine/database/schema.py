"""The SQL schema. Times are Unix seconds, and every JSON text carries a format version."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    false,
    text,
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
    }
)

_OPEN = text("ended_at IS NULL")
ON_THE_CLOCK = text("clocked")
NOT_STARTED = text("NOT started")
"""SQLite uses a partial index only for a query that repeats its condition word for word."""

# One row for each table, from its lobby to its result.
games = Table(
    "games",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("game", Text, nullable=False),
    # `dm`, `channel`, `thread` for one that was opened for the table, or `aside` for a game that
    # has left the channel `parent_id`.
    Column("venue", Text, nullable=False, server_default="channel"),
    Column("server_id", BigInteger),
    Column("channel_id", BigInteger, nullable=False),
    Column("parent_id", BigInteger),
    Column("version", Integer, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("session", Text, nullable=False),
    # These repeat facts of the session and its result, so that queries can use them.
    Column("started", Boolean, nullable=False),
    Column("ended_at", Double),
    Column("live", Boolean, nullable=False, server_default=false()),
    Column("timer_at", Double),
    Column("clocked", Boolean, nullable=False, server_default=false()),
    Column("rated", Boolean, nullable=False, server_default=false()),
    Column("voided", Boolean, nullable=False, server_default=false()),
    # These five are the outbox. `boards` records what the table's messages show.
    Column("boards", Text),
    Column("deliver_at", Double),
    Column("leased_to", Text),
    Column("leased_until", Double),
    Column("shown_at", Double),
    Index("due_timers", "live", "timer_at", "id"),
    Index("running_clocks", "timer_at", sqlite_where=ON_THE_CLOCK, postgresql_where=ON_THE_CLOCK),
    Index("due_deliveries", "live", "deliver_at", "id"),
    Index("games_of_server", "server_id", "id"),
    Index("games_of_channel", "channel_id", "id"),
    Index("games_of_parent", "parent_id", "id"),
    # Picks a player's open games out of all theirs, without reading the row of each. SQLite
    # prefers it to the primary key only if it is unique too.
    Index("open_games", "id", unique=True, sqlite_where=_OPEN, postgresql_where=_OPEN),
    Index("open_games_of_server", "server_id", "id", sqlite_where=_OPEN, postgresql_where=_OPEN),
    Index("lobbies", "ended_at", sqlite_where=NOT_STARTED, postgresql_where=NOT_STARTED),
    Index(
        "one_open_game_per_channel",
        "channel_id",
        unique=True,
        sqlite_where=_OPEN,
        postgresql_where=_OPEN,
    ),
)

# The only link from a table to a person, so that forgetting one rewrites no history.
players = Table(
    "players",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("user_id", BigInteger, nullable=False),
    Column("result", Text),
    Column("rating_before", Integer),
    Column("rating_after", Integer),
    Index("games_of_player", "user_id", "game_id"),
)

# A player's marks and guests' names. They are kept apart from the far more numerous `players`,
# because on SQLite every table with names is written anew when someone is forgotten.
notes = Table(
    "notes",
    metadata,
    Column("game_id", BigInteger, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("notes", Text, nullable=False),
    ForeignKeyConstraint(
        ["game_id", "number"], [players.c.game_id, players.c.number], ondelete="CASCADE"
    ),
)

# Who ended a game by their vote alone. That may be a moderator, who has no row in `players`.
aborts = Table(
    "aborts",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("user_id", BigInteger, nullable=False, index=True),
    Column("name", Text, nullable=False),
)

# The members who were kicked from a lobby, and may not come back to it.
kicks = Table(
    "kicks",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("user_id", BigInteger, primary_key=True, index=True),
)

# The challenges that were not accepted. Each is kept for a day, and for as long as it is open.
challenges = Table(
    "challenges",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("from_id", BigInteger, index=True),
    Column("to_id", BigInteger, nullable=False, index=True),
    Column("at", Double, nullable=False),
    # What an answer from a DM cannot tell of the challenge's channel: its parent if it is a
    # thread, and whether the bot can open threads in it.
    Column("parent_id", BigInteger),
    Column("threads", Boolean, nullable=False, server_default=false()),
)

log = Table(
    "log",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("request_id", BigInteger, unique=True),
    Column("entry", Text, nullable=False),
)

people = Table(
    "people",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("locale", Text, nullable=False),
    # JSON of those that differ from the defaults, or NULL if none does.
    Column("preferences", Text),
    Column("dm_channel_id", BigInteger),
    Column("name", Text),
)

nicknames = Table(
    "nicknames",
    metadata,
    Column("user_id", ForeignKey("people.id", ondelete="CASCADE"), primary_key=True),
    Column("server_id", BigInteger, primary_key=True, index=True),
    Column("nickname", Text, nullable=False),
)

servers = Table(
    "servers",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("locale", Text, nullable=False),
    Column("language", Text),
    Column("house_rules", Text),
    Column("role_called_at", Double),
    # When its daily puzzle is to be posted next.
    Column("puzzle_at", Double, index=True),
    Column("removed_at", Double, index=True),
)

# The stretches of time in which a shard took commands. All other time is credited to the players.
uptime = Table(
    "uptime",
    metadata,
    Column("shard", Integer, primary_key=True),
    Column("since", Double, primary_key=True),
    Column("until", Double, nullable=False),
)

# One row, with the Discord application that the games are played through.
application = Table(
    "application", metadata, Column("id", BigInteger, primary_key=True, autoincrement=False)
)


def _counts(*names: str) -> list[Column[int]]:
    return [Column(name, Integer, nullable=False, server_default="0") for name in names]


# The next four hold running totals, so that no command has to count a server's games. They can
# be counted anew from `games.rated` and `players.result`.
ratings = Table(
    "ratings",
    metadata,
    Column("server_id", BigInteger, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("user_id", BigInteger, primary_key=True, index=True),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    *_counts("points", "win", "draw", "loss"),
    Column("played_at", Double, nullable=False, server_default="0"),
    Index("leaderboard", "server_id", "game", "points", "played_at", "user_id"),
)

rivalries = Table(
    "rivalries",
    metadata,
    Column("server_id", BigInteger, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("user_id", BigInteger, primary_key=True, index=True),
    Column("rival_id", BigInteger, primary_key=True, index=True),
    # `level` counts the games that the two won together or lost together.
    *_counts("win", "draw", "loss", "level"),
)

unrated = Table(
    "unrated",
    metadata,
    # The server id is 0 for the games in a player's DM.
    Column("server_id", BigInteger, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("user_id", BigInteger, primary_key=True, index=True),
    *_counts("win", "draw", "loss"),
)

computer_results = Table(
    "computer_results",
    metadata,
    Column("server_id", BigInteger, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("user_id", BigInteger, primary_key=True, index=True),
    Column("computer", Text, primary_key=True),
    *_counts("win", "draw", "loss"),
)

# The games from which a member's rating against the computer is computed.
computer_games = Table(
    "computer_games",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("user_id", BigInteger, nullable=False),
    Column("at", Double, nullable=False),
    Column("computer", Text, nullable=False),
    Column("result", Text, nullable=False),
    Index("computer_games_of_player", "user_id", "at", "game_id", "computer", "result"),
)

# How many rated games two people have had outside tournaments on one day, counted from 1970.
meetings = Table(
    "meetings",
    metadata,
    Column("day", Integer, primary_key=True),
    Column("server_id", BigInteger, primary_key=True),
    Column("game", Text, primary_key=True),
    # The lower of the two ids comes first.
    Column("user_id", BigInteger, primary_key=True),
    Column("rival_id", BigInteger, primary_key=True),
    Column("rated", Integer, nullable=False),
)

# One row for each server and game. Whoever changes their ratings holds its lock.
ladders = Table(
    "ladders",
    metadata,
    Column("server_id", BigInteger, primary_key=True),
    Column("game", Text, primary_key=True),
    # The latest `position` in `rated_games`, and the last one before the present season began.
    *_counts("position", "season_start"),
    # While the ratings still include a voided game, this holds a position of its own, and otherwise
    # 0. A slow recount sees by a changed value that another game was voided meanwhile.
    *_counts("pending_void"),
    Index("ladders_to_recount", "pending_void"),
)

# The order in which games were rated, from which the ratings can be computed anew.
rated_games = Table(
    "rated_games",
    metadata,
    Column("server_id", BigInteger, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), nullable=False, unique=True),
    Column("at", Double, nullable=False),
    # Each player's result and rating before it, by number, which outlasts their being forgotten.
    Column("entered", Text),
)

# The leaderboards as they were at the end of each season.
final_standings = Table(
    "final_standings",
    metadata,
    Column("server_id", BigInteger, primary_key=True),
    Column("season", Integer, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("user_id", BigInteger, primary_key=True, index=True),
    *_counts("place", "points", "win", "draw", "loss"),
)

bans = Table(
    "bans",
    metadata,
    Column("server_id", BigInteger, primary_key=True),
    Column("user_id", BigInteger, primary_key=True, index=True),
)

moderation = Table(
    "moderation",
    metadata,
    Column("request_id", BigInteger, primary_key=True, autoincrement=False),
    Column("server_id", BigInteger, nullable=False, index=True),
    Column("at", Double, nullable=False),
    Column("measure", Text, nullable=False),
    Column("moderator_id", BigInteger, index=True),
    Column("user_id", BigInteger, index=True),
    Column("game_id", BigInteger),
)

tournaments = Table(
    "tournaments",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("server_id", BigInteger, nullable=False, index=True),
    Column("channel_id", BigInteger, nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("pace", Text, nullable=False),
    Column("state", Text, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("changes", Integer, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("check_in_began", Double),
    Column("ended_at", Double),
    Column("timer_at", Double, index=True),
    # The outbox of its card, as in `games`.
    Column("boards", Text),
    Column("deliver_at", Double, index=True),
    Column("leased_to", Text),
    Column("leased_until", Double),
    Column("shown_at", Double),
    Index(
        "one_open_tournament_per_channel",
        "channel_id",
        unique=True,
        sqlite_where=_OPEN,
        postgresql_where=_OPEN,
    ),
)

# Like `players`, the only link from a tournament to a person.
entrants = Table(
    "entrants",
    metadata,
    Column("tournament_id", ForeignKey("tournaments.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("user_id", BigInteger, nullable=False, index=True),
)

# Who created a tournament, and so may run it with no right to run those of others.
organisers = Table(
    "organisers",
    metadata,
    Column("tournament_id", ForeignKey("tournaments.id", ondelete="CASCADE"), primary_key=True),
    Column("user_id", BigInteger, nullable=False, index=True),
)

# The places of forgotten entrants while entry is open, so that nobody gets a second one.
former_entrants = Table(
    "former_entrants",
    metadata,
    Column("tournament_id", ForeignKey("tournaments.id", ondelete="CASCADE"), primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    Column("number", Integer, nullable=False),
)

# The table of each pairing. The primary key keeps a pairing from getting two.
tournament_games = Table(
    "tournament_games",
    metadata,
    Column("tournament_id", ForeignKey("tournaments.id", ondelete="CASCADE"), primary_key=True),
    Column("round", Integer, primary_key=True),
    Column("board", Integer, primary_key=True),
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), nullable=False, unique=True),
)

# Each person's puzzle rating and streak, and in `attempts` what came of each puzzle.
solvers = Table(
    "solvers",
    metadata,
    Column("user_id", BigInteger, primary_key=True, autoincrement=False),
    *(Column(name, Integer, nullable=False) for name in ("rating", "streak", "last_day")),
    # The ordinal of the day on which they last changed their time zone, and when it was to end.
    Column("held_day", Integer, nullable=False, server_default="1"),
    Column("held_until", Double, nullable=False, server_default="0"),
)

attempts = Table(
    "attempts",
    metadata,
    Column("user_id", BigInteger, primary_key=True),
    Column("puzzle", Integer, primary_key=True),
    # For a daily puzzle, the ordinal of its date. For any other, 0.
    Column("day", Integer, primary_key=True),
    *(Column(name, Boolean, nullable=False) for name in ("slipped", "shown", "solved")),
    # The time of the first try, and the rating after it. Version 1.1 kept neither.
    Column("at", Double),
    Column("rating", Integer),
)

# The same rating for the puzzles that were tried in one server, which its members may see.
puzzle_ratings = Table(
    "puzzle_ratings",
    metadata,
    Column("server_id", BigInteger, primary_key=True),
    Column("user_id", BigInteger, primary_key=True, index=True),
    *_counts("points", "win", "loss"),
    Column("played_at", Double, nullable=False),
)

# Which browser may follow a table, and for whom. The secret itself is never stored.
grants = Table(
    "grants",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("redeemed", Boolean, nullable=False),
    Column("user_id", BigInteger, nullable=False, index=True),
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("locale", Text, nullable=False),
    Column("expires_at", Double, nullable=False, index=True),
)

# What has happened to people unseen. A notice is deleted a day later, once it has been delivered.
notices = Table(
    "notices",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("at", Double, nullable=False),
    Column("kind", Text, nullable=False),
    *(Column(name, BigInteger) for name in ("server_id", "channel_id", "game_id", "tournament_id")),
    Column("round", Integer),
    # Its outbox, as in `games`.
    Column("revision", Integer, nullable=False),
    Column("boards", Text),
    Column("deliver_at", Double),
    Column("shown_at", Double),
    Column("leased_to", Text),
    Column("leased_until", Double),
    Index("due_notices", "deliver_at", "at"),
)

# Like `players`, the only link from a notice to a person.
readers = Table(
    "readers",
    metadata,
    Column("notice_id", ForeignKey("notices.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("user_id", BigInteger, nullable=False, index=True),
    Column("place", Integer),
)
