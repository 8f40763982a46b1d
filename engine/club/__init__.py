"""What outlasts a table: people, servers, records, tournaments and puzzles, and their erasure."""

from typing import NamedTuple

from engine.club.cards import Cards
from engine.club.coaching import Coaching
from engine.club.director import Director
from engine.club.erasure import Erasure
from engine.club.moderation import Moderation
from engine.club.notices import Notices
from engine.club.people import People
from engine.club.profile import Profiles
from engine.club.puzzles import Puzzles
from engine.club.records import Records
from engine.club.recount import Recount
from engine.club.servers import Servers
from engine.club.tournaments import Tournaments
from engine.computer.pool import Pool
from engine.tables.transactions import Transactions


class Club(NamedTuple):
    people: People
    servers: Servers
    records: Records
    profiles: Profiles
    moderation: Moderation
    recount: Recount
    tournaments: Tournaments
    director: Director
    cards: Cards
    notices: Notices
    puzzles: Puzzles
    coaching: Coaching
    erasure: Erasure

    @classmethod
    def around(cls, transactions: Transactions, pool: Pool) -> "Club":
        database, tournaments = transactions.database, Tournaments(transactions)
        servers = Servers(transactions, tournaments)
        return cls(
            people=People(transactions),
            servers=servers,
            records=Records(database, transactions.now),
            profiles=Profiles(transactions),
            moderation=Moderation(transactions, tournaments),
            recount=Recount(database, pool),
            tournaments=tournaments,
            director=Director(transactions, pool),
            cards=Cards(database),
            notices=Notices(database, transactions.now),
            puzzles=Puzzles(transactions),
            coaching=Coaching(database, pool),
            erasure=Erasure(transactions, tournaments, servers.absent),
        )
