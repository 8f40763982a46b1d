"""Store venues, leases and uptime, and keep running totals of results.

Only SQL touches the games, so a large database needs no more memory than a small one.
"""

import json
import logging
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

log = logging.getLogger("engine.database.migrating")

_RESULTS = ("win", "draw", "loss")
_LONGEST_WARNING = 3 * 60 * 60


def upgrade() -> None:
    steps = {
        "venues and leases": _extend_games,
        "indexes of games": _index_games,
        "indexes of players": _index_players,
        "uptime": _create_uptime,
        "totals of rated games": _count_ratings,
        "head-to-head totals": _count_rivalries,
        "totals of unrated games": _count_unrated,
    }
    for number, (name, step) in enumerate(steps.items(), 1):
        log.info("Schema %s, step %d of %d: %s", revision, number, len(steps), name)
        step()


def _extend_games() -> None:
    op.add_column("games", sa.Column("venue", sa.Text, nullable=False, server_default="channel"))
    op.add_column("games", sa.Column("live", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("games", sa.Column("leased_to", sa.Text))
    op.add_column("games", sa.Column("leased_until", sa.Double))
    op.execute("UPDATE games SET venue = 'dm' WHERE server_id IS NULL")
    # Reminders are timers now. One that fires too early only sets itself anew.
    open_games = sa.text(
        "UPDATE games SET live = session LIKE :live, timer_at = timer_at - :warning"
        " WHERE ended_at IS NULL"
    )
    op.execute(open_games.bindparams(live='%"pace":"live"%', warning=_LONGEST_WARNING))


def _index_games() -> None:
    for column in ("timer_at", "deliver_at", "channel_id"):
        op.drop_index(f"ix_games_{column}", "games")
    op.create_index("due_timers", "games", ["live", "timer_at", "id"])
    op.create_index("due_deliveries", "games", ["live", "deliver_at", "id"])
    op.create_index("games_of_channel", "games", ["channel_id", "id"])
    is_open = sa.text("ended_at IS NULL")
    op.create_index(
        "open_games_of_server",
        "games",
        ["server_id"],
        sqlite_where=is_open,
        postgresql_where=is_open,
    )
    op.create_index(
        "open_games", "games", ["id"], unique=True, sqlite_where=is_open, postgresql_where=is_open
    )
    lobby = sa.text("NOT started")
    op.create_index("lobbies", "games", ["ended_at"], sqlite_where=lobby, postgresql_where=lobby)


def _index_players() -> None:
    op.drop_index("ix_players_user_id", "players")
    op.create_index("games_of_player", "players", ["user_id", "game_id"])


def _create_uptime() -> None:
    """Earlier outages are not known, so the bot counts as up until its last sign of life."""
    uptime = op.create_table(
        "uptime",
        sa.Column("shard", sa.Integer, primary_key=True),
        sa.Column("since", sa.Double, primary_key=True),
        sa.Column("until", sa.Double, nullable=False),
    )
    db = op.get_bind()
    seen = {row.id: row.seen_at for row in db.execute(sa.text("SELECT id, seen_at FROM shards"))}
    newest = "SELECT entry FROM log WHERE request_id IS NOT NULL ORDER BY request_id DESC LIMIT 1"
    if not seen and (at := _time_of(db.scalar(sa.text(newest)))):
        seen[0] = at
    op.bulk_insert(uptime, [{"shard": one, "since": 0, "until": at} for one, at in seen.items()])
    op.drop_table("shards")


def _time_of(entry: str | None) -> float | None:
    try:
        return float(json.loads(entry or "")["at"])
    except (ValueError, LookupError, TypeError):
        return None


def _count_ratings() -> None:
    for column in _counts("points", *_RESULTS):
        op.add_column("ratings", column)
    op.execute(
        "UPDATE ratings SET points = round(1000 + 40 * (mu - 3 * sigma)),"
        " win = totals.win, draw = totals.draw, loss = totals.loss"
        f" FROM ({_totals('rated')}) AS totals"
        " WHERE (ratings.server_id, ratings.game, ratings.user_id)"
        " = (totals.server_id, totals.game, totals.user_id)"
    )
    op.create_index("leaderboard", "ratings", ["server_id", "game", "points"])


def _count_rivalries() -> None:
    rival = sa.Column("rival_id", sa.BigInteger, primary_key=True, index=True)
    op.create_table("rivalries", *_key(), rival, *_counts(*_RESULTS, "level"))
    op.execute(
        "INSERT INTO rivalries SELECT server_id, game, own.user_id, rival.user_id,"
        " count(*) FILTER (WHERE own.result = 'win' AND rival.result <> 'win'),"
        " count(*) FILTER (WHERE own.result = 'draw'),"
        " count(*) FILTER (WHERE own.result = 'loss' AND rival.result <> 'loss'),"
        " count(*) FILTER (WHERE own.result = rival.result AND own.result <> 'draw')"
        " FROM games JOIN players AS own ON own.game_id = games.id"
        " JOIN players AS rival ON rival.game_id = games.id AND rival.user_id <> own.user_id"
        " WHERE rated GROUP BY server_id, game, own.user_id, rival.user_id"
    )


def _count_unrated() -> None:
    op.create_table("unrated", *_key(), *_counts(*_RESULTS))
    op.execute(f"INSERT INTO unrated {_totals('NOT rated')}")


def _totals(which: str) -> str:
    counts = ", ".join(f"count(*) FILTER (WHERE result = '{one}') AS {one}" for one in _RESULTS)
    return (
        f"SELECT coalesce(server_id, 0) AS server_id, game, user_id, {counts}"
        f" FROM games JOIN players ON game_id = games.id WHERE {which} AND result IS NOT NULL"
        " GROUP BY games.server_id, game, user_id"
    )


def _key() -> list[sa.Column[Any]]:
    return [
        sa.Column("server_id", sa.BigInteger, primary_key=True),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True, index=True),
    ]


def _counts(*names: str) -> list[sa.Column[int]]:
    return [sa.Column(name, sa.Integer, nullable=False, server_default="0") for name in names]
