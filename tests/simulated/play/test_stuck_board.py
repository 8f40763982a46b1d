"""A board that the channel has refused for some time."""

from bot.screens.refusals import Obstacle
from tests.catalogue import says


async def test_board_ends_the_back_off_so_that_a_remedy_shows_at_once(world, caplog):
    for player in (world.ann, world.bob):
        await player.slash("join")
    lobby, path = world.board(), f"/channels/{world.channel.id}/messages"
    world.env.inject_error("POST", path, status=403, code=50001, times=4)
    await world.ann.slash("start")
    await world.wait(20)
    assert "next try in 32 s" in caplog.text
    assert world.board().id == lobby.id
    assert says(await world.ann.slash("board"), Obstacle.NO_ACCESS)
    await world.wait(2)
    assert world.board().id != lobby.id
