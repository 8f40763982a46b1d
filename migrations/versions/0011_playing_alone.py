"""Keep what a member's ratings over time, their own days and a server's solvers need."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column("solvers", sa.Column("held_day", sa.Integer, nullable=False, server_default="1"))
    op.add_column("solvers", sa.Column("held_until", sa.Double, nullable=False, server_default="0"))
    op.add_column("attempts", sa.Column("at", sa.Double))
    op.add_column("attempts", sa.Column("rating", sa.Integer))
    op.create_table(
        "puzzle_ratings",
        sa.Column("server_id", sa.BigInteger, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True, index=True),
        *(
            sa.Column(name, sa.Integer, nullable=False, server_default="0")
            for name in ("points", "win", "loss")
        ),
        sa.Column("played_at", sa.Double, nullable=False),
    )
    _list_games_against_the_computer()


def _list_games_against_the_computer() -> None:
    game = sa.ForeignKey("games.id", ondelete="CASCADE")
    op.create_table(
        "computer_games",
        sa.Column("game_id", sa.BigInteger, game, primary_key=True, autoincrement=False),
        sa.Column("user_id", sa.BigInteger, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("computer", sa.Text, nullable=False),
        sa.Column("result", sa.Text, nullable=False),
        sa.Index("computer_games_of_player", "user_id", "at", "game_id", "computer", "result"),
    )
    for level in ("easy", "normal", "hard"):
        listing = sa.text(
            f"INSERT INTO computer_games SELECT game_id, user_id, ended_at, '{level}', result"
            " FROM games JOIN players ON game_id = games.id"
            " WHERE NOT rated AND game = 'geister' AND result IS NOT NULL"
            " AND session LIKE :seated AND session NOT LIKE :casual"
        )
        op.execute(listing.bindparams(seated=f'%"computer":"{level}"%', casual='%"rated":false%'))
