"""A player's own Geister board: arranging, and moving by taps or by typing."""

from bot.interactions.request import TOKEN_LIFE
from engine.refusal import Reason
from tests import en
from tests.catalogue import says
from tests.simulated.play.scenes import GOOD, alt, first_line, good_ghosts, rows, task, turns
from tests.simulated.world import buttons, labels

DIRECTIONS = [en.LEFT, en.UP, en.DOWN, en.RIGHT]


def directions(board):
    return [label for label in labels(board) if label in DIRECTIONS]


def squares(board):
    return " ".join(one.custom_id[-2:] for one in buttons(board, enabled=False)[:8])


async def offered(player, text):
    choices = await player.member.autocomplete(player.world.channel, "move", "move", text)
    return [choice["value"] for choice in choices]


async def test_the_buttons_for_arranging_lie_as_each_player_sees_the_squares(world):
    await world.start_geister()

    below = [[en.SHUFFLE, en.SAVE], [en.READY, en.MORE]]
    assert rows(world.ann.dm) == [[*"ABCD"], [*"EFGH"], *below]
    assert rows(world.bob.dm) == [[*"STUV"], [*"WXYZ"], *below]
    assert squares(world.ann.dm) == "b2 c2 d2 e2 b1 c1 d1 e1"
    assert squares(world.bob.dm) == "e5 d5 c5 b5 e6 d6 c6 b6"


async def test_ready_is_enabled_at_four_and_four_and_is_final(world):
    ann = world.ann
    await world.start_geister()
    good = good_ghosts(ann.dm)
    assert len(good) == 4

    assert good_ghosts(await ann.tap_ghost(ann.dm, min(good))) == good - {min(good)}
    assert not any(label.startswith(en.READY) for label in labels(ann.dm))
    shuffled = good_ghosts(await ann.tap(ann.dm, en.SHUFFLE))
    assert len(shuffled) == 4
    await ann.tap(ann.dm, en.READY)

    assert f"{en.GOOD_ON(squares=' '.join(sorted(shuffled)))}," in alt(ann.dm)
    assert labels(ann.dm) == [en.MORE]
    assert task(ann.dm) == en.WAITING_FOR_SET_UP(who="Bob")


async def test_ready_is_refused_for_a_layout_that_its_board_does_not_show(world):
    ann = world.ann
    await world.start_geister()
    first = await ann.slash("board")
    await world.wait(TOKEN_LIFE)
    second = await ann.tap(await ann.slash("board"), en.SHUFFLE)
    assert good_ghosts(second) != good_ghosts(first)

    answer = await ann.tap(first, en.READY)

    assert says(first_line(answer), Reason.STALE)
    assert good_ghosts(answer) == good_ghosts(second)
    await ann.tap(answer, en.READY)
    assert f"{en.GOOD_ON(squares=' '.join(sorted(good_ghosts(second))))}," in alt(ann.dm)
    assert en.READY not in labels(ann.dm)


async def test_a_replaced_private_board_loses_its_buttons(world):
    ann = world.ann
    await world.start_geister()

    for _ in range(3):
        await ann.slash("board")

    boards = [message for message in ann.sees() if message.flags.ephemeral and message.attachments]
    assert [bool(labels(board)) for board in boards] == [False, False, True]


async def test_accept_draw_does_not_turn_into_an_offer_once_that_has_lapsed(world):
    ann, bob = world.ann, world.bob
    await world.start_geister(good=GOOD)
    await bob.slash("draw")
    old = await ann.slash("board")
    await world.wait(TOKEN_LIFE)
    await ann.move_by_taps("b2b3")

    assert says(await ann.tap(old, en.ACCEPT_DRAW), Reason.STALE)
    assert not says(bob.dm, en.OFFERS_A_DRAW)


async def test_the_dm_holds_all_that_a_player_needs(world):
    ann, bob = world.ann, world.bob
    await world.start_geister(good=GOOD)
    for player, move in turns(world, ["b2b3", "b5b4", "b3b4"]):
        await player.slash("move", move=move)

    assert task(bob.dm) == en.TAP_A_GHOST
    assert task(ann.dm) == en.WAITING_FOR(who="Bob")
    assert world.channel.mention in first_line(bob.dm)
    assert en.CAPTURED_YOUR_BAD(player="Ann", move="b3\xa0→\xa0b4") in bob.dm.content
    assert says(ann.dm, en.YOU_CAPTURED_BAD)
    assert "Ann captured a bad ghost" in world.board().content
    assert "Lost: 0 good, 1 bad" in alt(bob.dm)
    assert rows(bob.dm)[2:] == [DIRECTIONS, [en.HISTORY, en.MORE]]
    assert good_ghosts(bob.dm) == set(GOOD[1].split())
    assert labels(ann.dm) == [en.HISTORY, en.MORE]


async def test_only_legal_directions_are_enabled_and_they_follow_the_player_s_view(world):
    ann, bob = world.ann, world.bob
    await world.start_geister(good=GOOD)
    assert labels(ann.dm) == [*"ABCDEH", en.HISTORY, en.MORE]

    assert directions(await ann.tap_ghost(ann.dm, "b1")) == [en.LEFT]
    assert directions(await ann.tap_ghost(ann.dm, "e2")) == [en.UP, en.RIGHT]
    await ann.tap(ann.dm, en.UP)
    assert "e2\xa0→\xa0e3" in world.board().content

    assert directions(await bob.tap_ghost(bob.dm, "e5")) == [en.LEFT, en.UP]
    await bob.tap(bob.dm, en.LEFT)
    assert "e5\xa0→\xa0f5" in world.board().content


async def test_the_first_tap_writes_nothing_and_changes_only_its_own_board(world):
    ann = world.ann
    await world.start_geister(good=GOOD)
    before, stored, calls = ann.dm, world.stored(), len(world.env.http_requests)
    picture = await before.attachments[0].read()

    await ann.tap_ghost(before, "b2")

    assert world.stored() == stored
    assert len(world.env.http_requests) == calls + 1
    assert await ann.dm.attachments[0].read() != picture
    assert task(ann.dm) == "**Your turn.** Where does A go?"
    assert [one.label for one in buttons(ann.dm) if one.style.name == "primary"] == ["A"]


async def test_a_tap_on_an_earlier_turn_s_board_brings_the_current_one(world):
    ann, bob = world.ann, world.bob
    await world.start_geister(good=GOOD)
    old = await ann.tap_ghost(await ann.slash("board"), "c2")
    await world.wait(TOKEN_LIFE)  # From now on, the bot cannot edit it.
    await ann.slash("move", move="b2b3")
    await bob.slash("move", move="b5b4")

    answer = await ann.tap(old, en.UP)

    assert says(first_line(answer), Reason.STALE)
    assert squares(answer).startswith("b3 c2")
    for board in (answer, world.board()):
        assert "Bob moved V: b5\xa0→\xa0b4" in board.content


async def test_a_tap_on_a_finished_game_s_board_brings_the_result(world):
    ann, bob = world.ann, world.bob
    await world.start_geister(good=GOOD)
    old = await ann.slash("board")
    await world.wait(TOKEN_LIFE)
    await bob.tap(await bob.slash("resign"), en.YES_RESIGN)

    answer = await ann.tap_ghost(old, "b2")

    assert answer.flags.ephemeral
    assert says(first_line(answer), Reason.GAME_OVER)
    assert en.YOU_WIN in answer.content


async def test_moves_are_read_as_people_type_them(world):
    await world.start_geister(good=GOOD)
    typed = ["B2-B3", "b5 up", " b3, b2 ", "b4 to b5", "ｂ２→ｂ３", "b5xb4"]
    meant = [
        "b2\xa0→\xa0b3",
        "b5\xa0→\xa0b4",
        "b3\xa0→\xa0b2",
        "b4\xa0→\xa0b5",
        "b2\xa0→\xa0b3",
        "b5\xa0→\xa0b4",
    ]

    for (player, text), move in zip(turns(world, typed), meant, strict=True):
        await player.slash("move", move=text)
        assert move in world.board().content


async def test_autocomplete_offers_the_player_on_turn_the_legal_moves_that_fit_their_typing(world):
    ann = world.ann
    assert await offered(ann, "") == []
    await world.start_geister()
    assert await offered(ann, "") == []
    for player, good in turns(world, GOOD):
        await player.slash("setup", good=good)

    assert " ".join(await offered(ann, "")) == "b1a1 b2a2 b2b3 c2c3 d2d3 e1f1 e2e3 e2f2"
    assert await offered(world.bob, "") == await offered(world.cem, "") == []

    for text in ("B2", "ｂ２", "b2 ", "b2 to", "b2 u", "b2 to b"):
        assert "b2b3" in await offered(world.ann, text), text
        assert "c2c3" not in await offered(world.ann, text), text
    for text in ("b2 up", "B2-B3", "b2 to b3"):
        assert await offered(world.ann, text) == ["b2b3"], text
    assert await offered(world.ann, "b2 down") == await offered(world.ann, "a6") == []
