"""Whole games of Geister, and what goes with them."""

import re

import pytest
from playwright.async_api import expect

from tests import en
from tests.browser.hands import Finger, Keys, Mouse, Taps, middle
from tests.browser.scene import ESCAPE
from tests.browser.tab import SIDEWAYS, in_both_browsers

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest.mark.parametrize(
    ("browser_name", "ways", "device"),
    [
        pytest.param("chromium", (Mouse, Mouse), {}, id="mouse"),
        pytest.param("chromium", (Finger, Taps), {}, id="touch"),
        pytest.param("chromium", (Finger, Taps), SIDEWAYS, id="sideways"),
        pytest.param("chromium", (Keys, Keys), {}, id="keys"),
        pytest.param("firefox", (Mouse, Keys), {}, id="firefox"),
    ],
)
async def test_a_whole_game(scene, ways, device):
    await scene.start()
    alice, bob = hands = [
        way(await scene.open(user, **way.device | device))
        for way, user in zip(ways, (scene.alice, scene.bob), strict=True)
    ]
    await alice.arrange("b1 c1 d2 e2")
    await bob.tab.page.locator(".side.on-turn").nth(1).wait_for(state="detached")
    await bob.arrange("b5 c5 d6 e6")

    for number, move in enumerate(ESCAPE):
        await hands[number % 2].move(move)

    await alice.tab.says(en.YOU_WIN)
    await bob.tab.says(en.YOU_LOST)
    await alice.tab.names("f6", f"{en.YOUR_GOOD_GHOST(letter='D')}, {en.YOUR_EXIT}")
    await alice.tab.names("a2", en.HIDDEN_GHOST(letter="V", side="Orange"))
    await bob.tab.names("f6", "good ghost D of Blue, exit of Blue")
    await expect(bob.tab.page.get_by_role("img", name="Lost ghosts: bad ghost A")).to_be_visible()
    await expect(bob.tab.moves).to_have_count(len(ESCAPE))


async def test_the_browser_plays_against_a_dm(scene):
    await scene.first_move()
    alice = Mouse(await scene.open(scene.alice))
    await alice.tab.names("b2", "your bad ghost A")
    replies = [("b5", en.UP), ("b4", en.UP), ("b3", en.UP), ("b2", en.RIGHT)]

    for move, reply in zip(ESCAPE[::2], replies, strict=False):
        await alice.move(move)
        await scene.converged()
        await scene.move(scene.bob, *reply)
    await alice.move(ESCAPE[-1])

    await alice.tab.says(en.YOU_WIN)
    await scene.converged()
    assert en.YOU_LOST in scene.dm(scene.bob).content


async def test_a_spectator_sees_moves_and_captures_and_can_do_nothing(scene):
    await scene.first_move()
    carol = await scene.open(scene.carol)
    await scene.type_moves(ESCAPE[:6])

    await carol.says(en.WAITING_FOR_PLAIN(who="alice"))
    await expect(carol.moves).to_have_count(6)
    assert len(await carol.squares_of("hidden ghost")) == 14
    await expect(carol.page.get_by_role("img", name="Lost ghosts: bad ghost A")).to_be_visible()
    await carol.cell("e5").click()
    await expect(carol.page.locator("[aria-selected=true], #panel > .buttons *")).to_have_count(0)


async def test_marks_go_round_and_stay_with_their_ghost(scene):
    await scene.first_move()
    alice = await scene.open(scene.alice)

    await alice.cell("b5").click()
    await alice.names("b5", f"{en.HIDDEN_GHOST(letter='V', side='Orange')}, {en.PROBABLY_GOOD}")
    await alice.cell("b5").click()
    await scene.type_moves(ESCAPE[:2])
    await alice.names("b4", f"{en.HIDDEN_GHOST(letter='V', side='Orange')}, {en.PROBABLY_BAD}")
    await alice.cell("b4").click()
    await alice.names("b4", en.HIDDEN_GHOST(letter="V", side="Orange"))


@in_both_browsers
async def test_stepping_back_shows_earlier_positions_until_one_has_to_move(scene):
    await scene.first_move()
    await scene.type_moves(ESCAPE[:5])
    alice = await scene.open(scene.alice)
    grid = alice.page.get_by_role("grid")

    await alice.click(en.ONE_MOVE_BACK)
    await alice.names("e4", en.YOUR_GOOD_GHOST(letter="D"))
    await expect(alice.cell("e5")).to_have_accessible_name(re.compile("e5, bad ghost"))
    await expect(grid).to_have_accessible_name("An earlier position")
    await alice.click("To the start")
    await alice.names("e2", en.YOUR_GOOD_GHOST(letter="D"))
    await alice.moves.first.click()
    await alice.names("e3", en.YOUR_GOOD_GHOST(letter="D"))

    await scene.say(scene.bob, "move", move=ESCAPE[5])
    await alice.names("e5", en.YOUR_GOOD_GHOST(letter="D"))
    await expect(grid).to_have_accessible_name("Board")


async def test_only_the_clock_on_turn_runs_whatever_the_time_on_the_device(scene):
    await scene.begin_with("clock", minutes=30)
    alice = await scene.tabs.new(stopwatch=False)
    await alice.page.clock.set_system_time("2001-01-01")
    await alice.open(await scene.link(scene.alice))
    bobs, hers = await alice.page.get_by_role("timer").all()

    await expect(hers).to_have_text(re.compile(r"^2\d:\d\d$"))
    await expect(hers).not_to_have_text(await hers.inner_text())
    await expect(bobs).to_have_text("30:00")
    await Mouse(alice).move("e2e3")
    await expect(bobs).to_have_text(re.compile(r"^2\d:\d\d$"))


async def test_a_draw_and_a_rematch_that_is_resigned_and_disclosed(scene):
    await scene.first_move()
    await scene.type_moves(ESCAPE[:2])
    alice, bob = await scene.open(scene.alice), await scene.open(scene.bob)

    await alice.click(en.OFFER_DRAW)
    await bob.click(en.ACCEPT_DRAW)
    await bob.click(en.CONFIRM)
    await alice.says(en.DRAW)
    assert len(await alice.squares_of("hidden ghost")) == 8

    await alice.click(en.REMATCH_AND_DISCLOSE)
    await bob.says("alice would like a rematch")
    await bob.click(en.REMATCH_AND_DISCLOSE)
    for tab in (alice, bob):
        await tab.says("Drag your ghosts into place")
        await tab.click(en.READY)
    await bob.says(en.YOUR_TURN)
    await Mouse(bob).move("b2b3")
    await Mouse(alice).move("b5b4")

    await bob.click(en.RESIGN)
    await expect(bob.page.get_by_role("dialog")).to_contain_text(en.RESIGN)
    await bob.click(en.CANCEL)
    await Mouse(bob).move("b3a3")
    await Mouse(alice).move("b4a4")
    good = await bob.squares_of("your good")
    await bob.click(en.RESIGN)
    await bob.click(en.CONFIRM)
    await alice.says(en.YOU_WIN)
    assert await alice.squares_of("good ghost") == good


@pytest.mark.parametrize("by", ["button", "dragging"])
async def test_under_the_classic_rule_a_ghost_steps_off(scene, by):
    await scene.begin_with("exit", rule="classic")
    await scene.type_moves([*ESCAPE, "c5c4"])
    alice = Mouse(await scene.open(scene.alice))

    if by == "button":
        await alice.tab.click(en.STEP_OFF_WITH(letter="D"))
    else:
        x, y = await middle(alice.tab.cell("f6"))
        await alice.hold("f6", (x + 90, y))
        await alice.release()

    await alice.tab.says(en.YOU_WIN)
    await expect(alice.tab.moves.last).to_contain_text("f6 → out")
    await alice.tab.click(en.ONE_MOVE_BACK)
    await alice.tab.names("f6", f"{en.YOUR_GOOD_GHOST(letter='D')}, {en.YOUR_EXIT}")


@in_both_browsers
async def test_a_move_that_needs_confirming_can_be_taken_back(scene):
    await scene.first_move()
    await scene.say(scene.alice, "settings", confirm="captures")
    await scene.type_moves(ESCAPE[:4])
    alice = Mouse(await scene.open(scene.alice))

    await alice.move("e4e5")
    await expect(alice.page.get_by_role("dialog")).to_contain_text("Capture")
    await alice.page.keyboard.press("Escape")
    await expect(alice.page.locator(".pending")).to_have_count(0)
    await alice.move("e4e5")
    await alice.tab.click(en.CONFIRM)

    await alice.tab.names("e5", en.YOUR_GOOD_GHOST(letter="D"))


async def test_the_board_turns_round_when_the_other_side_is_to_begin(scene):
    await scene.against_the_computer()
    alice = await scene.open(scene.alice)

    await scene.say(scene.alice, "option first", player=scene.world.bot)

    await expect(alice.page.locator(".side.seat-1 .name")).to_have_text("alice")
    await expect(alice.page.locator(".side .name").last).to_have_text("alice")
    await expect(alice.page.get_by_role("gridcell").last).to_have_attribute("data-square", "a6")
