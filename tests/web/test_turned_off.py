"""A bot without WEB_URL."""

import psutil

from tests import en
from tests.simulated.world import labels, simulated


def listening():
    return {one.laddr for one in psutil.Process().net_connections() if one.status == "LISTEN"}


async def test_without_an_address_there_is_no_port_and_no_button(database_url):
    before = listening()
    async with simulated(database_url) as world:
        ann = world.ann
        assert "WEB_URL" in (await ann.slash("web")).content
        await world.start_geister()

        assert listening() <= before
        for message in (world.board(), ann.board, await ann.tap(ann.board, en.MORE)):
            assert en.OPEN_BOARD not in labels(message)
        assert "WEB_URL" in (await ann.slash("web")).content
