"""Store when a turn or a check-in was first shown."""

import time

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

_LONGEST_RETRY = 5 * 60
"""A delivery that is further off waits only for closed DMs, which stop no clock."""


def upgrade() -> None:
    for table in ("games", "tournaments"):
        op.add_column(table, sa.Column("shown_at", sa.Double))
        # What has been delivered counts as shown in time. The rest is noted when it is delivered.
        delivered = f"deliver_at IS NULL OR deliver_at > {time.time() + _LONGEST_RETRY}"
        op.execute(f"UPDATE {table} SET shown_at = 0 WHERE ended_at IS NULL AND ({delivered})")
