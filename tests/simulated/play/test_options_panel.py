"""Every option by taps: in a lobby, and against the computer in the DM."""

import re

from engine.refusal import Reason
from engine.session.clock import MINUTE
from tests import en
from tests.catalogue import says
from tests.simulated.play.scenes import roll, task
from tests.simulated.world import entries, labels


async def choose_all(player, panel, wishes):
    """Gives the panel as it is afterwards."""
    for option, value in wishes.items():
        menu = await player.tap(panel, option)
        assert re.fullmatch(rf"\*\*{option}\*\*\n.{{20,}}", menu.content)
        panel = await player.choose(menu, value)
        assert re.search(rf"\*\*{option}\*\* · .*{re.escape(value)}", panel.content)
    return panel


async def test_every_option_of_geister_is_set_from_the_lobby(world):
    ann = world.ann
    await ann.slash("join")
    await world.bob.slash("join")
    wishes = {
        en.EXITS: en.CLASSIC_EXITS,
        en.MOVE_LIMIT: en.DRAW_AFTER(count=50),
        en.WHO_BEGINS: "Bob",
        en.PACE: "live",
    }
    wishes |= {en.CLOCK: "No clock", en.RATING: en.NOT_RATED, en.DISCLOSE: "I agree"}

    panel = await ann.tap(world.board(), en.OPTIONS)

    assert panel.flags.ephemeral
    assert labels(panel) == list(wishes)
    panel = await choose_all(ann, panel, wishes)
    for told in (
        en.CLASSIC_EXITS,
        "50 moves",
        en.BEGINS(player="Bob"),
        en.PACE_IS(pace="live"),
        "Ann · agrees",
    ):
        assert told in world.board().content
    await choose_all(ann, panel, {en.WHO_BEGINS: "By lot", en.CLOCK: "30 min"})
    for told in (en.DRAWN_BY_LOT, en.CLOCK_OF(minutes=30), en.NOT_RATED):
        assert told in world.board().content
    assert says(await world.cem.tap(world.board(), en.OPTIONS), Reason.NOT_A_PLAYER)

    menu = await ann.tap(panel, en.EXITS)
    await ann.slash("start")
    assert says(await ann.choose(menu, en.ARROW_EXITS), Reason.ALREADY_STARTED)
    assert en.OPTIONS not in labels(await ann.tap(ann.board, en.MORE))


async def test_the_options_against_the_computer_are_open_in_the_dm_until_ready(world):
    ann = world.ann
    await ann.slash_in_dm("computer")
    wishes = {
        en.EXITS: en.CLASSIC_EXITS,
        en.MOVE_LIMIT: en.DRAW_AFTER(count=50),
        en.COMPUTER: "easy",
    }

    panel = await choose_all(ann, await ann.tap_behind_more(ann.board, en.OPTIONS), wishes)

    for told in ("Against Computer (easy)", en.CLASSIC_EXITS, "50 moves"):
        assert told in ann.board.content
    for first, letter in ((en.COMPUTER, "S"), ("Ann", "A")):
        panel = await choose_all(ann, panel, {en.WHO_BEGINS: first})
        assert letter in labels(ann.board)
    await ann.tap(ann.board, en.READY)
    assert en.TAP_A_GHOST in task(ann.board)
    assert says(await ann.tap(panel, en.EXITS), Reason.ALREADY_STARTED)


async def test_a_guest_is_named_begins_and_is_named_in_the_alert(world):
    ann, bob = world.ann, world.bob
    for player in (ann, bob):
        await player.slash("join", game="geisterwaeldchen")
    await ann.tap(world.board(), en.ADD_GUEST)
    assert en.NAME_A_GUEST not in labels(await bob.tap(world.board(), en.OPTIONS))

    await ann.name_guest(en.GUEST_OF(number=1, member="Ann"), "Max")
    await ann.name_guest("Max", "")
    assert f"👤 {en.GUEST_OF(number=1, member='Ann')}" in world.board().content
    panel = await ann.name_guest(en.GUEST_OF(number=1, member="Ann"), " Mia ")
    assert [one.label for one in entries(await ann.tap(panel, en.NAME_A_GUEST))] == ["Mia"]
    panel = await ann.tap(world.board(), en.OPTIONS)
    await choose_all(ann, panel, {en.WHO_BEGINS: "Mia", "Jokers": en.WITHOUT_JOKERS})
    assert en.BEGINS(player="Mia") in world.board().content
    assert en.WITHOUT_JOKERS in world.board().content
    await ann.slash("start")

    assert task(world.board()) == en.TO_ROLL(who="❤️ Mia")
    await world.wait(2 * MINUTE)
    (alert,) = world.alerts()
    assert alert.content == f"{ann.mention}, it is the turn of Mia in Geisterwäldchen."
    await roll(world, ann, 1, "move red")
    assert "Mia" not in task(world.board())


async def test_a_guest_s_name_lasts_into_a_rematch_but_not_beyond_their_seat(world):
    ann = world.ann
    await ann.slash("join", game="geisterwaeldchen")
    await ann.tap(world.board(), en.ADD_GUEST)
    await ann.name_guest("Guest 1", "Max")
    await ann.tap(world.board(), en.REMOVE_SEAT)
    await ann.tap(world.board(), en.ADD_GUEST)
    assert f"👤 {en.GUEST_OF(number=1, member='Ann')}" in world.board().content

    await ann.name_guest("Guest 1", "Mia")
    await ann.slash("start")
    await ann.slash("abort")
    await ann.tap(world.board(), en.REMATCH)

    assert ": Mia" in (await ann.tap(world.board(), en.MORE)).content
