"""/option clock."""

from engine.refusal import Reason
from engine.session.clock import HOUR, MINUTE
from tests import en
from tests.catalogue import says
from tests.simulated.club.steps import GOOD
from tests.simulated.play.scenes import first_line


async def start_with_a_minute(world):
    clock = world.ann, "option clock", {"minutes": 1, "increment": 2}
    await world.start_geister(options=[clock], good=GOOD)


async def assert_runs_out_in(world, seconds, player):
    await world.env.advance_time(seconds - 1)
    assert "runs out" in player.board.content
    await world.env.advance_time(2)
    assert player.board.content.startswith(f"## {en.YOU_LOST}\n{en.YOUR_TIME_RAN_OUT}")


async def test_running_out_loses_at_once_and_to_the_second(hosted_world):
    world = hosted_world
    ann, bob = world.ann, world.bob
    await start_with_a_minute(world)
    await world.env.advance_time(19.5)
    await ann.slash("move", move="b2b3")
    await world.env.advance_time(4.5)
    await bob.slash("move", move="e5e4")
    assert "🔷 0:42, runs out" in ann.board.content
    assert "🔶 0:57" in ann.board.content

    await assert_runs_out_in(world, 42.5, ann)
    assert first_line(world.board()) == f"## {en.WINS(winner='Bob')}"


async def test_an_outage_is_credited(world):
    await start_with_a_minute(world)
    await world.env.advance_time(30)

    await world.restart(down_for=HOUR)

    await assert_runs_out_in(world, 30, world.ann)


async def test_a_move_after_the_time_has_run_out_does_not_count(world):
    await start_with_a_minute(world)
    await world.env.advance_time(58)
    world.env.backend.advance_clock(4)  # The move arrives before the alarm has rung.

    await world.ann.slash("move", move="b2b3")

    assert first_line(world.board()) == f"## {en.WINS(winner='Bob')}"
    assert en.REPLAY_AT(index=0, last=0) in (await world.ann.slash("replay")).content


async def test_the_clock_waits_for_the_set_up_and_is_only_for_geister(world):
    ann, attic = world.ann, world.guild.create_text_channel("attic")
    await ann.slash("join", attic, game="geisterwaeldchen")
    assert says(await ann.slash("option clock", attic, minutes=5), Reason.NOT_OF_THIS_GAME)

    await world.start_geister(options=[(ann, "option clock", {"minutes": 1})], good=GOOD[:1])
    await world.wait(3 * MINUTE)
    await world.bob.slash("setup", good=GOOD[1])

    assert "🔷 1:00, runs out" in ann.board.content
