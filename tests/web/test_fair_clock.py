"""A page shows a turn as a board in Discord does, and dropping its socket gains no time."""

from engine.session.clock import MINUTE
from tests.simulated.night.test_unseen_turns import start_with_a_minute
from tests.web.served import pages


async def assert_over_in_a_minute(world):
    await world.env.advance_time(MINUTE - 5)
    assert world.query("SELECT ended_at IS NULL FROM games") == [True]
    await world.env.advance_time(7)
    assert world.query("SELECT ended_at IS NULL FROM games") == [False]


async def test_an_open_page_starts_the_clock_although_no_message_can_be_written(world):
    await start_with_a_minute(world)
    (page,) = await pages(world, world.ann)
    with world.failing_to_write():
        await world.bob.slash("move", move="b5b4")
        await page.until(lambda state: state["awaitsMe"])
        await page.socket.close()

        await assert_over_in_a_minute(world)


async def test_a_dropped_socket_stops_no_clock(world):
    await start_with_a_minute(world)
    (page,) = await pages(world, world.ann)
    await page.socket.close()

    await world.bob.slash("move", move="b5b4")

    await assert_over_in_a_minute(world)


async def test_the_pages_of_others_start_no_clock(world):
    await start_with_a_minute(world)
    others = await pages(world, world.bob, world.cem)
    with world.failing_to_write():
        await world.bob.slash("move", move="b5b4")
        for page in others:
            await page.until(lambda state: len(state["board"]["moves"]) == 2)
        await world.wait(2 * MINUTE)

    await assert_over_in_a_minute(world)
