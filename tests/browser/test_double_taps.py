"""The second of two taps on one spot does nothing, nor does a tap on what has just come."""

import pytest
from playwright.async_api import expect
from sqlalchemy import func, update

from bot.locales import LANGUAGES
from bot.web.messages import Wish
from engine.database.schema import games
from engine.games.geisterwaeldchen.track import GHOST
from tests import en
from tests.browser.fidget import QUICK, SLOW, Fidget
from tests.browser.hands import Taps, middle
from tests.browser.line import Line
from tests.browser.scene import ESCAPE, RED_WINS
from tests.browser.tab import PHONE, SIDEWAYS, in_both_browsers

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def through_geister(scene, language):
    """Plays a daily game under the classic rule, and two rematches."""
    await scene.lobby()
    await scene.say(scene.alice, "option exit", rule="classic")
    await scene.say(scene.alice, "option pace", speed="daily")
    await scene.say(scene.alice, "start")
    await scene.converged()
    await scene.press(scene.alice, scene.dm(scene.alice), en.SAVE)
    alice, bob = [await Fidget.at(scene, user, language) for user in (scene.alice, scene.bob)]
    await alice.press(en.SHUFFLE)
    await alice.press(en.USE_SAVED)
    await scene.say(scene.alice, "setup", good="b1 c1 d2 e2")
    await bob.press(en.READY)
    await scene.type_moves([*ESCAPE, "c5c4"])
    await expect(alice.tab.moves).to_have_count(10)
    for player, label in [
        (alice, en.PAUSE),
        (bob, en.PAUSE),
        (alice, en.RESUME),
        (alice, en.OFFER_DRAW),
        (alice, en.TAKE_BACK_DRAW),
    ]:
        await player.press(label)
    await alice.press(*en.STEP_OFF_WITH.forms, letter="D")
    await alice.press(en.REMATCH)
    await alice.press(en.REMATCH_AND_DISCLOSE)
    await bob.press(en.DECLINE)
    await alice.press(en.LEAVE_THE_LOBBY)
    for player in (bob, alice):
        await player.press(en.REMATCH)
    for player in (bob, alice):
        await player.press(en.READY)
    await bob.press(en.OFFER_DRAW)
    await alice.press(en.ACCEPT_DRAW)
    for player in (alice, bob):
        await player.press(en.REMATCH_AND_DISCLOSE)
    await alice.press(en.LEAVE)
    return [alice, bob]


async def through_a_claim(scene, language):
    await scene.first_move()
    no_time = func.json_set(games.c.session, "$.time_control.turn", 0.01)
    async with scene.database.write() as db:
        await db.execute(update(games).filter_by(id=scene.id).values(session=no_time))
    await scene.type_moves(ESCAPE[:1])
    alice = await Fidget.at(scene, scene.alice, language)
    await alice.press(en.CLAIM)
    await alice.tab.has("#status.over")
    return [alice]


async def through_the_computer(scene, language):
    await scene.against_the_computer()
    alice = await Fidget.at(scene, scene.alice, language)
    await alice.press(en.READY)
    await alice.press(en.RESIGN)
    level = alice.page.locator("#buttons button").last
    await alice.tab.has("#status.over")
    await alice.use(level, await level.text_content())
    return [alice]


async def through_the_wood(scene, language):
    await scene.family()
    alice = await Fidget.at(scene, scene.alice, language)
    for turn in RED_WINS:
        await alice.turn(scene, *turn)
    await alice.press(en.REMATCH)
    return [alice]


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_button_of_every_screen(scene, language):
    players = []
    for tour in (through_geister, through_a_claim, through_the_computer, through_the_wood):
        players += await tour(scene.another(), language)

    tapped = set().union(*(one.tapped for one in players))
    assert set().union(*(one.seen for one in players)) <= tapped
    assert set(Wish) <= {request for one in players for request in one.requests}


async def test_on_a_slow_line_the_second_tap_may_come_as_late_as_the_first_one_s_answer(scene):
    await scene.family()
    tab, line = await Line.to(scene, scene.alice, **PHONE)
    scene.load_die(GHOST)
    for child in ("Blue", "Green"):
        await Taps(tab).press(tab.die)
        await Taps(tab).choose(child)
    await Taps(tab).press(tab.die)
    (x, y), (other_x, other_y) = [await middle(tab.figure(one)) for one in ("ghost-1", "yellow")]
    spot = (x + other_x) / 2, (y + other_y) / 2  # Here the two overlap.

    line.delay()
    await tab.page.touchscreen.tap(*spot)
    await line.answered()
    await tab.page.dispatch_event("body", "pointerdown")  # A second passes.
    line.catch_up()
    await tab.settled()
    await tab.tap_every(QUICK)
    await tab.page.touchscreen.tap(*spot)

    await tab.settled()
    await tab.says("catch a child")
    await tab.tap_every(SLOW)
    await tab.page.touchscreen.tap(*spot)
    await tab.says("roll the die")


@in_both_browsers
@pytest.mark.parametrize("device", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
async def test_whatever_the_opponent_does_the_arrows_stay_under_the_finger(scene, device):
    await scene.first_move()
    await scene.type_moves(ESCAPE[:6])
    alice, bob = await scene.open(scene.alice, **device), await scene.open(scene.bob)
    spot = await middle(alice.button(en.ONE_MOVE_BACK))

    for step, (labels, sign) in enumerate(
        [
            ([en.OFFER_DRAW], en.ACCEPT_DRAW),
            ([en.RESIGN, en.CONFIRM], en.REMATCH),
            ([en.REMATCH], en.DECLINE),
        ]
    ):
        for label in labels:
            await bob.click(label)
        await alice.button(sign).wait_for()
        await alice.tap_every(QUICK)
        await alice.page.mouse.click(*spot)
        await expect(alice.page.locator("[aria-current] small")).to_have_text(str(5 - step))


@in_both_browsers
async def test_a_button_that_has_just_taken_another_s_place_waits_a_moment_and_says_so(scene):
    await scene.first_move()
    await scene.type_moves(ESCAPE[:6])
    alice = (await Fidget.at(scene, scene.alice, "en")).tab
    moves = await alice.page.locator(".moves").bounding_box()
    await scene.resign(scene.bob)
    spot = await middle(alice.button(en.REMATCH_AND_DISCLOSE))
    assert moves["y"] < spot[1] < moves["y"] + moves["height"]

    for pause, sent in (QUICK, []), (SLOW, [Wish.REMATCH_AND_DISCLOSE]):
        await alice.tap_every(pause)
        await alice.page.mouse.click(*spot)
        assert await alice.page.evaluate("requests") == sent
        assert await alice.page.evaluate("notes") == 1


async def test_quick_play_loses_no_tap(scene):
    await scene.first_move()
    await scene.say(scene.alice, "settings", confirm="captures")
    wood = scene.another()
    await wood.family()
    alice, bob, family = [
        Taps(await where.open(user, **PHONE))
        for where, user in [(scene, scene.alice), (scene, scene.bob), (wood, wood.alice)]
    ]
    # At 150 ms, a whole turn in the wood would be quicker than anyone can see it.
    for hand, pace in (alice, QUICK), (bob, QUICK), (family, 2 * QUICK):
        await hand.tab.tap_every(pace)

    for number, move in enumerate(ESCAPE):  # Each ghost is picked where it was put down.
        await (alice, bob)[number % 2].move(move)
        if move == "e4e5":
            await alice.press(alice.tab.button(en.CONFIRM))
    for _ in range(3):
        await family.press(family.tab.die)
        await family.choose("Red")

    await alice.tab.says(en.YOU_WIN)
    assert (await wood.table()).session.turn.step == 6


async def test_a_move_while_another_request_is_on_its_way_is_refused_aloud(scene):
    await scene.first_move()
    tab, line = await Line.to(scene, scene.alice, **PHONE)
    line.delay()
    await tab.button(en.OFFER_DRAW).tap()
    await line.answered()
    for square in ("e2", "e3"):
        await tab.cell(square).tap()
    await expect(tab.alert).to_contain_text("still on its way")
