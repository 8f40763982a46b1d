import asyncio

import pytest

from bot.screens.refusals import Obstacle
from tests.catalogue import says
from tests.loopback.real_bot.scene import LONG

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_member_gets_one_gif_at_a_time_and_holds_up_nobody_elses(scene):
    await scene.start()
    await scene.resign(scene.bob)
    alices, bobs = [await scene.say(user, "replay") for user in (scene.alice, scene.bob)]
    first = scene.discord.tap(scene.alice, alices, "GIF")
    hold = scene.faults.hold("POST", f"/interactions/{first.id}/*")
    await hold.arrived(LONG)

    more = await asyncio.gather(*(scene.press(scene.alice, alices, "GIF") for _ in range(5)))

    assert all(says(answer, Obstacle.GIF_UNDER_WAY) for answer in more)
    assert (await scene.press(scene.bob, bobs, "GIF")).attachments
    hold.release()
    assert (await first.answered(LONG)).attachments
    await scene.say(scene.alice, "stats")
    assert (await scene.press(scene.alice, alices, "GIF")).attachments
