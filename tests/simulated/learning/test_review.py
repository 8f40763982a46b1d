"""/review, trying a turning point again, and hints."""

from engine.refusal import Reason
from tests import en
from tests.catalogue import says
from tests.simulated.club.steps import resign
from tests.simulated.learning.solving import move, tap_forged
from tests.simulated.play.scenes import ESCAPE, GOOD, alt, start_wood, type_moves
from tests.simulated.world import buttons, labels


def plain(message):
    return message.content.replace("\N{NO-BREAK SPACE}", " ").replace("**", "")


async def test_a_missed_win_is_shown_and_can_be_tried_again_after_a_restart(world):
    ann = world.ann
    await world.start_geister(good=GOOD)
    await type_moves(world, [*ESCAPE[:8], "e2e3", "b5a5"])
    assert says(await ann.slash("review"), Reason.STILL_RUNNING)
    await resign(ann)

    point = await ann.tap(ann.board, en.REVIEW)
    while en.NEXT in labels(point):
        point = await ann.tap(point, en.NEXT)
    await world.restart()
    again = await ann.tap(point, en.TRY_IT_AGAIN_FROM_HERE)
    solved = await move(ann, again, "a5a6")

    assert "You played e2 → e3, but a5 → a6 would have won in 1 move." in plain(point)
    assert en.GOOD_ON(squares="a5") in alt(point)
    assert "Orange: hidden on" in alt(point)
    assert en.SOLVED in solved.content
    assert "Turning point 1" in (await ann.tap(solved, "Back to the review")).content


async def test_the_loser_is_told_which_move_allowed_the_escape(world):
    await world.start_geister(good=GOOD)
    await type_moves(world, ESCAPE)

    point = await world.bob.slash_in_dm("review")

    assert "let your opponent force a win" in point.content
    choices = await world.bob.member.autocomplete(world.channel, "review", "game", "")
    assert [one["name"].partition(" · ")[0] for one in choices] == [en.AGAINST(opponent="Ann")]
    assert await world.cem.member.autocomplete(world.channel, "review", "game", "") == []
    assert says(await world.cem.tap(world.board(), en.REVIEW), Reason.NOT_YOUR_GEISTER)


async def test_a_review_says_so_when_there_is_nothing_to_say(world):
    assert says(await world.ann.slash("review"), Reason.NOT_YOUR_GEISTER)
    await world.start_geister(good=GOOD)
    await type_moves(world, ESCAPE[:2])
    await resign(world.bob)

    assert "nothing to point out" in (await world.ann.slash("review")).content


async def test_there_is_no_hint_against_a_person_and_no_review_of_the_wood(world):
    await world.start_geister(good=GOOD)
    table_id = buttons(world.ann.board)[0].custom_id.split(":")[1]

    assert en.HINT not in labels(world.ann.board)
    refusal = await tap_forged(world, world.ann, f"g1:{table_id}:0:b:hint:")
    assert says(refusal, Reason.NO_HINTS)
    early = await tap_forged(world, world.ann, f"g1:{table_id}:0:p:try:R0.m.1,,")
    assert says(early, Reason.STILL_RUNNING)

    await resign(world.ann)
    await start_wood(world, world.cem, world.bob)
    await resign(world.bob)
    assert en.REVIEW not in labels(world.board())
    assert says(await world.cem.slash("review"), Reason.NOT_YOUR_GEISTER)
