"""A table's thread has its players and their names, and none is left open and empty."""

import pytest

from benchmarks.soak.tournament_record import is_anchor
from fake_discord import Fault
from tests import en
from tests.loopback.real_bot.scene import LONG, at_rest
from tests.loopback.real_bot.test_threads import (
    tables_under,
    the_only_thread,
    threading,
    turned_away,
)

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def new_table(scene):
    await scene.press(scene.carol, await turned_away(scene), en.NEW_TABLE)
    return await the_only_thread(scene)


async def killed_once_the_thread_is_there(scene, bot):
    """The thread is open, and the bot has not heard of it."""
    offer = await turned_away(scene)
    hold = scene.faults.hold("POST", threading(scene.channel), after=True)
    scene.discord.tap(scene.carol, offer, en.NEW_TABLE).disturbed = True
    await hold.arrived(LONG)
    await bot.kill()
    hold.release()
    return scene.channel.threads[0]


async def test_the_players_are_added_and_the_thread_takes_their_names_at_the_start(scene):
    inside, dora = await new_table(scene), scene.world.add_user("dora")
    thread = inside.channel
    assert (thread.name, thread.members) == ("Geister: carol", {scene.carol.id})

    await inside.say(dora, "join")
    await inside.say(dora, "option first", player=dora)
    await inside.say(dora, "start")
    await inside.converged()
    await inside.resign(dora)
    await inside.converged()

    assert (thread.name, thread.members) == ("Geister: dora – carol", {scene.carol.id, dora.id})
    assert not thread.archived
    calls = [one.kind for one in scene.discord.traffic.calls if str(thread.id) in one.path]
    assert (calls.count("edit_thread"), calls.count("add_thread_member")) == (1, 2)


async def test_whoever_has_turned_alerts_off_is_not_added(scene):
    await scene.say(scene.carol, "settings", alerts=False)
    assert (await new_table(scene)).channel.members == set()


@pytest.mark.parametrize("fault", [None, Fault.error(503), Fault.reset(after=True)])
async def test_the_thread_of_a_lobby_that_is_left_is_archived(scene, fault):
    inside = await new_table(scene)
    if fault:
        scene.faults.script("PATCH", f"/channels/{inside.channel.id}", fault)
    await inside.say(scene.carol, "leave")
    await inside.converged()
    assert (inside.channel.archived, inside.channel.history()) == (True, [])
    assert not any(map(is_anchor, scene.channel.history()))


async def test_a_refusal_to_add_a_player_is_not_tried_again(scene):
    scene.faults.script("PUT", "/channels/*/thread-members/*", Fault.error(403, 50001), times=None)
    inside = await new_table(scene)
    assert at_rest(await inside.table())
    assert inside.channel.members == set()


async def test_a_thread_is_used_though_a_crash_hid_it_and_its_anchor_was_deleted(scene, bot):
    thread = await killed_once_the_thread_is_there(scene, bot)
    scene.world.delete_message(scene.channel.messages[thread.id])
    await bot.start()
    await scene.until(lambda: any(one.last_message for one in scene.channel.threads))
    assert scene.channel.threads == [thread]
    assert [table.venue.id for table in await tables_under(scene)] == [thread.id]


async def test_a_thread_is_archived_though_its_lobby_closed_before_the_bot_heard_of_it(scene):
    offer = await turned_away(scene)
    scene.faults.script("POST", threading(scene.channel), Fault.error(503, after=True), times=None)
    await scene.press(scene.carol, offer, en.NEW_TABLE)
    [thread] = await scene.until(lambda: scene.channel.threads)
    await scene.say(scene.carol, "leave")
    scene.faults.clear()
    await scene.until(lambda: thread.archived and not any(map(is_anchor, scene.channel.history())))
    assert thread.history() == []
