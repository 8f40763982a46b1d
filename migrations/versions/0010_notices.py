"""Store notices, and what accepting a challenge from a DM has to know of its channel."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.create_table(
        "notices",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("server_id", sa.BigInteger),
        sa.Column("channel_id", sa.BigInteger),
        sa.Column("game_id", sa.BigInteger),
        sa.Column("tournament_id", sa.BigInteger),
        sa.Column("round", sa.Integer),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("boards", sa.Text),
        sa.Column("deliver_at", sa.Double),
        sa.Column("shown_at", sa.Double),
        sa.Column("leased_to", sa.Text),
        sa.Column("leased_until", sa.Double),
    )
    op.create_index("due_notices", "notices", ["deliver_at", "at"])
    op.create_table(
        "readers",
        sa.Column(
            "notice_id",
            sa.BigInteger,
            sa.ForeignKey("notices.id", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("user_id", sa.BigInteger, nullable=False, index=True),
        sa.Column("place", sa.Integer),
    )
    op.add_column("challenges", sa.Column("parent_id", sa.BigInteger))
    op.add_column(
        "challenges", sa.Column("threads", sa.Boolean, nullable=False, server_default=sa.false())
    )
