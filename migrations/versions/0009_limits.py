"""Keep what enforces a limit apart from a person's records, so that it outlasts `/forget`."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "meetings",
        sa.Column("day", sa.Integer, primary_key=True),
        sa.Column("server_id", sa.BigInteger, primary_key=True),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("rival_id", sa.BigInteger, primary_key=True),
        sa.Column("rated", sa.Integer, nullable=False),
    )
    op.execute(
        "INSERT INTO meetings (day, server_id, game, user_id, rival_id, rated) "
        "SELECT day, server_id, game, user_id, rival_id, on_that_day FROM rivalries "
        "WHERE user_id < rival_id AND on_that_day > 0 AND day = (SELECT max(day) FROM rivalries)"
    )
    with op.batch_alter_table("rivalries") as batch:
        batch.drop_column("day")
        batch.drop_column("on_that_day")

    op.create_table(
        "former_entrants",
        sa.Column(
            "tournament_id",
            sa.BigInteger,
            sa.ForeignKey("tournaments.id", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("number", sa.Integer, nullable=False),
    )
