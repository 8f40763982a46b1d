"""Games against the computer, which thinks in real worker processes."""

import asyncio
import multiprocessing
import os
import re
import signal
from itertools import pairwise

from simcord import UserHandle

from bot.timing import Timing
from engine.games.geisterwaeldchen.track import GHOST
from engine.notices import NoticeKind
from engine.refusal import Reason
from engine.session.clock import HOUR, MINUTE
from tests import en
from tests.catalogue import says
from tests.simulated.notices.reading import told
from tests.simulated.play.scenes import GOOD, act, alt, first_line, hurry_to_the_goal, roll, task
from tests.simulated.world import labels


async def start_against_easy(world):
    ann = world.ann
    await ann.slash("computer", level="easy")
    await ann.slash("option first", player=ann.member)
    await ann.slash("option limit", moves=20)
    await ann.slash("start")
    await ann.slash("setup", good=GOOD[0])


async def move_somehow(player):
    board = await player.tap(player.dm, labels(player.dm)[0])
    direction = next(one for one in labels(board) if one in (en.LEFT, en.UP, en.DOWN, en.RIGHT))
    await player.tap(board, direction)


async def test_computer_opens_a_lobby_with_the_caller_in_it(world):
    await world.ann.slash("computer")

    card = world.board().content
    assert (
        f"👤 {world.ann.name}\n🤖 {en.COMPUTER_AT(level='normal')} · {en.AGREES_TO_DISCLOSE}"
        in card
    )
    await world.ann.slash("option first", player=UserHandle(world.env, world.env.backend.bot_user))
    assert "Computer (normal) begins" in world.board().content


async def test_the_button_and_the_command_seat_several_computers_in_a_lobby(world):
    await world.ann.slash("join", game="geisterwaeldchen")

    await world.ann.tap(world.board(), en.ADD_COMPUTER)
    await world.ann.slash("computer", level="hard")
    await world.bob.slash("computer")

    easy, hard, normal = (en.COMPUTER_AT(level=one) for one in ("easy", "hard", "normal"))
    seats = f"🤖 {easy}\n🤖 {hard}\n👤 Bob\n🤖 {normal}"
    assert seats in world.board().content


async def test_a_whole_game_of_geister(world):
    ann = world.ann
    await start_against_easy(world)
    assert says(await ann.slash("draw"), Reason.COMPUTER_PLAYS_ON)
    assert labels(await ann.tap(ann.dm, en.MORE)) == [en.RULES, en.HISTORY, en.RESIGN, en.PAUSE]

    for _ in range(10):
        if en.TAP_A_GHOST in task(ann.dm):
            await move_somehow(ann)

    assert (first_line(world.board()), first_line(ann.dm)) in {
        (f"## {en.DRAW}", f"## {en.DRAW}"),
        (f"## {en.WINS(winner='Ann')}", f"## {en.YOU_WIN}"),
        ("## Computer (easy) wins", f"## {en.YOU_LOST}"),
    }
    assert len(ann.dms) == len(world.public()) == 1


async def test_computer_in_the_dm_starts_a_private_game_on_one_board(world):
    ann = world.ann

    def boards():
        return [message for message in ann.dms if not message.flags.ephemeral]

    await ann.slash_in_dm("computer", level="easy")
    (board,) = boards()
    await ann.tap(board, en.READY)
    (choice, *_) = await ann.user.autocomplete("move", "move", "")
    await ann.slash_in_dm("move", move=choice["value"])

    (board,) = boards()
    assert en.TAP_A_GHOST in task(board)
    assert re.search("Turn [34]", (await ann.tap(board, en.MORE)).content)
    assert en.COMPUTER_AT(level="easy") in board.content
    assert "already" in (await ann.slash_in_dm("computer")).content
    await ann.tap(await ann.tap_behind_more(board, en.RESIGN), en.YES_RESIGN)
    (board,) = boards()
    assert first_line(board) == f"## {en.YOU_LOST}"
    assert world.public() == []


async def test_a_whole_game_of_geisterwaeldchen_with_several_computers(world):
    ann = world.ann
    await ann.slash("join", game="geisterwaeldchen")
    for _ in range(3):
        await ann.slash("computer", level="easy")
    await ann.slash("option first", player=ann.member)
    await ann.slash("start")

    world.die.faces = [GHOST, GHOST, *[3] * 200]
    await ann.tap(world.board(), en.ROLL)
    await ann.tap(world.board(), "Green")
    # However many computers have played since, a person gets to read every catch.
    assert en.TO_ROLL_PLAIN(who=ann.name) in task(world.board())
    assert re.findall(r"Ghost (\d) caught", world.board().content) == ["1", "2"]
    await hurry_to_the_goal(world, [ann])

    assert re.fullmatch(r"## .* wins?", first_line(world.board()))
    assert says(alt(world.board()), en.AT_THE_GOAL)


def pauses(world):
    """The seconds between each entry of the log and the next."""
    times = world.query("SELECT json_extract(entry, '$.at') FROM log ORDER BY rowid")
    return [later - earlier for earlier, later in pairwise(times)]


async def test_the_computer_replies_at_a_person_s_pace_and_no_clock_runs_against_it(world):
    ann, shortest = world.ann, Timing().computer_pause
    await ann.slash("computer", level="easy")
    await ann.slash("option first", player=ann.member)
    await ann.slash("option clock", minutes=1)
    await ann.slash("start")
    await ann.slash("setup", good=GOOD[0])
    await world.wait(2 * MINUTE)

    replies = []
    for _ in range(3):
        await move_somehow(ann)
        replies.append(pauses(world)[-1])

    assert all(shortest <= one < 2 * shortest + 0.01 for one in replies)
    assert len(set(replies)) == 3
    assert en.TAP_A_GHOST in task(ann.dm)


async def test_in_the_wood_the_computer_pauses_before_its_roll_and_before_its_choice(world):
    await world.ann.slash("join", game="geisterwaeldchen")
    await world.ann.slash("computer", level="easy")
    await world.ann.slash("option first", player=world.ann.member)
    await world.ann.slash("start")
    world.die.faces = [1, 1]
    await act(world, world.ann, "roll")

    await act(world, world.ann, "move red")

    longest = Timing().computer_pause
    assert all(longest / 2 <= one < longest + 0.01 for one in pauses(world)[-2:])


async def test_a_pending_move_survives_a_restart(world):
    await start_against_easy(world)
    world.sql(
        "CREATE TRIGGER only_people BEFORE INSERT ON log WHEN NEW.request_id IS NULL "
        "BEGIN SELECT json('a failing database'); END"
    )
    await world.ann.move_by_taps("b2b3")
    assert en.WAITING_FOR_PLAIN(who=en.COMPUTER_AT(level="easy")) in task(world.ann.dm)

    world.sql("DROP TRIGGER only_people")
    restarted_at = world.env.now().timestamp()
    await world.restart()

    assert en.TAP_A_GHOST in task(world.ann.dm)
    assert world.env.now().timestamp() >= restarted_at + Timing().computer_pause
    assert en.TURN(number=3) in (await world.ann.tap(world.ann.dm, en.MORE)).content


async def test_a_pending_move_survives_a_killed_worker(world):
    others = set(multiprocessing.active_children())
    await start_against_easy(world)
    workers = set(multiprocessing.active_children()) - others
    assert workers
    for worker in workers:
        os.kill(worker.pid, signal.SIGSTOP)

    moving = asyncio.create_task(world.ann.move_by_taps("b2b3"))
    try:
        while not (moving.done() or says(world.ann.dm, en.WAITING_FOR_PLAIN)):
            await asyncio.wait([moving], timeout=0.02)
    finally:
        for worker in workers:
            worker.kill()
    await moving

    assert en.TAP_A_GHOST in task(world.ann.dm)
    assert en.TURN(number=3) in (await world.ann.tap(world.ann.dm, en.MORE)).content


async def test_a_game_against_the_computer_yields_the_channel_after_an_idle_hour(world):
    ann, bob = world.ann, world.bob
    await ann.slash("join", game="geisterwaeldchen")
    await ann.slash("computer", level="easy")
    await ann.slash("option first", player=ann.member)
    await ann.slash("start")
    await roll(world, ann, 1)

    await world.wait(HOUR - MINUTE)
    assert says(await bob.slash("join"), en.ALL_SEATS_TAKEN)
    await world.wait(2 * MINUTE)

    assert says(await bob.slash("join"), en.SEATED)
    assert (len(world.public()), told(world.ann)) == (1, [NoticeKind.SET_ASIDE])


async def test_computers_of_one_level_are_numbered(world):
    await world.ann.slash("join", game="geisterwaeldchen")
    for level in ("easy", "hard", "easy"):
        await world.ann.slash("computer", level=level)

    names = [line[2:] for line in world.board().content.splitlines() if line.startswith("🤖")]
    assert names == [
        f"{en.COMPUTER_AT(level='easy')} 1",
        en.COMPUTER_AT(level="hard"),
        f"{en.COMPUTER_AT(level='easy')} 2",
    ]


async def test_a_second_computer_command_changes_the_level_in_geister(world):
    await world.ann.slash("computer", level="easy")
    await world.ann.slash("computer", level="hard")

    assert re.findall(r"🤖 Computer \((\w+)\)", world.board().content) == ["hard"]
    assert says(await world.ann.slash("computer", level="hard"), Reason.LOBBY_FULL)
