"""The tables. Times are Unix seconds, and every JSON text carries a format version."""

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

games = Table(
    "games",
    metadata,
    # The id of the request that opened the game, so none is reused, even after a restore.
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("game", Text, nullable=False),
    # NULL for a game in a player's DM.
    Column("server_id", BigInteger, index=True),
    Column("channel_id", BigInteger, nullable=False, index=True),
    # The channel that a thread belongs to.
    Column("parent_id", BigInteger, index=True),
    Column("version", Integer, nullable=False),
    Column("session", Text, nullable=False),
    Column("started", Boolean, nullable=False),
    Column("ended_at", Double),
    Column("rated", Boolean, nullable=False, server_default=false()),
    Column("timer_at", Double, index=True),
    # What the game's messages show. It belongs to whoever delivers them, and has its own revision.
    Column("boards", Text),
    Column("revision", Integer, nullable=False),
    Column("deliver_at", Double, index=True),
    Index(
        "one_open_game_per_channel",
        "channel_id",
        unique=True,
        sqlite_where=text("ended_at IS NULL"),
        postgresql_where=text("ended_at IS NULL"),
    ),
)

# The only link from a game to a person, so that forgetting one rewrites no history.
players = Table(
    "players",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("user_id", BigInteger, nullable=False, index=True),
    Column("result", Text),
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

# Filled only when several processes share the database.
shards = Table(
    "shards",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("awake_since", Double, nullable=False),
    Column("seen_at", Double, nullable=False),
)

# One row, with the Discord application that the games are played through.
application = Table(
    "application",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
)

ratings = Table(
    "ratings",
    metadata,
    Column("server_id", BigInteger, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("user_id", BigInteger, primary_key=True, index=True),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
)
