"""What a page is told is plain text, in its reader's language."""

import re

import pytest

from tests import en
from tests.simulated.club.backstage import locales
from tests.simulated.play.scenes import GOOD
from tests.web.browser import act
from tests.web.served import pages

pytestmark = pytest.mark.asyncio(loop_scope="session")

HOSTILE = '<img src=x>**{who}`_"\\@everyone'


async def test_each_reader_has_their_own_language_and_keeps_it(world):
    ann, bob, cem = world.ann, world.bob, world.cem
    locales(world).update({ann.id: "de", cem.id: "ja"})
    ann.rename("Anni")
    await world.start_geister(good=GOOD)
    anns, bobs, cems = found = await pages(world, ann, bob, cem)
    assert [page.words["language"] for page in found] == ["de", "en", "ja"]
    assert len({page.ghost("e5")["name"] for page in found}) == 3
    assert len({page.words["words"]["board"] for page in found}) == 3

    await anns.drag("b2b3")
    await bobs.press(en.RESIGN)
    await anns.until(lambda state: state["over"])
    await anns.do(anns.state["buttons"][0]["request"])
    await bobs.press(en.REMATCH)
    await anns.until(lambda state: not state["over"])
    assert anns.words["language"] == "de"
    assert [one["name"] for one in anns.state["players"]] == ["Bob", "Anni"]

    await bob.slash("settings", language="ja")
    await bobs.until(lambda _: bobs.words["language"] == "ja")
    refusals = [await page.answer(await page.post(act(9, "b2b3"))) for page in (anns, bobs, cems)]
    assert [one["text"].isascii() for one in refusals[1:]] == [False, False]
    assert refusals[0]["text"] != refusals[1]["text"]


async def test_a_sentence_about_two_players_is_in_the_plural(world):
    await world.cem.slash("settings", language="de")
    await world.start_geister()
    (page,) = await pages(world, world.cem)
    assert page.state["headline"] == "Ann und Bob stellen noch auf"

    await world.ann.slash("setup", good=GOOD[0])

    await page.shows("Bob stellt noch auf")


async def test_before_signing_in_the_browsers_language_counts(world):
    browser = world.browser
    for accepted, language in (("fr, de-AT;q=0.8", "de"), ("ja", "ja"), (";,*,\xe9", "en")):
        async with browser.http.get("/words", headers={"Accept-Language": accepted}) as response:
            assert (await response.json())["language"] == language

    _, refusal = await browser.trade("forged", **{"Accept-Language": "ja"})
    assert not refusal["text"].isascii()


async def test_a_name_arrives_as_it_is_and_nothing_else_has_markup(world):
    ann, bob = world.ann, world.bob
    ann.rename(HOSTILE)
    await world.start_geister(good=GOOD)
    blue, orange, spectator = found = await pages(world, ann, bob, world.cem)
    assert orange.state["players"][0]["name"] == HOSTILE
    assert orange.state["headline"] == en.WAITING_FOR_PLAIN(who=HOSTILE)

    await blue.drag("b2b3")
    await blue.press(en.OFFER_DRAW)
    await ann.slash("abort")
    await orange.until(lambda state: len(state["notices"]) == 2)
    assert all(HOSTILE in told for told in (orange.state["news"], *orange.state["notices"]))
    await orange.press(en.RESIGN)
    await blue.press(en.REMATCH)
    await orange.until(lambda _: en.DECLINE in orange.buttons)
    await spectator.until(lambda state: state["over"])

    as_sent = HOSTILE.replace("\\", "\\\\").replace('"', '\\"')
    for page in found:
        assert re.findall(r"[*`<\\].{0,20}", "".join(page.frames).replace(as_sent, "")) == []
