"""What outlasts a table: people, servers and records, and the erasure of them."""

from typing import NamedTuple

from engine.club.erasure import Erasure
from engine.club.people import People
from engine.club.records import Records
from engine.club.servers import Servers
from engine.tables import Tables


class Club(NamedTuple):
    people: People
    servers: Servers
    records: Records
    erasure: Erasure

    @classmethod
    def around(cls, tables: Tables) -> "Club":
        transactions = tables.transactions
        servers = Servers(transactions)
        records = Records(transactions.database)
        return cls(People(transactions), servers, records, Erasure(transactions, servers))
