"""From /help through the lessons to a first game, and a new server's greeting."""

from bot.screens.refusals import Obstacle
from engine.refusal import Reason
from tests import en
from tests.catalogue import says
from tests.simulated.club import backstage
from tests.simulated.learning.solving import move, play, tap_forged
from tests.simulated.play.scenes import alt
from tests.simulated.world import labels

FIRST_STEPS = [en.LEARN_GEISTER, en.PLAY_THE_COMPUTER, en.OPEN_A_GAME, en.ALL_COMMANDS]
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
    screen = await ann.tap(screen, en.LEARN_GEISTER)

    for number, (title, wrong, right) in enumerate(LESSONS, 1):
        assert en.LESSON(number=number, count=6, title=title) in screen.content
        failed = await move(ann, screen, wrong)
        assert "you lose" in failed.content
        assert alt(failed) != alt(screen)
        if number == 3:
            await world.restart()
        solved = await play(ann, await ann.tap(failed, en.TRY_AGAIN), right)
        assert en.SOLVED in solved.content
        screen = await ann.tap(solved, en.NEXT_LESSON if number < 6 else en.PLAY_THE_COMPUTER)

    assert "Against Computer (easy)" in screen.content
    assert ann.board.content == screen.content
    assert world.public() == []
    await ann.tap(screen, en.READY)
    assert en.SET_UP not in ann.board.content


async def test_lessons_work_in_the_dm_as_text_with_a_hint_and_a_solution_and_store_nothing(world):
    ann = world.ann
    await ann.slash("settings", text_board=True)
    stored = world.stored()

    screen = await ann.slash_in_dm("learn")
    hinted = await ann.tap(screen, en.HINT)
    shown = await ann.tap(await move(ann, hinted, "b5b4"), en.SOLUTION)

    assert not screen.attachments
    assert "5 .  A+ " in screen.content
    assert "**Hint:** move A." in hinted.content
    assert "The solution: **b5" in shown.content.replace(":**", ":")
    assert labels(shown) == [en.NEXT_LESSON, en.TRY_AGAIN]
    assert world.stored() == stored


async def test_with_closed_dms_the_first_game_is_played_in_private_and_can_be_found_again(world):
    cem = world.cem
    cem.close_dms()

    board = await cem.tap(await cem.slash("help"), en.PLAY_THE_COMPUTER)
    await cem.tap(board, en.READY)
    again = await cem.tap(await cem.slash("help"), en.PLAY_THE_COMPUTER)

    assert "You are playing me already." in again.content
    assert en.SET_UP not in again.content
    assert en.SIDE_YOU(side="Blue") in alt(again)
    board = await cem.slash("board")
    await cem.tap(await cem.tap_behind_more(board, en.RESIGN), en.YES_RESIGN)
    result = next(one for one in cem.sees() if one.id == board.id)
    assert en.READY in labels(await cem.tap(result, en.REMATCH))
    assert world.public() == []


async def test_a_forged_exercise_is_refused(world):
    screen = await world.ann.slash("learn")
    forged = ["Lnone,,", "P99999,,", "Lmove,b5,", "Lmove,b5b1f3f2,", "Lmove,,b5e5", "R1.x.1,,"]

    for argument in forged:
        refusal = await tap_forged(world, world.ann, f"g1:0:0:p:try:{argument}")
        assert not refusal.attachments
        assert not says(refusal, Obstacle.BROKEN)

    assert en.SOLVED in (await play(world.ann, screen, ["b5a5", "a5a6"])).content


async def test_a_new_server_is_greeted_once_with_the_buttons_of_help(world):
    for _ in range(2):
        await backstage.remove_bot(world)
        await backstage.invite_bot(world)

    (greeting,) = world.public()
    assert labels(greeting) == FIRST_STEPS
    assert (await world.ann.tap(greeting, en.LEARN_GEISTER)).flags.ephemeral
    await world.ann.tap(greeting, en.OPEN_A_GAME)
    assert world.public()[0].content == greeting.content
    assert "👤 Ann" in world.board().content


async def test_open_a_game_links_to_the_game_that_is_in_the_way(world):
    await world.start_geister()
    link = f"/{world.channel.id}/{world.board().id}"

    for player, refusal in ((world.ann, Reason.ALREADY_SEATED), (world.cem, en.ALL_SEATS_TAKEN)):
        answer = await player.tap(await player.slash("help"), en.OPEN_A_GAME)

        assert says(answer, refusal)
        assert link in answer.content
