"""From /help through the lessons to a first game, and a new server's greeting."""

from tests.simulated.club import backstage
from tests.simulated.learning.solving import move, play, tap_forged
from tests.simulated.play.scenes import alt
from tests.simulated.world import labels

FIRST_STEPS = ["Learn Geister", "Play the computer", "Open a game", "All commands"]
LESSONS = [
    ("Moving", "b5b4", ["b5a5", "a5a6"]),
    ("Escaping", "a5a6", ["f5f6"]),
    ("Capturing", "e3e4", ["b2a2"]),
    ("The fourth bad ghost", "a5a6", ["e5f5", "f5f6"]),
    ("Bait", "d3d4", ["a4a5"]),
    ("Guarding an exit", "e3e4", ["b3b2", "b2b1"]),
]


async def test_a_newcomer_fails_and_passes_each_lesson_and_then_plays_easy(world):
    ann = world.ann
    screen = await ann.slash("help")
    assert labels(screen) == FIRST_STEPS
    screen = await ann.tap(screen, "Learn Geister")

    for number, (title, wrong, right) in enumerate(LESSONS, 1):
        assert f"Lesson {number} of 6: {title}" in screen.content
        failed = await move(ann, screen, wrong)
        assert "you lose" in failed.content
        assert alt(failed) != alt(screen)
        if number == 3:
            await world.restart()
        solved = await play(ann, await ann.tap(failed, "Try again"), right)
        assert "Solved" in solved.content
        screen = await ann.tap(solved, "Next lesson" if number < 6 else "Play the computer")

    assert "Against Computer (easy)" in screen.content
    assert ann.board.content == screen.content
    assert world.public() == []
    await ann.tap(screen, "Ready")
    assert "Set up" not in ann.board.content


async def test_lessons_work_in_the_dm_as_text_with_a_hint_and_a_solution_and_store_nothing(world):
    ann = world.ann
    await ann.slash("settings", text_board=True)
    stored = world.stored()

    screen = await ann.slash_in_dm("learn")
    hinted = await ann.tap(screen, "Hint")
    shown = await ann.tap(await move(ann, hinted, "b5b4"), "Solution")

    assert not screen.attachments
    assert "5 .  A+ " in screen.content
    assert "**Hint:** move A." in hinted.content
    assert "The solution: **b5" in shown.content.replace(":**", ":")
    assert labels(shown) == ["Next lesson", "Try again"]
    assert world.stored() == stored


async def test_with_closed_dms_the_first_game_is_played_in_private_and_can_be_found_again(world):
    cem = world.cem
    cem.close_dms()

    board = await cem.tap(await cem.slash("help"), "Play the computer")
    await cem.tap(board, "Ready")
    again = await cem.tap(await cem.slash("help"), "Play the computer")

    assert "You are playing me already." in again.content
    assert "Set up" not in again.content
    assert "Blue (you)" in alt(again)
    board = await cem.slash("board")
    await cem.tap(await cem.tap_behind_more(board, "Resign"), "Yes, resign")
    result = next(one for one in cem.sees() if one.id == board.id)
    assert "Ready" in labels(await cem.tap(result, "Rematch"))
    assert world.public() == []


async def test_a_forged_exercise_is_refused(world):
    screen = await world.ann.slash("learn")
    forged = ["Lnone,,", "P99999,,", "Lmove,b5,", "Lmove,b5b1f3f2,", "Lmove,,b5e5", "R1.x.1,,"]

    for argument in forged:
        refusal = await tap_forged(world, world.ann, f"g1:0:0:p:try:{argument}")
        assert not refusal.attachments
        assert "went wrong" not in refusal.content

    assert "Solved" in (await play(world.ann, screen, ["b5a5", "a5a6"])).content


async def test_a_new_server_is_greeted_once_with_the_buttons_of_help(world):
    for _ in range(2):
        await backstage.remove_bot(world)
        await backstage.invite_bot(world)

    (greeting,) = world.public()
    assert labels(greeting) == FIRST_STEPS
    assert (await world.ann.tap(greeting, "Learn Geister")).flags.ephemeral
    await world.ann.tap(greeting, "Open a game")
    assert world.public()[0].content == greeting.content
    assert "👤 Ann" in world.board().content


async def test_open_a_game_links_to_the_game_that_is_in_the_way(world):
    await world.start_geister()
    link = f"/{world.channel.id}/{world.board().id}"

    for player, refusal in ((world.ann, "You have a seat"), (world.cem, "has all its players")):
        answer = await player.tap(await player.slash("help"), "Open a game")

        assert refusal in answer.content
        assert link in answer.content
