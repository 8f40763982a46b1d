"""How Discord offers the board, and to whom."""

import pytest

from engine.refusal import Reason
from tests import en
from tests.catalogue import says
from tests.simulated.club.backstage import open_thread
from tests.simulated.play.scenes import GOOD
from tests.simulated.world import buttons
from tests.web.browser import secret_in
from tests.web.served import pages

pytestmark = pytest.mark.asyncio(loop_scope="session")

WARNING = "do not share it"


async def test_each_way_in_answers_privately_with_the_view_of_whoever_asked(world):
    await world.start_geister(good=GOOD)

    for player, good in zip((world.ann, world.bob, world.cem), (*GOOD, ""), strict=True):
        replies = [
            await player.slash("web"),
            await player.tap(world.board(), en.OPEN_BOARD),
            await player.tap_behind_more(world.board(), en.OPEN_BOARD),
        ]
        if good:
            replies.append(await player.tap_behind_more(player.board, en.OPEN_BOARD))
            replies.append(await player.slash_in_dm("web"))
        for reply in replies:
            assert reply.flags.ephemeral
            assert ("Play in" if good else "Watch in") in reply.content
            assert ("plays as you" in reply.content) == bool(good)
            page = await world.browser.open(reply)
            assert page.good_squares() == set(good.split())
            assert sum(bool(one["kind"]) for one in page.board["ghosts"]) == (8 if good else 0)
    assert not any("http" in message.content for message in world.public())


async def test_a_link_from_the_lobby_leads_into_the_game_and_follows_a_seat_taken_later(world):
    ann, bob = world.ann, world.bob
    assert says(await ann.slash("web"), Reason.NO_GAME)
    await ann.slash("join")
    onlookers_link = await bob.slash("web")
    page = await world.browser.open(onlookers_link)
    assert (page.board, page.buttons) == (None, {})

    await bob.slash("join")
    await ann.slash("start")

    await page.until(lambda state: state["board"])
    assert len(page.good_squares()) == 4
    assert WARNING in onlookers_link.content


async def test_games_in_a_dm_in_a_thread_and_with_closed_dms_have_links(world):
    ann, bob, cem = world.ann, world.bob, world.cem
    await cem.slash_in_dm("computer", level="easy")
    in_dm = await world.browser.open(await cem.slash_in_dm("web"))
    (from_the_channel,) = await pages(world, cem)
    assert in_dm.state["table"] == from_the_channel.state["table"]
    assert en.READY in in_dm.buttons

    bob.close_dms()
    thread = await open_thread(world, world.channel)
    await world.start_geister(channel=thread, good=GOOD)
    page = await world.browser.open(await bob.tap(world.board(thread), en.OPEN_BOARD))
    blue, spectator = await pages(world, ann, world.player("emi"), channel=thread)
    await blue.drag("b2b3")
    await page.drag("e5e4")

    assert (await spectator.reaches(2))["table"] == page.state["table"]
    assert spectator.good_squares() == set()


async def test_a_forged_button_gives_no_link_to_a_table_elsewhere(world):
    ann, cem = world.ann, world.cem
    attic = world.guild.create_text_channel("attic")
    await world.start_geister(channel=attic)
    (real,) = (one for one in buttons(world.board(attic)) if one.label == en.OPEN_BOARD)
    await ann.slash("join")
    lobby = world.board()
    stored_lobby = world.env.backend.get_message(world.channel.id, lobby.id)
    stored_lobby.components[0]["components"][0]["custom_id"] = real.custom_id

    assert "http" not in (await cem.tap(lobby, custom_id=real.custom_id)).content
    assert not any(str(cem.id) in row for row in world.stored())
    assert secret_in(await ann.tap(lobby, custom_id=real.custom_id))


async def test_a_get_spends_nothing_and_shows_nothing(world):
    await world.start_geister()
    reply = await world.ann.slash("web")
    secret, http = secret_in(reply), world.browser.http

    async with http.get("/") as plain, http.get(f"/?{secret}") as preview:
        assert await plain.read() == await preview.read()
    async with http.get("/key", data=secret, headers={"Origin": world.browser.url}) as response:
        assert response.status == 405

    assert en.READY in (await world.browser.open(reply)).buttons
