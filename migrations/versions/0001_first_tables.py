"""Create the first tables."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    _create_games()
    _create_club()
    op.create_table(
        "application", sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False)
    )
    op.create_table(
        "shards",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("awake_since", sa.Double, nullable=False),
        sa.Column("seen_at", sa.Double, nullable=False),
    )


def _create_games() -> None:
    op.create_table(
        "games",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("server_id", sa.BigInteger, index=True),
        sa.Column("channel_id", sa.BigInteger, nullable=False, index=True),
        sa.Column("parent_id", sa.BigInteger, index=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("session", sa.Text, nullable=False),
        sa.Column("started", sa.Boolean, nullable=False),
        sa.Column("ended_at", sa.Double),
        sa.Column("rated", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("timer_at", sa.Double, index=True),
        sa.Column("boards", sa.Text),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("deliver_at", sa.Double, index=True),
    )
    still_open = sa.text("ended_at IS NULL")
    op.create_index(
        "one_open_game_per_channel",
        "games",
        ["channel_id"],
        unique=True,
        sqlite_where=still_open,
        postgresql_where=still_open,
    )
    op.create_table(
        "players",
        _game_id(),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("user_id", sa.BigInteger, nullable=False, index=True),
        sa.Column("result", sa.Text),
    )
    op.create_table(
        "log",
        _game_id(),
        sa.Column("version", sa.Integer, primary_key=True),
        sa.Column("request_id", sa.BigInteger, unique=True),
        sa.Column("entry", sa.Text, nullable=False),
    )


def _game_id() -> sa.Column[int]:
    game = sa.ForeignKey("games.id", ondelete="CASCADE")
    return sa.Column("game_id", sa.BigInteger, game, primary_key=True)


def _create_club() -> None:
    op.create_table(
        "people",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("locale", sa.Text, nullable=False),
        sa.Column("language", sa.Text),
        sa.Column("alerts", sa.Boolean, nullable=False, server_default=sa.true()),
        sa.Column("text_board", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("dm_channel_id", sa.BigInteger),
    )
    op.create_table(
        "servers",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("locale", sa.Text, nullable=False),
        sa.Column("language", sa.Text),
        sa.Column("house_rules", sa.Text),
        sa.Column("removed_at", sa.Double, index=True),
    )
    op.create_table(
        "ratings",
        sa.Column("server_id", sa.BigInteger, primary_key=True),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True, index=True),
        sa.Column("mu", sa.Double, nullable=False),
        sa.Column("sigma", sa.Double, nullable=False),
    )
