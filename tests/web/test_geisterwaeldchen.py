"""The wood on a shared tablet, where memory is the game."""

from engine.session.clock import MINUTE
from tests import en
from tests.simulated.club.steps import resign, seat
from tests.simulated.family.steps import choose_colour, lobby_in_the_dm
from tests.simulated.play.scenes import start_wood
from tests.web.browser import act
from tests.web.served import delivered, pages, served, text_boards


async def take_turn(world, page, face, *pieces):
    await page.until(lambda _: page.board["roll"])
    world.die.faces = [face]
    await page.do(page.board["roll"])
    for piece in pieces:
        for choice in page.board["choices"]:  # A choice with only one outcome is not offered.
            if choice["piece"] == piece:
                await page.do(choice["request"])
                break


async def test_a_family_plays_to_the_goal_on_one_page(world):
    ann = world.ann
    await text_boards(world)
    await seat([ann], "geisterwaeldchen")
    await ann.tap(world.board(), en.ADD_GUEST)
    await ann.name_guest("Guest 1", "Mia")
    await ann.slash("start")
    page, spectator = await pages(world, ann, world.cem)
    assert (spectator.board["roll"], spectator.buttons) == (None, {})
    assert await spectator.ask(act(0, "roll")) == "not_a_player"

    await take_turn(world, page, 3, "red")
    await delivered(world)
    assert page.state["headline"].startswith("🔷 Mia")
    assert page.state["headline"] in world.board().content
    for child in ["red"] * 3 + ["blue"] * 4 + ["red"] * 10:
        if not page.state["over"]:
            await take_turn(world, page, 3, child)

    end = await spectator.until(lambda state: state["over"])
    assert [one["won"] for one in end["players"]] == [True, True]


async def test_a_family_plays_the_game_in_its_dm_on_a_page_and_keeps_its_colours(world):
    ann = world.ann
    await text_boards(world)
    await lobby_in_the_dm(ann, "Mia")
    await choose_colour(ann, ann.board, "Purple", "Mia")
    await ann.slash_in_dm("option first", player=ann.user)
    await ann.slash_in_dm("start")
    page = await world.browser.open(await ann.slash_in_dm("web"))
    assert [seat["child"] for seat in page.board["seats"]] == ["red", "purple"]

    await take_turn(world, page, 3, "purple")
    await delivered(world)

    assert page.state["headline"].startswith("🌙 Mia")
    assert "🌙 Mia: roll" in ann.board.content


async def frames_after_catching(folder, order):
    """While the catches are news, and afterwards. Old and new pages of a player and a spectator."""
    async with served(f"sqlite:///{folder / order[0]}.db") as world:
        await text_boards(world)
        await start_wood(world, world.ann, world.bob)
        anns, bobs, spectators = await pages(world, world.ann, world.bob, world.cem)
        assert await bobs.ask(act(0, "roll")) == "not_your_turn"
        await take_turn(world, anns, "ghost", order[0])
        await take_turn(world, bobs, "ghost", order[1])
        await spectators.reaches(bobs.state["step"])
        news = spectators.state["news"]

        await take_turn(world, anns, 1, "red")
        for page in (bobs, spectators):
            await page.reaches(anns.state["step"])
            del page.frames[:-1]
        fresh = [await world.browser.resume(page.key) for page in (bobs, spectators)]
        await take_turn(world, bobs, "ghost")
        assert [one["piece"] for one in bobs.board["choices"]] == ["1", "2"]

        for page in (spectators, *fresh):
            await page.reaches(bobs.state["step"])
        states = [[one for one in page.frames if '"id":' not in one] for page in (bobs, spectators)]
        return news, str([states, [page.frames for page in fresh]]).replace(anns.state["table"], "")


async def test_once_the_news_has_passed_no_byte_tells_who_is_under_a_ghost(tmp_path):
    news, later = await frames_after_catching(tmp_path, ("green", "yellow"))
    other_news, other_later = await frames_after_catching(tmp_path, ("yellow", "green"))

    assert news != other_news
    assert later == other_later


async def test_whoever_has_resigned_is_not_offered_to_claim(world):
    ann, bob, cem = world.ann, world.bob, world.cem
    await start_wood(world, ann, bob, cem)
    await resign(bob)
    await world.wait(6 * MINUTE)

    resigned, playing = await pages(world, bob, cem)

    assert en.CLAIM in playing.buttons
    assert en.CLAIM not in resigned.buttons
