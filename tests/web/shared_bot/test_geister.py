"""A game of Geister in the browser is the one in Discord."""

import pytest

from engine.session.clock import HOUR, MINUTE
from tests import en
from tests.catalogue import says
from tests.simulated.club import steps
from tests.simulated.play.scenes import ESCAPE, GOOD, alt, first_line, good_ghosts, lay_out, task
from tests.simulated.world import labels
from tests.web.browser import act, wish
from tests.web.served import delivered, pages

pytestmark = pytest.mark.asyncio(loop_scope="session")


def kinds_shown(page):
    return sum(bool(ghost["kind"]) for ghost in page.board["ghosts"])


async def test_a_player_switches_between_page_and_dm_at_any_move(world):
    ann, bob = world.ann, world.bob
    await world.start_geister()
    page, spectator = await pages(world, ann, world.cem)
    await page.lay_out(GOOD[0])
    await delivered(world)
    assert good_ghosts(ann.board) == set(GOOD[0].split())
    await page.press(en.READY)
    await bob.slash("setup", good=GOOD[1])

    for step, move in enumerate(ESCAPE, 1):
        if step % 4 == 1:
            await page.drag(move)
        else:
            await (ann if step % 2 else bob).move_by_taps(move)
        await delivered(world)
        for one in (page, spectator):
            await one.reaches(step)
            assert "".join(one.board["moves"][-1][1:3]) == move
        for board in (ann.board, bob.board, world.board()):
            assert f"{page.board['moves'][-1][0]} {move[2:]}" in alt(board).partition("Letters")[2]

    assert first_line(world.board()) == f"## {en.WINS(winner='Ann')}"
    assert [one["won"] for one in spectator.state["players"]] == [True, False]
    assert (kinds_shown(page), kinds_shown(spectator)) == (8, 1)
    assert page.state["players"][0]["rating"]


async def test_a_move_on_the_page_alerts_an_opponent_who_is_away(world):
    await world.start_geister(good=GOOD)
    await world.wait(HOUR)
    (page,) = await pages(world, world.ann)
    old = world.bob.board

    await page.drag("b2b3")
    await delivered(world)

    assert world.bob.board.id != old.id
    assert en.TAP_A_GHOST in task(world.bob.board)


async def test_marks_go_both_ways(world):
    ann = world.ann
    await world.start_geister(good=GOOD)
    await ann.slash("settings", text_board=True)
    (page,) = await pages(world, ann)
    letter = page.ghost("e5")["letter"]

    await page.do(page.ghost("e5")["marking"])
    await delivered(world)
    assert page.ghost("e5")["mark"] == "good"
    assert f"Your marks: {letter} probably good." in ann.board.content

    traced = await ann.choose(await ann.slash("history"), letter)
    await ann.tap(traced, en.MARK_BAD)
    await page.until(lambda _: page.ghost("e5")["mark"] == "bad")
    await page.do(page.ghost("e5")["marking"])
    await delivered(world)
    assert "mark" not in page.ghost("e5")
    assert not says(ann.board, en.YOUR_MARKS)

    own = page.ghost("b2")["letter"]
    for piece, guess in ((own, "good"), (letter, "ugly"), ("", None), (letter * 2, "bad")):
        assert await page.ask({"type": "mark", "piece": piece, "guess": guess}) != "done"


async def test_a_draw_is_offered_and_accepted_and_two_consents_disclose(world):
    ann, bob = world.ann, world.bob
    consents = [(one, "option disclose", {}) for one in (ann, bob)]
    await world.start_geister(options=consents, good=GOOD)
    blue, orange, spectator = await pages(world, ann, bob, world.cem)
    assert await orange.ask(wish("accept_draw")) != "done"

    await blue.press(en.OFFER_DRAW)
    await delivered(world)
    assert "draw" in bob.board.content
    assert en.ACCEPT_DRAW not in blue.buttons
    assert kinds_shown(spectator) == 0
    await orange.press(en.ACCEPT_DRAW)

    for page in (blue, orange, spectator):
        await page.until(lambda state: state["over"])
        assert kinds_shown(page) == 16
        assert not any(one["won"] for one in page.state["players"])


async def test_an_offer_of_a_draw_is_taken_back_on_the_page_or_in_discord(world):
    ann = world.ann
    await world.start_geister(good=GOOD)
    blue, orange = await pages(world, ann, world.bob)

    for take_back in (blue.press, lambda label: ann.tap_behind_more(ann.board, label)):
        await blue.press(en.OFFER_DRAW)
        await orange.until(lambda _: en.ACCEPT_DRAW in orange.buttons)
        assert orange.buttons[en.ACCEPT_DRAW]["question"]
        assert await orange.ask(wish("retract_draw")) == "stale"
        await delivered(world)
        await take_back(en.TAKE_BACK_DRAW)
        assert await orange.ask(wish("accept_draw")) == "stale"


async def test_a_set_up_shows_the_classic_rule_and_the_clock(world):
    ann = world.ann
    terms = [(ann, "option exit", {"rule": "classic"}), (ann, "option clock", {"minutes": 7})]
    await world.start_geister(options=terms)
    (page,) = await pages(world, world.bob)

    rule, clock = page.state["terms"]

    assert rule == en.CLASSIC_EXITS
    assert "7 min" in clock


async def test_leaving_before_the_set_up_has_no_result_and_resigning_loses(world):
    for good, label, won in ((None, en.LEAVE, False), (GOOD, en.RESIGN, True)):
        await world.start_geister(good=good)
        (page,) = await pages(world, world.ann)
        assert page.buttons[label]["question"]

        await page.press(label)
        await delivered(world)

        assert page.state["over"]
        assert [one["won"] for one in page.state["players"]] == [False, won]
        assert (first_line(world.board()) == f"## {en.WINS(winner='Bob')}") == won


async def test_a_late_opponent_can_be_claimed_against(world):
    await world.start_geister(options=[(world.ann, "option pace", {"speed": "live"})], good=GOOD)
    (page,) = await pages(world, world.bob)
    assert en.CLAIM not in page.buttons
    assert await page.ask(wish("claim")) != "done"

    await world.wait(5 * MINUTE + 1)
    await page.press(en.CLAIM)

    assert [one["won"] for one in page.state["players"]] == [False, True]


async def test_clocks_are_charged_and_run_out(world):
    options = [(world.ann, "option clock", {"minutes": 3})]
    async with world.still_clock() as began:
        await world.start_geister(options=options, good=GOOD)
        (page,) = await pages(world, world.ann)
        assert page.state["players"][0]["deadline"] == began + 3 * MINUTE

        await world.wait(20)
        await page.drag("b2b3")
        await delivered(world)
    blue, orange = page.state["players"]
    assert (blue["timeLeft"], orange["timeLeft"]) == (160, 180)
    assert (blue["deadline"], orange["deadline"]) == (None, began + 200)

    await world.wait(3 * MINUTE + 1)
    await page.until(lambda state: state["players"][0]["won"])


async def test_classic_exits_take_a_step_off_and_captures_ask_first_if_so_set(world):
    ann, bob = world.ann, world.bob
    await world.start_geister(options=[(ann, "option exit", {"rule": "classic"})], good=steps.GOOD)
    blue, orange = await pages(world, ann, bob)
    for page, move in zip((blue, orange) * 2, steps.ESCAPE, strict=False):
        await page.drag(move)

    def asking_first():
        return {one["from"] + one["to"] for one in blue.board["choices"] if "question" in one}

    await blue.reaches(4)
    assert asking_first() == set()
    await ann.slash("settings", confirm="captures")
    assert await blue.until(lambda _: asking_first())
    assert asking_first() == {"b4b5", "e2e3"}
    await ann.slash("settings", confirm="always")
    await blue.until(lambda _: len(asking_first()) == len(blue.board["choices"]))

    for page, move in zip((blue, orange) * 3, [*steps.ESCAPE[4:], "d5d4"], strict=True):
        await page.drag(move)
    lost = [(one["letter"], one["kind"]) for one in orange.board["ghosts"] if not one["square"]]
    assert sorted(lost) == [("D", "bad"), ("V", "good")]
    await blue.press(en.STEP_OFF_WITH(letter="A"))
    assert [one["won"] for one in blue.state["players"]] == [True, False]


async def test_a_saved_set_up_is_used_and_ready_means_the_one_that_was_shown(world):
    ann = world.ann
    await world.start_geister()
    (page,) = await pages(world, ann)
    assert en.USE_SAVED not in page.buttons
    await lay_out(ann, GOOD[0])
    await ann.tap(ann.board, en.SAVE)
    await page.until(lambda _: en.USE_SAVED in page.buttons)
    ready = page.buttons[en.READY]["request"]

    await page.lay_out("b1 c2 d2 e2")
    assert await page.ask(ready) != "done"
    assert await page.ask(act(0, "shuffle", "no such action")) != "done"
    assert page.good_squares() == {"b1", "c2", "d2", "e2"}

    await page.press(en.USE_SAVED)
    await page.do(ready)
    await delivered(world)
    assert page.good_squares() == set(GOOD[0].split())
    assert en.READY not in labels(ann.board)


async def test_the_computer_answers_a_move_on_the_page(world):
    ann = world.ann
    await ann.slash("computer", level="easy")
    await ann.slash("option first", player=ann.member)
    await ann.slash("start")
    (page,) = await pages(world, ann)
    await page.press(en.READY)

    await page.until(lambda _: not page.board["arranging"])
    await page.drag("b2b3")

    assert (await page.reaches(2))["awaitsMe"]
    assert list(page.buttons) == [en.PAUSE, en.RESIGN]
