"""/review, trying a turning point again, and hints."""

import re
from typing import NamedTuple

import pytest
from discord import ButtonStyle

from engine.refusal import Reason
from tests import en
from tests.catalogue import says
from tests.simulated.club.steps import resign, seat
from tests.simulated.learning.solving import move, tap_forged
from tests.simulated.play.scenes import ESCAPE, GOOD, alt, start_wood, type_moves
from tests.simulated.world import buttons, labels


class Page(NamedTuple):
    text: str
    files: list


async def pages(player, message):
    """Turns through a review to its end."""
    page = Page(message.content, [file.filename for file in message.attachments])
    if en.NEXT not in labels(message):
        return [page]
    return [page, *await pages(player, await player.tap(message, en.NEXT))]


def plain(message):
    return message.content.replace("\N{NO-BREAK SPACE}", " ").replace("**", "")


async def test_a_missed_win_is_shown_and_can_be_tried_again_after_a_restart(world):
    ann = world.ann
    await world.start_geister(good=GOOD)
    await type_moves(world, [*ESCAPE[:8], "e2e3", "b5a5"])
    assert says(await ann.slash("review"), Reason.STILL_RUNNING)
    await resign(ann)

    point = await ann.tap(ann.board, en.REVIEW)
    while en.TRY_IT_AGAIN_FROM_HERE not in labels(point):
        point = await ann.tap(point, en.NEXT)
    told = point.content
    await world.restart()
    again = await ann.tap(point, en.TRY_IT_AGAIN_FROM_HERE)
    solved = await move(ann, again, "a5a6")

    assert "You played D up, but A up would have won in 1 move." in plain(point)
    assert en.GOOD_ON(squares="a5") in alt(point)
    assert "Orange: hidden on" in alt(point)
    assert en.SOLVED in solved.content
    assert (await ann.tap(solved, "Back to the review")).content == told


async def test_the_loser_is_told_which_move_allowed_the_escape(world):
    await world.start_geister(good=GOOD)
    await type_moves(world, ESCAPE)

    first, *later = await pages(world.bob, await world.bob.slash_in_dm("review"))

    assert says(first.text, en.YOUR_CHANCES)
    assert first.files == ["chances.png"]
    assert any("let your opponent force a win" in page.text for page in later)
    assert says(later[-1].text, en.MY_GUESSES)
    choices = await world.bob.member.autocomplete(world.channel, "review", "game", "")
    assert [one["name"].partition(" · ")[0] for one in choices] == [en.AGAINST(opponent="Ann")]
    assert await world.cem.member.autocomplete(world.channel, "review", "game", "") == []
    assert says(await world.cem.tap(world.board(), en.REVIEW), Reason.NOT_YOUR_GEISTER)


async def test_a_review_says_so_when_there_is_nothing_to_say(world):
    assert says(await world.ann.slash("review"), Reason.NOT_YOUR_GEISTER)
    await world.start_geister(good=GOOD)
    await type_moves(world, ESCAPE[:2])
    await resign(world.bob)

    assert "no turning point" in (await world.ann.slash("review")).content


async def test_a_disclosed_game_is_reviewed_in_words_for_whoever_has_the_text_board(world):
    ann, bob = world.ann, world.bob
    await bob.slash("settings", text_board=True)
    await seat([ann, bob])
    for player in (ann, bob):
        await player.slash("option disclose")
    await ann.slash("start")
    await ann.slash("setup", good="b1 c1 d2 e2")
    await bob.slash("setup", good="b5 b6 c6 e6")
    for player, typed in zip([ann, bob] * 2, ["B up", "U up", "B down", "U down"], strict=True):
        await player.slash("move", move=typed)
    await resign(ann)

    first, *_, last = told = await pages(bob, await bob.slash("review"))

    assert not any(page.files for page in told)
    assert "move 2: " in first.text
    assert "😇 **C D E F** · 😈 **A B G H**" in last.text
    assert "Move 3: 😈\N{WORD JOINER}B fled." in last.text


@pytest.mark.parametrize("closed_dms", [False, True])
async def test_a_hint_is_shown_on_the_board_and_one_more_tap_plays_it(world, closed_dms):
    ann = world.ann
    if closed_dms:
        ann.close_dms()
    await ann.slash("computer", level="easy")
    await ann.slash("option first", player=ann.member)
    await ann.slash("start")
    await ann.slash("setup", good="b1 c1 d2 e2")
    board = await ann.slash("board") if closed_dms else ann.board
    seen = {one.id for one in ann.sees()}

    for _ in range(2):
        hinted = await ann.tap(board, en.HINT)

    assert hinted.id == board.id
    assert {one.id for one in ann.sees()} == seen
    ghost, way = (one.label for one in buttons(hinted) if one.style is ButtonStyle.primary)
    assert f"I would play {ghost} {way.lower()}." in plain(hinted)
    before = re.search(rf"{ghost} [a-f][1-6]", alt(hinted))[0]
    assert before not in alt(await ann.tap(hinted, way))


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
