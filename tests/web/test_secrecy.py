"""Games that differ only in one player's secrets send everyone else the same bytes."""

from itertools import cycle

from tests import en
from tests.simulated.secrecy.evening import ANN, ANN_OTHERWISE, BOB, BOB_OTHERWISE, MOVES
from tests.web.browser import act
from tests.web.served import pages, served, text_boards

BLUE, ORANGE, SPECTATOR = range(3)


async def watch(file, set_ups=(ANN, BOB), fidgets=None, moves=MOVES):
    """Each page's frames. Only the table's id, which is drawn by chance, is taken out.

    The seat that `fidgets` also shuffles, and marks ghosts all through the game.
    """
    async with served(f"sqlite:///{file}") as world, world.still_clock():
        await text_boards(world)
        await world.start_geister(options=[(world.ann, "option disclose", {})])
        everyone = await pages(world, world.ann, world.bob, world.cem)
        players = everyone[:2]
        for seat, page in enumerate(players):
            if seat == fidgets:
                await page.press(en.SHUFFLE)
                await page.press(en.SHUFFLE)
            await page.lay_out(set_ups[seat])
            await page.press(en.READY)

        for step, (seat, move) in enumerate(zip(cycle((BLUE, ORANGE)), moves), 1):
            if seat == fidgets:
                page = players[seat]
                await page.do(
                    next(one for one in page.board["ghosts"] if "marking" in one)["marking"]
                )
            # Refusals must not tell either.
            await players[seat].ask(act(step - 1, move[:2] + "out"))
            await players[seat].drag(move)
            for page in everyone:
                await page.reaches(step)

        everyone += [await world.browser.resume(page.key) for page in everyone]
        for page in everyone:
            await page.refresh()
        table = everyone[0].state["table"]
        frames = [[frame.replace(table, "") for frame in page.frames] for page in everyone]
        return [frames[seat] + frames[seat + 3] for seat in range(3)]


async def test_nobody_else_is_sent_a_byte_that_depends_on_a_secret(tmp_path):
    usual = await watch(tmp_path / "usual.db")
    blue_differs = await watch(tmp_path / "blue.db", (ANN_OTHERWISE, BOB), fidgets=BLUE)
    orange_differs = await watch(tmp_path / "orange.db", (ANN, BOB_OTHERWISE), fidgets=ORANGE)

    assert en.ESCAPED in usual[SPECTATOR][-2]
    for seat, other in ((BLUE, blue_differs), (ORANGE, orange_differs)):
        assert usual[seat] != other[seat]
        assert usual[1 - seat] == other[1 - seat]
        assert usual[SPECTATOR] == other[SPECTATOR]
