"""Store when a turn or a check-in was first shown."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    for table in ("games", "tournaments"):
        op.add_column(table, sa.Column("shown_at", sa.Double))
        # What has been delivered counts as shown in time. The rest is noted when it is delivered.
        op.execute(f"UPDATE {table} SET shown_at = 0 WHERE ended_at IS NULL AND deliver_at IS NULL")
