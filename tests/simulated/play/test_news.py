"""A board tells what has happened since its viewer last acted."""

import pytest

from bot.locales import LANGUAGES, translator
from engine.games.geisterwaeldchen.track import GHOST
from tests import en
from tests.simulated.play.scenes import GOOD, act, roll, start_wood, type_moves

ANN_CAPTURES = ["c2c3", "c5c4", "c3c4"]
"""She takes a bad ghost."""
OWN_CAPTURE = "You captured a bad ghost."


def news(board):
    """The line above the one that says what to do."""
    lines = board.content.replace("\xa0", " ").splitlines()
    task = next(number for number, line in enumerate(lines) if line.startswith("**"))
    assert task <= 2
    return lines[task - 1]


@pytest.mark.parametrize("text_board", [False, True], ids=["picture", "text"])
@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_capture_is_told_until_the_player_s_next_move(world, language, text_board):
    ann, t = world.ann, translator(language, "")
    await ann.slash("settings", language=language, text_board=text_board)
    await world.start_geister(good=GOOD)
    await type_moves(world, [*ANN_CAPTURES, "b5b4"])

    assert news(ann.board).startswith(t(OWN_CAPTURE))
    assert "b5 → b4" in news(ann.board)
    assert news(world.bob.board) == "You moved V: b5 → b4."

    await type_moves(world, ["c4c3", "b4b5"], played=4)
    assert t(OWN_CAPTURE) not in ann.board.content


async def test_an_exchange_is_told_whole_and_a_replay_keeps_to_one_move(world):
    await world.start_geister(good=GOOD)
    await type_moves(world, ["b2b3", "c5c4", "c2c3", "b5b4", "b3b4", "c4c3"])

    answer = "Bob captured your bad ghost: c4 → c3."
    assert news(world.ann.board) == f"{OWN_CAPTURE} {answer}"
    assert news(world.board()) == "Ann captured a bad ghost. Bob captured a bad ghost: c4 → c3."
    assert OWN_CAPTURE not in (await world.ann.slash("history")).content


async def test_the_result_tells_a_capture_that_the_last_move_answered(world):
    await world.start_geister(good=GOOD)
    await type_moves(world, [*ANN_CAPTURES, "b5b4"])

    await world.bob.tap(await world.bob.slash("resign"), en.YES_RESIGN)

    assert OWN_CAPTURE in world.ann.board.content
    assert "captured" not in world.bob.board.content


async def against_computers(world, count):
    await world.ann.slash("join", game="geisterwaeldchen")
    for _ in range(count):
        await world.ann.slash("computer", level="easy")
    await world.ann.slash("option first", player=world.ann.member)
    await world.ann.slash("start")


@pytest.mark.parametrize("text_board", [False, True], ids=["picture", "text"])
@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_wood_tells_one_s_own_choice_and_the_computer_s(world, language, text_board):
    t = translator(language, "")
    await world.ann.slash("settings", language=language, text_board=text_board)
    await against_computers(world, 1)
    await roll(world, world.ann, 2)

    world.die.faces = [3]
    await act(world, world.ann, "move green")

    walked = t("The dwarf took {children} to {space}.", children=f"🍀 {t('Green')}", space=2)
    own = t("{who}: {what}", who="Ann", what=walked)
    computer = t("{who}: {what}", who=t("Computer ({level})", level=t("easy")), what="")
    assert news(world.board()).startswith(f"{own} {computer}")


async def test_the_turns_of_several_computers_are_told_in_signs(world):
    await against_computers(world, 3)
    await roll(world, world.ann, 2)

    world.die.faces = [1, 1, 1]
    await act(world, world.ann, "move green")

    turns = news(world.board()).split(" · ")
    assert turns[0] == "❤️: 🍀 → 2 🧙"
    assert [turn.partition(":")[0] for turn in turns] == ["❤️", "🔷", "🍀", "⭐"]


async def test_the_turns_of_all_other_people_are_told_and_outlast_a_restart(world):
    ann, bob, cem = world.ann, world.bob, world.cem
    await start_wood(world, ann, bob, cem)
    await roll(world, ann, 3, "move red")
    await roll(world, bob, 2, "move green")
    await world.restart()
    await roll(world, cem, 1, "move blue")

    told = "Bob: 🍀 Green walked to 2. Cem: 🔷 Blue walked to 1."
    assert news(world.board()) == told
    await roll(world, ann, 1)
    assert news(world.board()) == told


async def test_older_turns_name_no_child_who_is_under_a_ghost(world):
    ann, bob, cem, dan = world.ann, world.bob, world.cem, world.player("dan")
    await start_wood(world, ann, bob, cem, dan)
    await roll(world, ann, 2, "move green")
    await roll(world, bob, GHOST, "catch green")
    assert news(world.board()) == "Ann: The dwarf took ❔ to 2. Bob: Ghost 1 caught 🍀 Green!"

    await roll(world, cem, 3, "move blue")

    assert news(world.board()) == "❤️: ❔ → 2 🧙 · 🔷: 👻 · 🍀: The dwarf took 🔷 Blue to 3."
