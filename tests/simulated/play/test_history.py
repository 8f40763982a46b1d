"""Looking back at a running game, and marking the enemy's ghosts."""

from engine.refusal import Reason
from tests import en
from tests.catalogue import says
from tests.simulated.club.steps import resign
from tests.simulated.play.scenes import GOOD, alt, picture, start_wood, type_moves
from tests.simulated.world import buttons, entries, labels

MOVES = ["b2b3", "b5b4", "b3b4", "e5e4", "c2c3", "e4f4"]


def chosen(history):
    return [entry.label for entry in entries(history) if entry.default]


async def test_history_steps_through_the_game_with_the_path_of_one_ghost(world):
    ann = world.ann
    await world.start_geister(good=GOOD)
    await type_moves(world, MOVES)
    board = ann.board

    history = await ann.tap(board, en.HISTORY)

    assert history.flags.ephemeral
    assert history.content == (await ann.slash("history")).content
    assert history.content.startswith(en.HISTORY_AT(index=6, last=6))
    assert alt(history) == alt(board)
    assert chosen(history) == ["🔶 S · f4"]
    pictures = {await picture(board), await picture(history)}
    pictures.add(await picture(await ann.choose(history, " A ")))
    assert len(pictures) == 3

    for label, told in (
        (en.BACK, en.HISTORY_AT(index=5, last=6)),
        (en.FIRST_CAPTURE, en.YOU_CAPTURED_BAD),
    ):
        history = await ann.tap(history, label)
        assert says(history, told)
    assert chosen(history) == ["🔷 A · b4"]
    assert "🔶 V · captured" in [entry.label for entry in entries(history)]
    await ann.slash("settings", text_board=True)
    assert "Path of S: e5 e4 f4" in (await ann.slash("history")).content

    watched = await world.cem.choose(await world.cem.slash("history"), " S ")
    assert not says(alt(watched), en.GOOD_ON)
    assert en.MARK_GOOD not in labels(watched)


async def test_a_mark_is_stored_shows_on_its_maker_s_board_alone_and_comes_off(world):
    ann, bob = world.ann, world.bob
    await world.start_geister(good=GOOD)
    await type_moves(world, MOVES[:2])
    unmarked, history = await picture(ann.board), await ann.slash("history")
    since = len(world.env.http_requests)

    history = await ann.tap(history, en.MARK_BAD)

    paths = [call.path for call in world.env.http_requests[since:]]
    assert not any(str(place.id) in str(paths) for place in (world.channel, bob.user.dm_channel))
    assert chosen(history) == [f"🔶 V · b4 · {en.PROBABLY_BAD}"]
    assert await picture(ann.board) != unmarked
    assert en.MARK_GOOD not in labels(await ann.choose(await ann.slash("history"), " A "))

    await world.restart()
    for player in (ann, bob):
        await player.slash("settings", text_board=True)
    assert en.YOUR_MARKS(marks=f"V {en.PROBABLY_BAD}") in ann.board.content
    for other in (bob.dm, world.board(), await bob.slash("history")):
        assert "probably" not in f"{other.content} {other.components}"

    history = await ann.tap(history, en.MARK_GOOD)
    assert "Your marks: V probably good." in ann.board.content
    assert [one.label for one in buttons(history) if one.style.name == "primary"] == [en.MARK_GOOD]
    await ann.tap(history, en.MARK_GOOD)
    assert not says(ann.board, en.YOUR_MARKS)


async def test_marks_end_with_the_game_and_go_with_their_maker(world):
    ann = world.ann
    await world.start_geister(good=GOOD)
    await type_moves(world, MOVES[:2])
    history = await ann.tap(await ann.slash("history"), en.MARK_BAD)
    assert '"V":"bad"' in "".join(world.stored())
    await resign(world.bob)

    assert says(await ann.tap(history, en.MARK_GOOD), Reason.GAME_OVER)
    await ann.tap(await ann.slash("forget"), en.YES_FORGET_ME)

    assert '"V"' not in "".join(world.stored())


async def test_there_is_no_history_before_the_start_or_in_the_game_of_memory(world):
    ann, attic = world.ann, world.guild.create_text_channel("attic")
    await ann.slash("join", attic)
    await start_wood(world, ann, world.bob)

    assert says(await ann.slash("history", attic), Reason.NOT_STARTED)
    assert says(await ann.slash("history"), Reason.NO_HISTORY)
    assert labels(await ann.tap(world.board(), en.MORE)) == [en.RULES, en.RESIGN]
