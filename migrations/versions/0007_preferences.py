"""Keep a person's preferences as JSON, and index a server's games by age."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

_DEFAULTS = {
    "language": None,
    "alerts": True,
    "text_board": False,
    "confirm": "never",
    "challenges": True,
    "setup": None,
}


def upgrade() -> None:
    op.add_column("people", sa.Column("preferences", sa.Text))
    db = op.get_bind()
    people = sa.Table("people", sa.MetaData(), autoload_with=db)
    differs = sa.or_(*(people.c[name].is_distinct_from(one) for name, one in _DEFAULTS.items()))
    for row in db.execute(sa.select(people).where(differs)).mappings().all():
        chosen = {name: row[name] for name, usual in _DEFAULTS.items() if row[name] != usual}
        stored = json.dumps({"format": 1, **chosen})
        db.execute(sa.update(people).filter_by(id=row["id"]).values(preferences=stored))
    with op.batch_alter_table("people") as batch:
        for name in _DEFAULTS:
            batch.drop_column(name)

    op.drop_index("ix_games_server_id")
    op.create_index("games_of_server", "games", ["server_id", "id"])
    # Without the id, the planner would prefer the new index for a server's open games too.
    op.drop_index("open_games_of_server")
    is_open = sa.text("ended_at IS NULL")
    op.create_index(
        "open_games_of_server",
        "games",
        ["server_id", "id"],
        sqlite_where=is_open,
        postgresql_where=is_open,
    )
