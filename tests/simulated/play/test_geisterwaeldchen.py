"""Geisterwäldchen by the buttons on the channel's board."""

import re

import pytest

from bot.interactions import quotas
from bot.screens.refusals import Obstacle
from engine.games.geisterwaeldchen.track import GHOST
from engine.refusal import Reason
from engine.session.clock import MINUTE
from tests import en
from tests.catalogue import says
from tests.simulated.play.scenes import (
    act,
    alt,
    choices,
    first_line,
    hurry_to_the_goal,
    roll,
    rows,
    start_wood,
    task,
)
from tests.simulated.world import buttons, labels

COLOURS = ["❤️ Red", "🔷 Blue", "🍀 Green", "⭐ Yellow", "🌙 Purple", "🔺 Orange"]


def told_a_catch(world):
    return re.findall(r"Ghost (\d) caught \S+ (\w+)", world.board().content)


async def run_red(world, players, steps):
    for number in range(steps):
        await roll(world, players[number % len(players)], 3, "move red")


@pytest.mark.parametrize("count", [3, 6])
async def test_a_whole_game(world, count):
    players = [world.player(f"player{number}") for number in range(count)]
    await start_wood(world, *players)
    more = await players[0].tap(world.board(), en.MORE)
    for colour, player in zip(COLOURS, players, strict=False):
        assert f"{colour}: {player.name}" in more.content
    assert alt(world.board()).count("in the tower") == max(count, 4)
    world.die.faces = [1, 2, 3, 3, GHOST, GHOST, GHOST, *[3] * 40]

    assert await hurry_to_the_goal(world, players) == set(players)

    (result,) = world.public()
    arrived = re.findall(r"(\w+) is at the goal", alt(result))
    winners = [p.name for p, c in zip(players, COLOURS, strict=False) if c[2:].strip() in arrived]
    assert winners
    assert re.findall(r"Player\d", first_line(result)) == winners
    assert all(player.dms == [] for player in players)


async def test_a_whole_game_for_two_with_restarts_in_the_middle_of_a_ghost_move(world):
    ann, bob = world.ann, world.bob
    await start_wood(world, ann, bob)
    await roll(world, ann, GHOST, "catch green")
    await roll(world, bob, GHOST, "catch blue")
    await roll(world, ann, GHOST)

    await world.restart()
    assert choices(world.board()) == [f"👻 {en.GHOST(ghost=1)}", f"👻 {en.GHOST(ghost=2)}"]
    await ann.tap(world.board(), en.GHOST(ghost=1))
    await world.restart()

    assert "Ghost 1 let 🍀 Green go" in world.board().content
    assert choices(world.board()) == ["❤️ Red", "⭐ Yellow°"]
    await ann.tap(world.board(), "Yellow°")
    world.die.faces = [3] * 14
    await hurry_to_the_goal(world, [ann, bob])
    assert first_line(world.board()) == f"## {ann.name} wins"


async def test_a_child_s_button_shows_where_it_lands_and_warns_of_the_river(world):
    ann, bob = world.ann, world.bob
    await start_wood(world, ann, bob)
    await run_red(world, [ann, bob], 2)

    await roll(world, ann, 3)
    assert choices(world.board())[:2] == ["❤️ → 9 🧙", "🔷 → 3"]
    await ann.tap(world.board(), "→ 9 🧙")
    await roll(world, bob, 1)
    assert choices(world.board())[:2] == ["❤️ → river!", "🔷 → 1"]
    await bob.tap(world.board(), "→ river!")

    assert "Splash! Back to the tower, ❤️ Red." in world.board().content
    assert says(alt(world.board()), en.DWARF_IS_ON, dwarf=10)
    assert "Red is in the tower" in alt(world.board())


async def test_past_the_sun_a_joker_lifts_the_only_ghost_with_no_further_tap(world):
    ann, bob = world.ann, world.bob
    await start_wood(world, ann, bob)
    await run_red(world, [ann, bob], 8)
    await roll(world, ann, 3, "move red")
    await roll(world, bob, GHOST, "catch blue")
    assert en.JOKER not in labels(world.board())
    await roll(world, ann, 1, "move red")

    await bob.tap(world.board(), en.JOKER)

    assert "Ghost 1 let 🔷 Blue go" in world.board().content
    await bob.tap(world.board(), "Red")
    assert en.JOKERS_LEFT(holders="Red") in alt(world.board())


async def test_one_member_plays_for_everyone_at_their_screen(world):
    ann, bob = world.ann, world.bob
    await ann.slash("join", game="geisterwaeldchen")
    await ann.tap(world.board(), en.ADD_GUEST)
    await ann.tap(world.board(), en.ADD_GUEST)
    await bob.slash("join")
    await ann.slash("option first", player=ann.member)
    await ann.tap(world.board(), en.START)

    await roll(world, ann, 1, "move red")
    for guest in (1, 2):
        assert en.TO_ROLL_PLAIN(who=en.GUEST_OF(number=guest, member=ann.name)) in task(
            world.board()
        )
        assert says(await bob.tap(world.board(), en.ROLL), Reason.NOT_YOUR_TURN)
        await roll(world, ann, 1, "move red")

    assert says(await ann.tap(world.board(), en.ROLL), Reason.NOT_YOUR_TURN)
    await roll(world, bob, 1, "move red")
    assert "Red to 4" in world.board().content


async def test_a_catch_is_told_until_the_next_person_s_turn_has_ended(world):
    ann, bob, cem = world.ann, world.bob, world.cem
    await start_wood(world, ann, bob, cem)

    await roll(world, ann, GHOST, "catch green")
    assert told_a_catch(world) == [("1", "Green")]
    await roll(world, bob, GHOST)
    assert told_a_catch(world) == [("1", "Green")]
    await bob.tap(world.board(), "Yellow°")
    assert told_a_catch(world) == [("2", "Yellow")]
    await roll(world, cem, 2, "move red")

    assert told_a_catch(world) == []
    shown = " ".join([alt(world.board()), *labels(world.board())])
    assert rows(world.board())[:2] == [["Red", "Blue"], ["Green", "Yellow°"]]
    assert not re.search("Green|Yellow", shown.partition("Jokers left")[0])


async def test_no_alert_or_reply_keeps_a_catch(world):
    ann, bob = world.ann, world.bob
    await start_wood(world, ann, bob)
    await ann.slash("settings", text_board=True)
    await world.wait(3 * MINUTE)
    await roll(world, ann, GHOST, "catch green")
    (alert,) = world.alerts()

    kept = [
        alert,
        await bob.tap(alert, "Bring the board here"),
        await ann.slash("board"),
        await ann.slash_in_dm("board"),
        await ann.tap(world.board(), en.ROLL),
        await world.cem.slash("board"),
        await ann.slash("history"),
    ]

    assert told_a_catch(world) == [("1", "Green")]
    for message in kept:
        shown = " ".join([message.content, *labels(message)])
        # Even a list of the free children would tell who is under the only ghost.
        assert not re.search("Red|Blue|Green|Yellow", shown)
        assert not message.attachments


async def test_playing_is_no_flood_however_quick(world, monkeypatch):
    monkeypatch.setattr(quotas, "REQUEST_BURST", 10)
    monkeypatch.setattr(quotas, "REQUESTS_PER_SECOND", 0.001)
    await world.ann.slash("join", game="geisterwaeldchen")
    await world.ann.tap(world.board(), en.ADD_GUEST)
    await world.ann.slash("start")

    for _ in range(20):
        answer = await world.ann.tap(world.board(), custom_id=buttons(world.board())[0].custom_id)
        assert not (answer and answer.flags.ephemeral)

    answers = [await world.ann.slash("help") for _ in range(11)]
    assert says(answers[-1], Obstacle.TOO_FAST)


async def test_neutral_children_are_marked_and_the_dwarf_is_promised_only_if_he_moves(world):
    await start_wood(world, world.ann, world.bob)
    more = await world.cem.tap(world.board(), en.MORE)
    assert "Neutral (°): 🍀 Green, ⭐ Yellow" in more.content
    assert "🧙 on a button: that child takes the dwarf along" in more.content

    await roll(world, world.ann, 1)
    assert choices(world.board())[:3] == ["❤️ → 1", "🔷 → 1", "🍀 ° → 1"]

    await act(world, world.ann, "move red")
    await roll(world, world.bob, 1)
    assert choices(world.board())[:2] == ["❤️ → 2 🧙", "🔷 → 1"]


async def test_the_board_says_that_the_next_child_decides_while_a_neutral_one_waits(world):
    await start_wood(world, world.ann, world.bob)
    near_the_goal = "'$.state.dwarf', 27, '$.state.spaces.green', 27"
    world.sql(f"UPDATE games SET session = json_set(session, {near_the_goal})")

    await roll(world, world.ann, 1, "move green")

    assert "Green waits at the goal. The next child there decides." in world.board().content


async def test_a_table_at_one_screen_shows_no_clock_and_threatens_no_loss(world):
    ann = world.ann
    await ann.slash("join", game="geisterwaeldchen")
    await ann.tap(world.board(), en.ADD_GUEST)
    assert not says(world.board(), en.PACE_IS)
    await world.bob.slash("join")
    assert says(world.board(), en.PACE_IS)
    await world.bob.slash("leave")
    await ann.slash("start")

    question = await ann.slash("resign")

    assert "no result" in question.content
    assert "loss" not in question.content
    await ann.tap(question, en.YES_RESIGN)
    assert "no result" in world.board().content
