"""What a move costs, counted and not timed, and what is left out under overload."""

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


@contextmanager
def at_the_limit(world):
    """As many taps are awaiting their answer as may, so that the next one is an overload."""
    limiter = world.bot.syncs.transport.limiter
    with limiter.queued(limiter.taps, limiter.taps.limit.slots, Priority.PLAY):
        yield


async def test_a_move_by_two_taps_does_no_more_than_it_has_to(world):
    await world.start_geister(good=GOOD)
    await world.wait(HOUR)  # By then the boards that the set-up opened no longer follow.
    await tap_moves(world, ["b2b3", "b5b4"])
    with counting(world) as work:
        await world.ann.move_by_taps("d2d3")
    assert [work[one] for one in ("SELECT", "UPDATE", "INSERT")] == [2, 2, 1]
    assert [work[one] for one in ("views", "screens", "pictures")] == [5, 4, 4]
    assert work["sprites"] <= 4 * 38


async def test_each_boards_screen_is_made_once_however_often_delivery_plans(world):
    await world.start_geister(good=GOOD)
    await type_moves(world, ["b2b3", "b5b4"])
    with counting(world) as work:
        await world.ann.move_by_taps("d2d3")
    assert work["screens"] == work["pictures"] == 6


async def test_under_overload_a_pick_changes_the_buttons_and_keeps_the_picture(world):
    ann = world.ann
    await world.start_geister(good=GOOD)
    plain = await picture(ann.board)
    with at_the_limit(world), counting(world) as work:
        await ann.tap_ghost(ann.board, "b2")
    assert (work["pictures"], await picture(ann.board)) == (0, plain)
    assert en.UP in labels(ann.board)


async def test_under_overload_a_pick_still_replaces_the_picture_of_an_earlier_one(world):
    ann = world.ann
    await world.start_geister(good=GOOD)
    await ann.tap_ghost(ann.board, "c2")
    wanted = await picture(ann.board)
    await ann.tap_ghost(ann.board, "b2")
    with at_the_limit(world):
        await ann.tap_ghost(ann.board, "c2")
    assert await picture(ann.board) == wanted
