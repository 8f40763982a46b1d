"""A host who has been waiting keeps their alert for as long as the lobby is open."""

from dataclasses import replace

import pytest
from sqlalchemy import update

from bot.delivery.sources.alerts import WATCHING
from engine.database.schema import games
from engine.session import log

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_the_soak_accepts_the_alert_in_the_lobby_and_not_after_the_start(scene):
    await scene.lobby(with_bob=False)
    table = await scene.table()
    host = table.session.host
    session = table.session.with_player(replace(host, acted_at=host.acted_at - 2 * WATCHING))
    async with scene.database.write() as db:
        await db.execute(update(games).filter_by(id=table.id).values(session=log.dump(session)))

    await scene.say(scene.bob, "join")
    (alert,) = await scene.until(lambda: scene.alerts)
    assert alert.pinged == {scene.alice.id}
    await scene.converged()

    await scene.say(scene.alice, "start")
    await scene.arrange()
    await scene.say(scene.alice, "move", move="b2b3")
    table = await scene.converged()
    assert not scene.alerts

    scene.channel.messages[alert.id] = alert
    assert scene.stale(table) == [f"game {table.id}: an alert is left over: {[alert.content]}"]
