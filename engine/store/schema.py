"""The SQL schema. Times are Unix seconds, and every JSON text carries a format version."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    false,
    text,
    true,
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
NOT_STARTED = text("NOT started")
"""SQLite uses a partial index only for a query that repeats its condition word for word."""

# A row for each table of the engine.
games = Table(
    "games",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("game", Text, nullable=False),
    Column("venue", Text, nullable=False, server_default="channel"),
    Column("server_id", BigInteger, index=True),
    Column("channel_id", BigInteger, nullable=False),
    Column("parent_id", BigInteger, index=True),
    Column("version", Integer, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("session", Text, nullable=False),
    # Copied from the session, for queries.
    Column("started", Boolean, nullable=False),
    Column("ended_at", Double),
    Column("live", Boolean, nullable=False, server_default=false()),
    Column("timer_at", Double),
    Column("rated", Boolean, nullable=False, server_default=false()),
    # The outbox. `boards` is its record of messages.
    Column("boards", Text),
    Column("deliver_at", Double),
    Column("leased_to", Text),
    Column("leased_until", Double),
    Index("due_timers", "live", "timer_at", "id"),
    Index("due_deliveries", "live", "deliver_at", "id"),
    Index("games_of_channel", "channel_id", "id"),
    # Picks a player's open games out of all theirs, without reading the row of each. SQLite
    # prefers it to the primary key only if it is unique too.
    Index("open_games", "id", unique=True, sqlite_where=_OPEN, postgresql_where=_OPEN),
    Index("open_games_of_server", "server_id", sqlite_where=_OPEN, postgresql_where=_OPEN),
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
    Column("notes", Text),
    Index("games_of_player", "user_id", "game_id"),
)

# Who ended a game by their vote alone. That may be a moderator, who has no row in `players`.
aborts = Table(
    "aborts",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("user_id", BigInteger, nullable=False, index=True),
    Column("name", Text, nullable=False),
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
    # `locale` is what their client last reported; `language` is their own choice, if any.
    Column("locale", Text, nullable=False),
    Column("language", Text),
    Column("alerts", Boolean, nullable=False, server_default=true()),
    Column("text_board", Boolean, nullable=False, server_default=false()),
    Column("dm_channel_id", BigInteger),
    Column("confirm", Text, nullable=False, server_default="never"),
    Column("setup", Text),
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
    "application",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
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
    Index("leaderboard", "server_id", "game", "points"),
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
    # 0 for the games in a player's DM.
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
