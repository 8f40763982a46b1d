"""Store who created a tournament."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    tournament = sa.ForeignKey("tournaments.id", ondelete="CASCADE")
    op.create_table(
        "organisers",
        sa.Column("tournament_id", sa.BigInteger, tournament, primary_key=True),
        sa.Column("user_id", sa.BigInteger, nullable=False, index=True),
    )
