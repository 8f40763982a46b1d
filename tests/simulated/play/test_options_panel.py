"""Every option by taps: in a lobby, and against the computer in the DM."""

import re

from engine.session.clock import MINUTE
from tests.simulated.play.scenes import roll, task
from tests.simulated.world import entries, labels


async def choose_all(player, panel, wishes):
    """Gives the panel as it is afterwards."""
    for option, value in wishes.items():
        menu = await player.tap(panel, option)
        assert re.fullmatch(rf"\*\*{option}\*\*\n.{{20,}}", menu.content)
        panel = await player.choose(menu, value)
        assert re.search(rf"\*\*{option}\*\* · .*{value}", panel.content)
    return panel


async def test_every_option_of_geister_is_set_from_the_lobby(world):
    ann = world.ann
    await ann.slash("join")
    await world.bob.slash("join")
    wishes = {"Exits": "Classic", "Move limit": "after 50 ", "Who begins": "Bob", "Pace": "live"}
    wishes |= {"Clock": "No clock", "Rating": "Not rated", "Disclose": "I agree"}

    panel = await ann.tap(world.board(), "Options")

    assert panel.flags.ephemeral
    assert labels(panel) == list(wishes)
    panel = await choose_all(ann, panel, wishes)
    for told in ("Classic exits", "50 moves", "Bob begins", "Pace: live", "Ann · agrees"):
        assert told in world.board().content
    await choose_all(ann, panel, {"Who begins": "By lot", "Clock": "30 min"})
    for told in ("drawn by lot", "Clock: 30 min each", "Not rated"):
        assert told in world.board().content
    assert "not playing" in (await world.cem.tap(world.board(), "Options")).content

    menu = await ann.tap(panel, "Exits")
    await ann.slash("start")
    assert "has started" in (await ann.choose(menu, "Arrow")).content
    assert "Options" not in labels(await ann.tap(ann.board, "More"))


async def test_the_options_against_the_computer_are_open_in_the_dm_until_ready(world):
    ann = world.ann
    await ann.slash_in_dm("computer")
    wishes = {"Exits": "Classic", "Move limit": "after 50 ", "Computer": "easy"}

    panel = await choose_all(ann, await ann.tap_behind_more(ann.board, "Options"), wishes)

    for told in ("Against Computer (easy)", "Classic exits", "50 moves"):
        assert told in ann.board.content
    for first, letter in (("Computer", "S"), ("Ann", "A")):
        panel = await choose_all(ann, panel, {"Who begins": first})
        assert letter in labels(ann.board)
    await ann.tap(ann.board, "Ready")
    assert "Your turn" in task(ann.board)
    assert "has started" in (await ann.tap(panel, "Exits")).content


async def test_a_guest_is_named_begins_and_is_named_in_the_alert(world):
    ann, bob = world.ann, world.bob
    for player in (ann, bob):
        await player.slash("join", game="geisterwaeldchen")
    await ann.tap(world.board(), "Add guest")
    assert "Name a guest" not in labels(await bob.tap(world.board(), "Options"))

    await ann.name_guest("Guest 1 of Ann", "Max")
    await ann.name_guest("Max", "")
    assert "👤 Guest 1 of Ann" in world.board().content
    panel = await ann.name_guest("Guest 1 of Ann", " Mia ")
    assert [one.label for one in entries(await ann.tap(panel, "Name a guest"))] == ["Mia"]
    panel = await ann.tap(world.board(), "Options")
    await choose_all(ann, panel, {"Who begins": "Mia", "Jokers": "Without"})
    assert "Mia begins" in world.board().content
    assert "Without jokers" in world.board().content
    await ann.slash("start")

    assert task(world.board()) == "**❤️ Mia: roll the die.**"
    await world.wait(2 * MINUTE)
    (alert,) = world.alerts()
    assert alert.content == f"{ann.mention}, it is the turn of Mia in Geisterwäldchen."
    await roll(world, ann, 1, "move red")
    assert "Mia" not in task(world.board())


async def test_a_guest_s_name_lasts_into_a_rematch_but_not_beyond_their_seat(world):
    ann = world.ann
    await ann.slash("join", game="geisterwaeldchen")
    await ann.tap(world.board(), "Add guest")
    await ann.name_guest("Guest 1", "Max")
    await ann.tap(world.board(), "Remove seat")
    assert "👤 Guest 1 of Ann" in (await ann.tap(world.board(), "Add guest")).content

    await ann.name_guest("Guest 1", "Mia")
    await ann.slash("start")
    await ann.slash("abort")
    await ann.tap(world.board(), "Rematch")

    assert ": Mia" in (await ann.tap(world.board(), "More")).content
