"""Store names, notes at a table, changes of rating, and results against the computer."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("people", sa.Column("confirm", sa.Text, nullable=False, server_default="never"))
    op.add_column("people", sa.Column("setup", sa.Text))
    op.add_column("people", sa.Column("name", sa.Text))
    op.add_column("players", sa.Column("rating_before", sa.Integer))
    op.add_column("players", sa.Column("rating_after", sa.Integer))
    op.add_column("players", sa.Column("notes", sa.Text))
    op.create_table(
        "nicknames",
        sa.Column("user_id", sa.BigInteger, _belongs_to("people.id"), primary_key=True),
        sa.Column("server_id", sa.BigInteger, primary_key=True, index=True),
        sa.Column("nickname", sa.Text, nullable=False),
    )
    op.create_table(
        "aborts",
        sa.Column("game_id", sa.BigInteger, _belongs_to("games.id"), primary_key=True),
        sa.Column("user_id", sa.BigInteger, nullable=False, index=True),
        sa.Column("name", sa.Text, nullable=False),
    )
    _count_results_against_the_computer()


def _count_results_against_the_computer() -> None:
    results = "win", "draw", "loss"
    op.create_table(
        "computer_results",
        sa.Column("server_id", sa.BigInteger, primary_key=True),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True, index=True),
        sa.Column("computer", sa.Text, primary_key=True),
        *(sa.Column(name, sa.Integer, nullable=False, server_default="0") for name in results),
    )
    counts = ", ".join(f"count(*) FILTER (WHERE result = '{one}')" for one in results)
    for level in ("easy", "normal", "hard"):
        count = sa.text(
            f"INSERT INTO computer_results SELECT coalesce(server_id, 0), game, user_id, '{level}',"
            f" {counts} FROM games JOIN players ON game_id = games.id"
            " WHERE NOT rated AND game = 'geister' AND result IS NOT NULL AND session LIKE :seated"
            " GROUP BY games.server_id, game, user_id"
        )
        op.execute(count.bindparams(seated=f'%"computer":"{level}"%'))


def _belongs_to(column: str) -> sa.ForeignKey:
    return sa.ForeignKey(column, ondelete="CASCADE")
