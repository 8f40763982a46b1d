"""A stored game that cannot be read, and a database that fails at the worst moment."""

import sqlite3

import pytest
from sqlalchemy import event

from bot.screens.refusals import Obstacle
from engine.refusal import Reason
from tests import en
from tests.catalogue import says
from tests.simulated.club.steps import admin, resign, seat, start
from tests.simulated.night.club import ban
from tests.simulated.play.scenes import GOOD, task
from tests.simulated.world import labels

DAMAGE = [
    'session = \'{"format":2,"ga\'',
    "session = '[]'",
    "session = session || cast(x'ff' AS text)",
    "session = json_set(session, '$.players', json('[]'))",
    "session = replace(session, 'geister', 'chess')",
    "session = replace(session, '\"good\"', '\"ugly\"')",
]


def sessions(world):
    with sqlite3.connect(world.bot.database.file) as db:
        return db.execute(
            "SELECT CAST(session AS BLOB), ended_at IS NULL FROM games ORDER BY id"
        ).fetchall()


@pytest.mark.parametrize("damage", DAMAGE)
async def test_an_unreadable_game_is_explained_and_a_join_closes_and_keeps_it(world, damage):
    await world.start_geister(good=GOOD)
    world.sql(f"UPDATE games SET {damage}")
    ((damaged, _),) = sessions(world)

    for answer in (await world.ann.slash("board"), await world.ann.tap_ghost(world.ann.dm, "b2")):
        assert says(answer, Reason.UNREADABLE)
    await world.wait(2 * 24 * 3600)
    assert sessions(world) == [(damaged, True)]
    assert says(await world.cem.slash("join"), en.SEATED)

    assert sessions(world)[0] == (damaged, False)


@pytest.mark.parametrize("way_out", ["abort", "abort in the DM", "forget", "channel"])
async def test_an_unreadable_game_is_closed_by_every_other_way_out(world, way_out, caplog):
    await world.start_geister(good=GOOD)
    world.sql("UPDATE games SET session = 'good b2'")

    if way_out == "abort":
        assert en.ABORTED_BY_ALL in (await world.ann.slash("abort")).content
    elif way_out == "abort in the DM":
        assert en.ABORTED_BY_ALL in (await world.ann.slash_in_dm("abort")).content
    elif way_out == "forget":
        answer = await world.ann.tap(await world.ann.slash("forget"), en.YES_FORGET_ME)
        assert en.FORGOTTEN in answer.content
        assert not any(str(world.ann.id) in row for row in world.stored())
    else:
        world.env.backend.delete_channel(world.channel.id)
        await world.env.settle()

    assert sessions(world) == [(b"good b2", False)]
    assert "Closed table" in caplog.text
    assert "good b2" not in caplog.text


async def test_an_unreadable_game_spoils_no_other_of_its_players(world):
    ann, attic = world.ann, world.guild.create_text_channel("attic")
    await world.start_geister(good=GOOD)
    world.sql("UPDATE games SET session = ''")
    await world.start_geister(channel=attic, good=GOOD)

    await ann.slash("settings", text_board=True)
    await ann.slash_in_dm("move", move="b2b3")

    assert "b2\xa0→\xa0b3" in world.board(attic).content


async def test_a_game_that_was_closed_as_unreadable_stays_closed_once_it_is_mended(world):
    await world.start_geister(good=GOOD)
    world.sql("UPDATE games SET session = 'x' || session")
    await world.ann.slash("abort")
    world.sql("UPDATE games SET session = substr(session, 2)")

    assert says(await world.ann.tap_ghost(world.ann.board, "b2"), Reason.GAME_OVER)
    assert en.REPLAY in (await world.ann.slash("replay")).content


async def test_an_unreadable_log_message_record_or_house_rule_stops_nothing_else(world):
    await start([world.ann, world.bob], "geisterwaeldchen")
    await resign(world.bob)
    world.sql("UPDATE log SET entry = '{'; UPDATE servers SET house_rules = '{'")
    assert says(await world.ann.slash("replay"), Reason.UNREADABLE)

    await world.start_geister(good=GOOD)
    world.sql("UPDATE games SET boards = '{'")
    await world.ann.slash("move", move="b2b3")

    assert "b2\xa0→\xa0b3" in world.board().content
    assert en.TAP_A_GHOST in task(world.bob.dm)


async def test_what_was_saved_is_never_called_not_saved(world):
    await seat([world.ann, world.bob])
    database, failed = world.bot.database, []
    commits = database.commits

    @event.listens_for(database.reader.sync_engine, "before_cursor_execute")
    def fail_after_the_commit(*_):
        if database.commits > commits and not failed:
            failed.append(True)
            raise sqlite3.OperationalError("disk I/O error")

    assert not says(await world.ann.slash("start"), Obstacle.NOT_SAVED)
    assert failed
    assert en.READY in labels(world.ann.board)


@pytest.mark.parametrize(
    ("arrives", "told"), [(True, en.YOU_OFFER_A_DRAW), (False, Reason.UNCONFIRMED)]
)
async def test_a_commit_whose_answer_is_lost_is_looked_up(world, arrives, told):
    await world.start_geister(good=GOOD)

    @event.listens_for(world.bot.database.writer.sync_engine, "commit", once=True)
    def lose_the_answer(connection):
        driver = connection.connection.dbapi_connection
        driver.commit() if arrives else driver.rollback()
        raise sqlite3.OperationalError("disk I/O error")

    assert says(await world.ann.slash("draw"), told)
    assert says(world.bob.dm, en.OFFERS_A_DRAW) is arrives


def fail_reads_after_the_next_commit(world):
    def fail(*_):
        raise sqlite3.OperationalError("disk I/O error")

    @event.listens_for(world.bot.database.writer.sync_engine, "commit", once=True)
    def begin_to_fail(_connection):
        event.listen(world.bot.database.reader.sync_engine, "before_cursor_execute", fail)


async def test_a_new_table_is_confirmed_though_it_cannot_be_read_back(world):
    await world.start_geister(good=GOOD)
    offer = await world.cem.slash("join")
    fail_reads_after_the_next_commit(world)

    assert "Your table is in" in (await world.cem.tap(offer, en.NEW_TABLE)).content


async def test_a_new_season_is_confirmed_though_it_cannot_be_read_back(world):
    dora = admin(world)
    question = await dora.slash("moderate season")
    fail_reads_after_the_next_commit(world)

    assert says(await dora.tap(question, labels(question)[0]), "The new season has begun.")


async def test_an_erasure_that_is_cut_off_says_so_and_can_be_finished(world):
    await world.start_geister(good=GOOD)
    world.sql("CREATE TRIGGER failing BEFORE DELETE ON people BEGIN SELECT json('no'); END")

    async def forget():
        return (await world.ann.tap(await world.ann.slash("forget"), en.YES_FORGET_ME)).content

    assert says(await forget(), Obstacle.NOT_YET_FORGOTTEN)
    world.sql("DROP TRIGGER failing")
    assert en.FORGOTTEN in await forget()


async def test_a_ban_that_is_cut_off_says_so_and_can_be_finished(world):
    await world.start_geister(good=GOOD)
    dora = admin(world)
    world.sql("CREATE TRIGGER failing BEFORE UPDATE ON games BEGIN SELECT json('no'); END")

    assert says(await ban(dora, world.ann), Reason.BAN_UNFINISHED)
    assert says(await ban(dora, world.ann), Reason.BAN_UNFINISHED)
    world.sql("DROP TRIGGER failing")
    assert says(await ban(dora, world.ann), Reason.ALREADY_BANNED)
    assert en.WINS(winner="Bob") in world.board().content
