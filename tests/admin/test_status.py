import time

from sqlalchemy import insert

from engine.database.schema import servers
from tests.admin.stored import execute, game, person


def test_status_counts_what_is_open_and_what_is_overdue(geisterbot, any_database_url):
    now = time.time()
    execute(
        any_database_url,
        *(insert(servers).values(id=one, locale="de") for one in (1, 2)),
        insert(servers).values(id=3, locale="de", removed_at=now),
        *map(person, range(1, 6)),
        game(1, timer_at=now - 7200, live=True),
        game(2, timer_at=now - 60, deliver_at=now + 3600),
        game(3, timer_at=now + 3600, started=False),
        game(4, ended_at=now, deliver_at=now - 3600),
    )

    outcome = geisterbot("status", DATABASE_URL=any_database_url)

    _, *counts, timers, deliveries = outcome.out.splitlines()
    assert counts == [
        "Servers: 2 (and 1 that removed the bot)",
        "Players: 5",
        "Open games: 3 (2 running, 1 in the lobby)",
    ]
    assert timers.startswith("Overdue timers: 2 (the oldest by 2:0")
    assert deliveries.startswith("Overdue deliveries: 1 (the oldest by 1:0")


def test_status_of_a_new_database(geisterbot):
    geisterbot("migrate")
    assert geisterbot("status").out.endswith("Overdue timers: 0\nOverdue deliveries: 0\n")
