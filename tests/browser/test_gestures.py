"""Taps and drags that are clumsy, or that meet a change of the game."""

import pytest
from playwright.async_api import expect

from tests import en
from tests.browser.hands import Finger, Keys, Mouse, middle
from tests.browser.line import Line

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def two_kinds(tab):
    return min(await tab.squares_of("your good")), min(await tab.squares_of("your bad"))


@pytest.mark.parametrize("way", [Mouse, Finger])
async def test_shaky_taps_do_what_steady_ones_do(scene, way):
    await scene.start()
    hand = way(await scene.open(scene.alice, **way.device))
    good, bad = await two_kinds(hand.tab)

    for square in (good, bad):
        box = await hand.tab.cell(square).bounding_box()
        await hand.hold(square, (box["x"] + 0.8 * box["width"], box["y"] + box["height"] / 2))
        await expect(hand.page.locator(".dragged")).to_have_count(1)
        await hand.release()

    await expect(hand.page.get_by_role("gridcell", name=f"{bad}, your good")).to_be_visible()


async def test_a_tap_right_after_a_flick_counts(scene):
    await scene.first_move()
    alice = Finger(await scene.open(scene.alice, **Finger.device))
    enemy = await middle(alice.tab.cell("b5"))

    await alice.carry("e2", "a6")
    await alice.touch(*enemy)

    await alice.tab.names("b5", f"{en.HIDDEN_GHOST(letter='V', side='Orange')}, {en.PROBABLY_GOOD}")


async def test_a_drag_outlasts_the_other_side_getting_ready(scene):
    await scene.start()
    alice = Mouse(await scene.open(scene.alice))
    good, bad = await two_kinds(alice.tab)

    await alice.hold(good, await middle(alice.tab.cell(bad)))
    await scene.say(scene.bob, "setup", good="b5 c5 d6 e6")
    await expect(alice.page.locator(".side.on-turn")).to_have_count(1)
    await alice.release()

    await expect(alice.page.get_by_role("gridcell", name=f"{bad}, your good")).to_be_visible()


async def test_stray_drags_move_nothing(scene):
    await scene.first_move()
    alice = Mouse(await scene.open(scene.alice))

    await alice.carry("b2", "b4")
    await alice.hold("b2", (2, 2))
    await alice.release()
    await alice.tab.cell("c2").click()
    await alice.page.mouse.move(2, 2)  # A press beside the board, which ends on it.
    await alice.page.mouse.down()
    await alice.page.mouse.move(*await middle(alice.tab.cell("c3")), steps=2)
    await alice.release()
    await alice.move("e2e3")

    await expect(alice.tab.moves).to_contain_text(["e2 → e3"])


async def test_a_picked_ghost_shows_its_squares_until_escape(scene):
    await scene.first_move()
    alice = await scene.open(scene.alice)

    await alice.cell("b2").click()
    assert await alice.squares_of(f"{en.EMPTY}, {en.CAN_MOVE_HERE}") == {"a2", "b3"}
    await alice.page.keyboard.press("Escape")
    assert await alice.squares_of(f"{en.EMPTY}, {en.CAN_MOVE_HERE}") == set()


async def test_on_a_slow_line_every_mark_counts_and_holds_up_no_move(scene):
    await scene.first_move()
    alice, line = await Line.to(scene, scene.alice)

    line.delay()
    await alice.cell("b5").dblclick()
    await Mouse(alice).carry("e2", "e3")
    line.catch_up()

    await alice.names("e3", en.YOUR_GOOD_GHOST(letter="D"))
    await alice.names("b5", f"{en.HIDDEN_GHOST(letter='V', side='Orange')}, {en.PROBABLY_BAD}")


async def test_the_keyboard_goes_on_from_the_board_when_its_button_has_gone(scene):
    await scene.start()
    alice = Keys(await scene.open(scene.alice))

    await alice.press(alice.tab.button(en.READY))

    await expect(alice.tab.cell("b2")).to_be_focused()


async def test_a_question_goes_when_the_game_ends(scene):
    await scene.first_move()
    await scene.type_moves(["e2e3", "b5b4"])
    alice = await scene.open(scene.alice)
    await alice.click(en.RESIGN)
    await expect(alice.page.get_by_role("dialog")).to_be_visible()

    await scene.resign(scene.bob)

    await alice.says(en.YOU_WIN)
    await expect(alice.page.get_by_role("dialog")).to_be_hidden()
