"""Store challenges, clocks, the order of rated games, moderation and tournaments."""

import logging
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

log = logging.getLogger("engine.database.migrating")


def upgrade() -> None:
    steps = {
        "clocks and challenges": _extend_tables,
        "the order of rated games": _order_rated_games,
        "the leaderboard's last 90 days": _date_ratings,
        "moderation": _create_moderation,
        "tournaments": _create_tournaments,
    }
    for number, (name, step) in enumerate(steps.items(), 1):
        log.info("Schema %s, step %d of %d: %s", revision, number, len(steps), name)
        step()


def _extend_tables() -> None:
    for name in ("clocked", "voided"):
        op.add_column("games", _flag(name, sa.false()))
    clocked = sa.text("clocked")
    op.create_index(
        "running_clocks", "games", ["timer_at"], sqlite_where=clocked, postgresql_where=clocked
    )
    op.drop_index("ix_games_parent_id", "games")
    op.create_index("games_of_parent", "games", ["parent_id", "id"])
    op.add_column("people", _flag("challenges", sa.true()))
    op.add_column("servers", sa.Column("role_called_at", sa.Double))
    op.create_table("kicks", _part_of("game", primary_key=True), _user(primary_key=True))
    op.create_table(
        "challenges",
        _part_of("game", primary_key=True),
        sa.Column("from_id", sa.BigInteger, index=True),
        sa.Column("to_id", sa.BigInteger, nullable=False, index=True),
        sa.Column("at", sa.Double, nullable=False),
    )


def _order_rated_games() -> None:
    op.create_table(
        "rated_games",
        *_ladder(),
        sa.Column("position", sa.Integer, primary_key=True),
        _part_of("game", nullable=False, unique=True),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("entered", sa.Text),
    )
    op.execute(
        "INSERT INTO rated_games (server_id, game, position, game_id, at) SELECT server_id, game,"
        " row_number() OVER (PARTITION BY server_id, game ORDER BY ended_at, id), id, ended_at"
        " FROM games WHERE rated"
    )
    op.create_table("ladders", *_ladder(), *_counts("position", "season_start", "pending_void"))
    op.create_index("ladders_to_recount", "ladders", ["pending_void"])
    op.execute(
        "INSERT INTO ladders (server_id, game, position)"
        " SELECT server_id, game, max(position) FROM rated_games GROUP BY server_id, game"
    )
    for column in _counts("day", "on_that_day"):
        op.add_column("rivalries", column)


def _date_ratings() -> None:
    op.add_column("ratings", sa.Column("played_at", sa.Double, nullable=False, server_default="0"))
    op.drop_index("leaderboard", "ratings")
    op.execute(
        "UPDATE ratings SET played_at = latest.at FROM (SELECT server_id, game, user_id,"
        " max(at) AS at FROM rated_games JOIN players ON players.game_id = rated_games.game_id"
        " GROUP BY server_id, game, user_id) AS latest"
        " WHERE (ratings.server_id, ratings.game, ratings.user_id)"
        " = (latest.server_id, latest.game, latest.user_id)"
    )
    op.create_index(
        "leaderboard", "ratings", ["server_id", "game", "points", "played_at", "user_id"]
    )


def _create_moderation() -> None:
    server_id, game = _ladder()
    op.create_table(
        "final_standings",
        server_id,
        sa.Column("season", sa.Integer, primary_key=True),
        game,
        _user(primary_key=True),
        *_counts("place", "points", "win", "draw", "loss"),
    )
    op.create_table(
        "bans", sa.Column("server_id", sa.BigInteger, primary_key=True), _user(primary_key=True)
    )
    op.create_table(
        "moderation",
        sa.Column("request_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("server_id", sa.BigInteger, nullable=False, index=True),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("measure", sa.Text, nullable=False),
        sa.Column("moderator_id", sa.BigInteger, index=True),
        _user(),
        sa.Column("game_id", sa.BigInteger),
    )


def _create_tournaments() -> None:
    op.create_table(
        "tournaments",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("server_id", sa.BigInteger, nullable=False, index=True),
        sa.Column("channel_id", sa.BigInteger, nullable=False, index=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("name", "pace", "state")),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("changes", sa.Integer, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("check_in_began", sa.Double),
        sa.Column("ended_at", sa.Double),
        sa.Column("timer_at", sa.Double, index=True),
        sa.Column("boards", sa.Text),
        sa.Column("deliver_at", sa.Double, index=True),
        sa.Column("leased_to", sa.Text),
        sa.Column("leased_until", sa.Double),
    )
    is_open = sa.text("ended_at IS NULL")
    op.create_index(
        "one_open_tournament_per_channel",
        "tournaments",
        ["channel_id"],
        unique=True,
        sqlite_where=is_open,
        postgresql_where=is_open,
    )
    op.create_table(
        "entrants",
        _part_of("tournament", primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        _user(nullable=False),
    )
    op.create_table(
        "tournament_games",
        _part_of("tournament", primary_key=True),
        sa.Column("round", sa.Integer, primary_key=True),
        sa.Column("board", sa.Integer, primary_key=True),
        _part_of("game", nullable=False, unique=True),
    )


def _part_of(whole: str, **options: Any) -> sa.Column[int]:
    key = sa.ForeignKey(f"{whole}s.id", ondelete="CASCADE")
    return sa.Column(f"{whole}_id", sa.BigInteger, key, **options)


def _user(**options: Any) -> sa.Column[int]:
    return sa.Column("user_id", sa.BigInteger, index=True, **options)


def _ladder() -> list[sa.Column[Any]]:
    return [
        sa.Column("server_id", sa.BigInteger, primary_key=True),
        sa.Column("game", sa.Text, primary_key=True),
    ]


def _flag(name: str, default: sa.ColumnElement[bool]) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean, nullable=False, server_default=default)


def _counts(*names: str) -> list[sa.Column[int]]:
    return [sa.Column(name, sa.Integer, nullable=False, server_default="0") for name in names]
