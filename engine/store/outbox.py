"""The outbox that is stored with whatever has messages: a table, a tournament or a notice."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from sqlalchemy import Row, update
from sqlalchemy import Table as SqlTable
from sqlalchemy.ext.asyncio import AsyncConnection


class Lease(NamedTuple):
    """One process's right to write a subject's messages. It runs out, in case that process dies."""

    holder: str
    until: float


@dataclass(frozen=True)
class Outbox:
    """The state of delivering a subject. A change marks it as due in its own transaction."""

    messages: str | None = None
    """The front end's record of what its messages show. The engine does not read it."""
    due_at: float | None = None
    lease: Lease | None = None
    shown_at: float | None = None
    """When those who are waited for were first shown that, as by their turn's board."""

    @classmethod
    def of(cls, row: Row[*tuple[Any, ...]]) -> "Outbox":
        lease = Lease(row.leased_to, row.leased_until) if row.leased_to else None
        return cls(row.boards, row.deliver_at, lease, row.shown_at)

    def columns(self) -> dict[str, object]:
        return {
            "boards": self.messages,
            "deliver_at": self.due_at,
            "shown_at": self.shown_at,
            "leased_to": self.lease and self.lease.holder,
            "leased_until": self.lease and self.lease.until,
        }


async def swap_outbox(
    db: AsyncConnection, subjects: SqlTable, subject_id: int, revision: int, outbox: Outbox
) -> bool:
    """Stores an outbox as `revision`. Gives False if that is not the next revision."""
    before = update(subjects).filter_by(id=subject_id, revision=revision - 1)
    return (await db.execute(before.values(outbox.columns() | {"revision": revision}))).rowcount > 0
