"""What a socket may not send, and how many there may be."""

import asyncio
import json
from contextlib import closing, suppress

import pytest
from aiohttp import WSCloseCode
from sqlalchemy import event
from yarl import URL

from bot.web import admission, connection
from bot.web.messages import LONGEST_MESSAGE, Wish
from tests.simulated.club.steps import resign
from tests.simulated.play.scenes import GOOD
from tests.web.browser import LOOPBACK, act, eventually, wish
from tests.web.served import pages

pytestmark = pytest.mark.asyncio(loop_scope="session")

PING = {"type": "ping"}


async def assert_closed_for(page, reason):
    refusal = await page.ended()
    assert refusal["reason"] == reason
    assert refusal["text"]
    assert page.close_code == WSCloseCode.POLICY_VIOLATION


async def test_only_the_player_on_turn_moves_and_only_in_their_own_game(world):
    attic = world.guild.create_text_channel("attic")
    await world.start_geister(good=GOOD)
    await world.start_geister(channel=attic, good=GOOD)
    blue, orange, spectator = await pages(world, world.ann, world.bob, world.cem)
    (upstairs,) = await pages(world, world.ann, channel=attic)
    move, before = blue.choice("b2b3")["request"], world.stored()

    assert await blue.ask(move, table=upstairs.state["table"]) == "other_game"
    assert await blue.ask(move, step=1) == "stale"
    assert await orange.ask(move) == "not_your_turn"
    for actions in (["e5e4"], ["b2b4"], ["b2b3", "e5e4"], ["b2b3", "b3b4"], [""], ["\0"], ["{x}"]):
        assert await blue.ask(act(0, *actions)) != "done"
    for request in (move, blue.ghost("e5")["marking"], *map(wish, Wish)):
        assert await spectator.ask(request) in ("not_a_player", "stale")

    assert world.stored() == before


async def test_requests_before_the_start_and_after_the_end_are_refused_in_words(world):
    await world.start_geister(channel=(attic := world.guild.create_text_channel("attic")))
    await world.ann.slash("join")
    (in_lobby,) = await pages(world, world.ann)
    (ended,) = await pages(world, world.ann, channel=attic)
    await resign(world.bob, attic)
    wishes = "resign", "offer_draw", "accept_draw", "claim", "decline_rematch"
    mark = {"type": "mark", "piece": "S", "guess": "bad"}

    for page, also in ((in_lobby, "rematch"), (ended, "leave")):
        for request in (act(0, "ready"), mark, *map(wish, (*wishes, also))):
            answer = await page.answer(await page.post(request))
            assert answer["type"] == "refused", request
            assert not set("{`*<") & set(answer["text"]), answer


async def test_an_unreadable_message_closes_the_socket(world):
    await world.start_geister(good=GOOD)
    browser = world.browser
    (page,) = await pages(world, world.ann)
    hello = {"type": "hello", "key": page.key}
    move = page.choice("b2b3")["request"] | {"id": "1", "table": page.state["table"]}
    changes = [{"step": -1}, {"step": 2**70}, {"actions": []}, {"actions": ["b2b3"] * 9}]
    changes += [{"id": None}, {"id": "\ud800"}, {"id": "x" * 65}, {"type": "other"}]
    texts = ["", "{", "null", "[" * 1000, json.dumps(hello)]

    for text in (*texts, *(json.dumps(move | change) for change in changes)):
        page = await browser.resume(page.key)
        await page.socket.send_str(text)
        await assert_closed_for(page, "malformed")

    page = await browser.resume(page.key)
    await page.socket.send_bytes(json.dumps(move).encode())
    assert (await page.receive()).get("reason") == "malformed"

    page = await browser.resume(page.key)
    await page.socket.send_str(json.dumps(move) + " " * LONGEST_MESSAGE)
    assert await page.ended() is None
    assert page.close_code == WSCloseCode.MESSAGE_TOO_BIG
    assert (await browser.resume(page.key)).state["step"] == 0


async def test_a_socket_must_begin_with_hello_and_soon(world, monkeypatch):
    rude = await world.browser.connect()
    await rude.socket.send_json(PING)
    await assert_closed_for(rude, "malformed")

    monkeypatch.setattr(connection, "SECONDS_TO_SIGN_IN", 0.05)
    await assert_closed_for(await world.browser.connect(), "malformed")


async def test_a_connection_that_has_not_signed_in_is_bounded_in_time_and_bytes(world, monkeypatch):
    async def answer_to(request):
        reader, writer = await asyncio.open_connection(LOOPBACK, URL(world.browser.url).port)
        writer.write(request)
        with closing(writer), suppress(ConnectionError):
            return await asyncio.wait_for(reader.read(), 10)
        return b""

    request = b"GET /words HTTP/1.1\r\nHost: x\r\n"
    assert (await answer_to((request + b"\r\n") * 2)).count(b"200 OK") == 1
    assert await answer_to(request + b"Cookie: %s\r\n" % (b"x" * 8000) * 3) == b""

    await world.start_geister(good=GOOD)
    monkeypatch.setattr(admission, "ANONYMOUS_SECONDS", 1)
    (page,) = await pages(world, world.ann)
    assert await answer_to(request) == b""
    await page.drag("b2b3")


async def test_guessed_keys_share_their_queries_and_keep_no_player_out(world):
    await world.ann.slash("join")
    key = await world.browser.key(await world.ann.slash("web"))
    sockets, queries = [await world.browser.connect() for _ in range(50)], []

    @event.listens_for(world.bot.database.reader.sync_engine, "before_cursor_execute")
    def count(_connection, _cursor, statement, *_):
        queries.append("grants.redeemed" in statement)

    for number, page in enumerate(sockets):
        await page.socket.send_json({"type": "hello", "key": key if number == 25 else str(number)})
    answers = [await page.receive() for page in sockets]
    event.remove(world.bot.database.reader.sync_engine, "before_cursor_execute", count)

    assert answers.pop(25)["type"] == "pong"
    assert {answer["reason"] for answer in answers} == {"signed_out"}
    assert 1 <= sum(queries) < 10


async def test_a_flood_is_cut_off_but_quick_play_is_not(world, monkeypatch):
    monkeypatch.setattr(connection, "MESSAGES_PER_SECOND", 0.001)
    monkeypatch.setattr(connection, "MESSAGE_BURST", 4)
    await world.start_geister(good=GOOD)
    blue, orange = await pages(world, world.ann, world.bob)
    for moves in (("b2b3", "e5e4"), ("b3b2", "e4e5")) * 3:
        await blue.drag(moves[0])
        await orange.drag(moves[1])

    for _ in range(4):
        await blue.socket.send_json(PING)

    await assert_closed_for(blue, "too_fast")
    await orange.refresh()


async def test_a_member_s_pages_share_one_rate(world, monkeypatch):
    monkeypatch.setattr(connection, "MESSAGES_PER_SECOND", 0.001)
    monkeypatch.setattr(connection, "MESSAGE_BURST", 6)
    await world.start_geister(good=GOOD)
    one, other = await pages(world, world.ann, world.ann)
    for _ in range(3):
        await one.refresh()

    for _ in range(3):
        await other.socket.send_json(PING)

    await assert_closed_for(other, "too_fast")


async def test_sockets_are_limited_for_a_member_and_in_all(world, monkeypatch):
    monkeypatch.setattr(world.bot.web.admission, "most_signed_in", connection.MOST_PAGES + 2)
    browser = world.browser
    await world.ann.slash("join")
    anns, bobs = [await browser.key(await one.slash("web")) for one in (world.ann, world.bob)]
    opened = [await browser.resume(anns) for _ in range(connection.MOST_PAGES)]

    await assert_closed_for(await browser.connect(anns), "too_many_pages")

    async def admitted(key):
        page = await browser.connect(key)
        return (await page.receive())["type"] == "pong" and page

    opened += [await eventually(lambda: admitted(bobs)) for _ in range(2)]
    refusal = await (await browser.connect(bobs)).ended()
    assert (refusal["reason"], refusal["final"]) == ("server_full", False)

    await opened[0].socket.close()
    await eventually(lambda: admitted(anns))
