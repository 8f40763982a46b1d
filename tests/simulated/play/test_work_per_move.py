"""What a move costs, counted and not timed, and what is left out under overload."""

import asyncio
from collections import Counter
from contextlib import contextmanager
from cProfile import Profile

from sqlalchemy import event

from bot.art import png
from bot.art.picture import Picture
from bot.delivery.limiter import Priority
from bot.screens import status
from engine.session.clock import HOUR
from engine.tables.view import view_of
from tests import en
from tests.simulated.play.scenes import GOOD, picture, tap_moves, type_moves
from tests.simulated.world import labels

COUNTED = {
    view_of.__code__: "views",
    status.in_play.__code__: "screens",
    png.encode.__code__: "pictures",
    Picture.stamp.__code__: "sprites",
}


@contextmanager
def counting(world):
    """Counts the calls in `COUNTED`, and the SQL statements by their first word."""
    work, database = Counter(), world.bot.database

    def note(_connection, _cursor, statement, *_):
        work[statement.split()[0]] += 1

    for engine in database.reader, database.writer:
        event.listen(engine.sync_engine, "before_cursor_execute", note)
    with Profile() as profile:
        yield work
    calls = (one for one in profile.getstats() if one.code in COUNTED)
    work.update({COUNTED[one.code]: one.callcount for one in calls})


async def pick_under_overload(world, square):
    """Ann picks a ghost while too many commands are under way, which then end."""
    limiter, before = world.bot.syncs.transport.limiter, world.ann.board
    with limiter.queued(limiter.taps, limiter.taps.limit.slots, Priority.CALL):
        tap = asyncio.create_task(world.ann.tap_ghost(before, square))
        while not (limiter.is_overloaded or tap.done()):  # noqa: ASYNC110
            await asyncio.sleep(0)
        assert world.ann.board.content == before.content
    await tap
    await world.env.settle()


async def test_a_move_by_two_taps_does_no_more_than_it_has_to(world):
    await world.start_geister(good=GOOD)
    await world.wait(HOUR)  # By then the boards that the set-up opened no longer follow.
    await tap_moves(world, ["b2b3", "b5b4"])
    with counting(world) as work:
        await world.ann.move_by_taps("d2d3")
    assert [work[one] for one in ("SELECT", "UPDATE", "INSERT")] == [2, 2, 1]
    assert [work[one] for one in ("views", "screens", "pictures")] == [5, 4, 4]
    assert work["sprites"] <= 4 * 22


async def test_each_boards_screen_is_made_once_however_often_delivery_plans(world):
    await world.start_geister(good=GOOD)
    await type_moves(world, ["b2b3", "b5b4"])
    with counting(world) as work:
        await world.ann.move_by_taps("d2d3")
    assert work["screens"] == work["pictures"] == 6


async def test_under_overload_a_pick_waits_for_the_moves_and_keeps_the_picture(world):
    ann = world.ann
    await world.start_geister(good=GOOD)
    plain = await picture(ann.board)
    with counting(world) as work:
        await pick_under_overload(world, "b2")
    assert (work["pictures"], await picture(ann.board)) == (0, plain)
    assert en.UP in labels(ann.board)


async def test_under_overload_a_pick_still_replaces_the_picture_of_an_earlier_one(world):
    ann = world.ann
    await world.start_geister(good=GOOD)
    await ann.tap_ghost(ann.board, "c2")
    wanted = await picture(ann.board)
    await ann.tap_ghost(ann.board, "b2")
    await pick_under_overload(world, "c2")
    assert await picture(ann.board) == wanted


async def test_a_pick_gets_a_new_picture_if_discord_no_longer_has_the_one_to_keep(world):
    await world.start_geister(good=GOOD)
    plain = await picture(world.ann.board)
    world.env.inject_error("POST", "/interactions/*", status=400, code=50035, times=1)
    await pick_under_overload(world, "b2")
    assert await picture(world.ann.board) != plain


async def test_an_answered_tap_lets_go_of_its_message(world):
    await world.start_geister(good=GOOD)
    taps = []
    world.bot.wait_for("interaction", check=taps.append).close()
    await world.ann.move_by_taps("b2b3")
    assert [tap.message for tap in taps] == [None, None]
