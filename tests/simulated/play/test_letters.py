"""Each ghost's letter, the picked ghost, and the confirming tap."""

from tests import en
from tests.catalogue import says
from tests.simulated.play.scenes import ESCAPE, GOOD, alt, picture, rows, task, type_moves
from tests.simulated.world import buttons, ghost_on, labels

CAPTURE = ["b2b3", "b5b4", "b3b4"]


async def test_a_ghost_keeps_its_letter_and_its_button_s_place_for_the_whole_game(world):
    ann, bob = world.ann, world.bob
    await world.start_geister(good=GOOD)

    await type_moves(world, CAPTURE)

    assert ghost_on(ann.dm, "b4").label == "A"
    assert rows(ann.dm)[:2] == [[*"ABCD"], [*"EFGH"]]
    assert rows(bob.dm)[:2] == [[*"STUV"], [*"WXYZ"]]
    captured = buttons(bob.dm, enabled=False)[3]
    assert (captured.label, str(captured.emoji), captured.disabled) == ("V", "🪦", True)
    for board in (ann.dm, bob.dm, world.board()):
        assert "Letters: A b4, B c2, C d2, D e2, E b1" in alt(board)
        assert "U c5, W e6" in alt(board)
    await bob.slash("settings", text_board=True)
    assert "\n4 .  .  .  .  A? . \n5 .  S- T- U- .  . \n" in bob.dm.content


async def test_the_picked_ghost_is_shown_with_where_it_can_go(world):
    ann = world.ann
    await world.start_geister(good=GOOD)
    seen = {await picture(ann.dm)}

    for letter in "AB":
        seen.add(await picture(await ann.tap(ann.dm, letter)))
    await ann.slash("settings", text_board=True)

    assert len(seen) == 3
    assert "The ghost on b2 can go to a2 b3." in (await ann.tap(ann.dm, "A")).content


async def test_a_confirming_tap_is_asked_for_each_move_or_for_captures_or_never(world):
    ann, bob = world.ann, world.bob
    await world.start_geister(good=GOOD)
    assert "Confirming tap: every move" in (await ann.slash("settings", confirm="always")).content
    await bob.slash("settings", confirm="captures")

    async def up(player, letter):
        return await player.tap(await player.tap(player.dm, letter), en.UP)

    stored = world.stored()
    assert task(await up(ann, "B")) == "**Move B to c3?** Tap Confirm."
    assert en.CONFIRM not in labels(await ann.tap(ann.dm, en.CANCEL))
    assert world.stored() == stored
    await ann.tap(await up(ann, "A"), en.CONFIRM)
    assert task(await up(bob, "V")) == en.WAITING_FOR(who="Ann")
    await ann.slash("move", move="c2c3")

    assert task(await up(bob, "V")) == "**Capture A with V?** Tap Confirm."
    assert task(world.board()) == en.WAITING_FOR(who="Bob")
    await bob.tap(bob.dm, en.CONFIRM)
    assert "Bob captured your good ghost" in ann.dm.content

    await ann.slash("settings", confirm="never")
    await ann.tap(await ann.tap(ann.dm, "B"), en.LEFT)
    assert says(bob.dm, en.CAPTURED_YOUR_BAD, player="Ann")


async def test_stepping_off_is_confirmed_too(world):
    ann = world.ann
    await ann.slash("settings", confirm="always")
    await world.start_geister(options=[(ann, "option exit", {"rule": "classic"})], good=GOOD)
    await type_moves(world, [*ESCAPE, "f4f5"])

    asked = await ann.tap(await ann.tap(ann.dm, "A"), en.EXIT)

    assert task(asked) == "**Step off with A?** Tap Confirm."
    await ann.tap(asked, en.CONFIRM)
    assert world.board().content.startswith(f"## {en.WINS(winner='Ann')}")
