"""After downtime, live games do not wait for the daily games that fell due before them."""

import time

from benchmarks.load.population import GameIds
from benchmarks.load.prefilling import prefilled
from benchmarks.load.stage import staged
from benchmarks.scale.deadlines import daily, live, with_missed_board
from engine.session.clock import DAY, HOUR
from fake_discord import BotProcess

BACKLOG = 50
LONG = 90


async def test_the_boards_of_live_games_go_first():
    now = time.time()
    games = [GameIds(number) for number in range(2 * BACKLOG + 2)]
    *behind, missed, timed = games
    due = [
        *(daily(game, now - 2 * DAY) for game in behind[:BACKLOG]),
        *(with_missed_board(daily(game, now)) for game in behind[BACKLOG:]),
        with_missed_board(live(missed, now)),
        live(timed, now - HOUR),
    ]
    written = []
    async with prefilled(due, len(due)) as database, staged(due, len(due)) as stage:
        stage.world.on_write.append(lambda write: written.append(write.message.channel.id))
        async with BotProcess(stage, database_url=str(database.url)):
            await stage.until(lambda: {missed.channel_id, timed.channel_id} <= set(written), LONG)

    overtaken = [game for game in behind if game.channel_id not in written]
    assert len(overtaken) > 1.5 * BACKLOG
