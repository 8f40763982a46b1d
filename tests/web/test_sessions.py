"""A link works once, and the key for it ends when it should."""

import asyncio

from bot.admin.export import export_member
from bot.admin.forget import forget_member
from bot.settings import Settings
from engine.tables import feed, grants
from engine.tables.grants import KEY_LIFE, SECRET_LIFE
from tests import en
from tests.simulated.club.steps import admin, elsewhere, start, stored, tables_naming
from tests.simulated.night.club import ban, forget
from tests.simulated.play.scenes import GOOD
from tests.web.browser import secret_in
from tests.web.served import pages, served


async def assert_bad_link(browser, secret):
    status, refusal = await browser.trade(secret)
    assert (status, refusal["reason"], refusal["final"]) == (403, "bad_link", True)
    assert "/web" in refusal["text"]


async def assert_signed_out(browser, *open_pages):
    """And their keys open no new socket."""
    for page in open_pages:
        refusal = await page.ended()
        assert (refusal["reason"], refusal["final"]) == ("signed_out", True)
        await assert_bad_key(browser, page.key)


async def assert_bad_key(browser, key):
    page = await browser.connect(key)
    assert (await page.ended())["reason"] == "signed_out"
    assert len(page.frames) == 1


async def test_a_link_is_traded_once_and_is_no_key(any_database_url):
    async with served(any_database_url) as world:
        browser = world.browser
        await world.ann.slash("join")
        secret = secret_in(await world.ann.slash("web"))
        await assert_bad_key(browser, secret)

        answers = await asyncio.gather(*(browser.trade(secret) for _ in range(8)))

        assert sorted(status for status, _ in answers) == [200] + [403] * 7
        (key,) = (answer["key"] for _, answer in answers if "key" in answer)
        for wrong in (secret, key, secret.swapcase(), "", b"\xff\0"):
            await assert_bad_link(browser, wrong)
        for wrong in (secret, key.swapcase(), "", "\0"):
            await assert_bad_key(browser, wrong)
        await browser.resume(key)


async def test_a_link_gives_its_key_again_to_the_same_browser_alone(any_database_url):
    async with served(any_database_url) as world:
        browser = world.browser
        await world.ann.slash("join")
        secret = secret_in(await world.ann.slash("web"))

        first, *others = await asyncio.gather(*(browser.trade(f"{secret} own") for _ in range(4)))

        assert others == [first] * 3
        for wrong in (secret, f"{secret} ", f"{secret} other", " own"):
            await assert_bad_link(browser, wrong)
        await world.wait(SECRET_LIFE + 1)
        assert await browser.trade(f"{secret} own") == first
        await browser.resume(first[1]["key"])
        world.env.backend.advance_clock(KEY_LIFE - SECRET_LIFE)
        await assert_bad_link(browser, f"{secret} own")


async def test_links_and_keys_expire_and_are_pruned(world, database_url, monkeypatch):
    monkeypatch.setattr(feed, "CHECK_SECONDS", 0.05)
    ann, browser = world.ann, world.browser
    await world.start_geister(good=GOOD)
    timely, late = await ann.slash("web"), await ann.slash("web")

    await world.wait(SECRET_LIFE - 1)
    page = await browser.open(timely)
    world.env.backend.advance_clock(2)
    await assert_bad_link(browser, secret_in(late))
    await world.wait(KEY_LIFE - 10)
    assert len((await stored(database_url))["grants"]) == 1
    await page.refresh()

    world.env.backend.advance_clock(10)
    await assert_signed_out(browser, page)
    await world.wait(60)
    assert (await stored(database_url))["grants"] == []


async def test_an_expired_key_makes_no_move_before_the_next_check(world, monkeypatch):
    monkeypatch.setattr(feed, "CHECK_SECONDS", 3600)
    await world.start_geister(good=GOOD)
    (page,) = await pages(world, world.ann)

    world.env.backend.advance_clock(KEY_LIFE)
    await page.post(page.choice("b2b3")["request"])

    assert (await page.receive()).get("reason") == "signed_out"


async def test_a_member_keeps_only_so_many_links(world, monkeypatch):
    monkeypatch.setattr(grants, "MOST_GRANTS", 3)
    await world.ann.slash("join")
    (page,) = await pages(world, world.ann)
    replies = []
    for _ in range(3):
        replies.append(await world.ann.slash("web"))
        await world.wait(1)

    await assert_bad_link(world.browser, secret_in(replies[0]))
    await world.browser.open(replies[1])
    await world.browser.resume(page.key)


async def test_being_forgotten_ends_a_players_and_a_spectators_keys(world, database_url):
    ann, bob, cem = world.ann, world.bob, world.cem
    await world.start_geister(good=GOOD)
    anns, bobs, cems = await pages(world, ann, bob, cem)
    unused = secret_in(await ann.slash("web"))

    for player in (cem, ann):
        await forget(player)

    await assert_signed_out(world.browser, anns, cems)
    await assert_bad_link(world.browser, unused)
    await bobs.until(lambda state: state["over"])
    assert "Ann" not in str(bobs.state)
    assert await tables_naming(database_url, ann.id, cem.id) == set()


async def test_the_command_line_ends_keys_too(world, database_url, monkeypatch):
    monkeypatch.setattr(feed, "CHECK_SECONDS", 0.05)
    await world.start_geister(good=GOOD)
    anns, bobs, cems = await pages(world, world.ann, world.bob, world.cem)
    settings = Settings(database_url=database_url)

    for player in (world.cem, world.ann):
        await forget_member(settings, player.id, world.env.now().timestamp, print)

    await assert_signed_out(world.browser, anns, cems)
    await bobs.until(lambda state: state["over"])


async def test_a_ban_ends_the_keys_of_that_server_alone(world):
    ann, cem, dora = world.ann, world.cem, admin(world)
    await world.start_geister()
    channel, *visitors = elsewhere(world, ann, world.bob)
    await start(visitors, channel=channel)
    here = await pages(world, ann, cem)
    (there,) = await pages(world, visitors[0], channel=channel)
    await world.start_geister(world.bob, dora, attic := world.guild.create_text_channel("attic"))

    for player in (ann, cem):
        await ban(dora, player)

    await assert_signed_out(world.browser, *here)
    assert "http" not in (await cem.slash("web", attic)).content
    await (await world.browser.resume(there.key)).press(en.READY)


async def test_a_deleted_table_ends_its_pages(world, monkeypatch):
    monkeypatch.setattr(feed, "CHECK_SECONDS", 0.05)
    await world.ann.slash("join")
    (page,) = await pages(world, world.cem)
    await world.ann.slash("leave")
    await page.until(lambda state: state["over"])

    world.sql("PRAGMA foreign_keys = ON; DELETE FROM games")

    await assert_signed_out(world.browser, page)


async def test_neither_the_database_nor_an_export_holds_a_secret(world, database_url, tmp_path):
    await world.start_geister()
    used, unused = await world.ann.slash("web"), await world.ann.slash("web")
    key = await world.browser.key(used)

    export = await export_member(database_url, world.ann.id)
    files = b"".join(file.read_bytes() for file in tmp_path.glob("geisterbot.db*"))

    assert '"grants"' in export
    for secret in (secret_in(used), secret_in(unused), key):
        assert secret not in export
        assert secret.encode() not in files
    rows = (await stored(database_url))["grants"]
    assert len(rows) == 2
    for digest in (row.split("'")[1] for row in rows):
        assert digest.encode() in files
        await assert_bad_link(world.browser, digest)
        await assert_bad_key(world.browser, digest)
