"""Store people's puzzles, and when each server's daily one is due."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("servers", sa.Column("puzzle_at", sa.Double))
    op.create_index("ix_servers_puzzle_at", "servers", ["puzzle_at"])
    op.create_table(
        "solvers",
        sa.Column("user_id", sa.BigInteger, primary_key=True, autoincrement=False),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("rating", "streak", "last_day")),
    )
    op.create_table(
        "attempts",
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("puzzle", sa.Integer, primary_key=True),
        sa.Column("day", sa.Integer, primary_key=True),
        *(sa.Column(name, sa.Boolean, nullable=False) for name in ("slipped", "shown", "solved")),
    )
