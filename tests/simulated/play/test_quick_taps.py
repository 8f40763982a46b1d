"""Which quick taps count. `tests/demo/browser/test_double_taps.py` tries every button."""

from bot.screens.refusals import Obstacle
from bot.timing import Timing
from tests import en
from tests.catalogue import says
from tests.simulated.play.scenes import GOOD, good_ghosts, task
from tests.simulated.world import ghost_on, labels

QUICK = Timing().double_tap / 4


async def test_a_quick_player_switches_ghosts_and_gets_ready_and_moves(world):
    ann = world.ann
    await world.start_geister()
    await world.bob.slash("setup", good=GOOD[1])
    wanted = set(GOOD[0].split())

    for square in good_ghosts(ann.board) ^ wanted:
        await ann.tap_ghost(ann.board, square)
        await world.wait(QUICK)
    assert good_ghosts(ann.board) == wanted
    for label in (en.READY, ghost_on(ann.board, "b2").label, en.UP):
        await ann.tap(ann.board, label)
        await world.wait(QUICK)

    assert task(ann.board) == en.WAITING_FOR(who="Bob")


async def test_one_button_counts_again_after_a_moment_and_at_once_for_someone_else(world):
    ann, bob = world.ann, world.bob
    for player in (ann, bob):
        await player.slash("join", game="geisterwaeldchen")
    seats = []

    for player in (ann, ann, bob, ann, ann):
        await player.tap(world.board(), en.ADD_GUEST)
        seats.append(world.board().content.count("👤"))
        await world.wait(QUICK * 1.1)

    assert seats == [3, 3, 4, 4, 5]


async def test_join_and_start_count_at_once_and_a_tap_in_doubt_is_refused_aloud(world):
    await world.ann.slash("join")
    await world.bob.tap(world.board(), en.JOIN)
    await world.wait(QUICK)
    assert says(await world.bob.tap(world.board(), en.DISCLOSE), Obstacle.SLIP)
    assert world.ann.dms == []

    await world.bob.tap(world.board(), en.START)
    assert en.READY in labels(world.ann.board, enabled=False)
