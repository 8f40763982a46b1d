"""Move players' notes, which hold guests' names, to a table that is small enough to rewrite."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.create_table(
        "notes",
        sa.Column("game_id", sa.BigInteger, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("notes", sa.Text, nullable=False),
        sa.ForeignKeyConstraint(
            ["game_id", "number"], ["players.game_id", "players.number"], ondelete="CASCADE"
        ),
    )
    op.execute(
        "INSERT INTO notes SELECT game_id, number, notes FROM players WHERE notes IS NOT NULL"
    )
    # On SQLite this copies the table, so no page of the old one keeps a name.
    with op.batch_alter_table("players") as players:
        players.drop_column("notes")
