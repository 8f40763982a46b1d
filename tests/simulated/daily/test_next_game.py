"""After a move in one daily game, one tap leads to the next that waits."""

from sqlalchemy import event
from sqlalchemy.engine import Engine

from engine.session.clock import HOUR
from tests import en
from tests.catalogue import says
from tests.simulated.daily.test_pause import daily_wood, pause
from tests.simulated.play.scenes import GOOD, task, type_moves
from tests.simulated.world import labels

WAITS = "Your game against {opponent} waits for you."


def offers(messages):
    return [one for one in messages if says(one, WAITS)]


async def another_game(world, rival, **options):
    channel = world.guild.create_text_channel(rival.name)
    await world.start_geister(world.ann, rival, channel, good=GOOD, **options)
    return channel


async def test_one_tap_leads_from_game_to_game_the_most_urgent_first(hosted_world):
    world = hosted_world
    ann = world.ann
    cems = await another_game(world, world.cem)
    await world.wait(HOUR)
    emis = await another_game(world, world.player("emi"))
    await world.start_geister(good=GOOD)

    offer = await ann.move_by_taps("b2b3")
    for rival, channel in (("Cem", cems), ("Emi", emis)):
        assert (offer.flags.ephemeral, labels(offer)) == (True, [en.NEXT_GAME])
        assert says(offer, WAITS, opponent=rival)
        board = await ann.tap(offer, en.NEXT_GAME)
        picked = await ann.tap_ghost(board, "b2")
        offer = await ann.tap(picked, en.UP)
        assert task(world.board(channel)) == en.WAITING_FOR(who=rival)
    assert not says(offer, WAITS)


async def test_quick_play_repeats_the_offer_only_once_another_game_has_changed(world):
    ann, cem = world.ann, world.cem
    cems = await another_game(world, cem)
    await world.start_geister(good=GOOD)
    before = len(offers(ann.sees()))
    await type_moves(world, ["b2b3", "b5b4", "c2c3", "c5c4"])
    assert len(offers(ann.sees())) == before + 1

    await ann.slash("move", cems, move="b2b3")
    await cem.slash("move", cems, move="b5b4")
    await ann.slash("move", move="d2d3")
    assert len(offers(ann.sees())) == before + 2
    assert offers(world.bob.sees()) == []


async def test_a_paused_game_or_one_against_the_computer_keeps_nobody_waiting(world):
    ann = world.ann
    await another_game(world, world.cem)
    await pause(ann, world.cem)
    await ann.slash_in_dm("computer")
    await world.start_geister(good=GOOD)
    assert not says(await ann.move_by_taps("b2b3"), WAITS)


async def test_a_live_game_is_not_interrupted(world):
    await another_game(world, world.cem)
    await world.start_geister(good=GOOD, options=[(world.ann, "option pace", {"speed": "live"})])
    assert not says(await world.ann.move_by_taps("b2b3"), WAITS)


async def test_a_link_leads_to_a_game_that_is_played_in_the_channel(world):
    await daily_wood(world, world.ann, world.bob)
    await another_game(world, world.cem)
    offer = await world.ann.move_by_taps("b2b3")
    assert f"/{world.channel.id}/{world.board().id}" in offer.content


async def test_quick_play_in_ones_only_game_searches_no_others(world):
    await world.start_geister(good=GOOD)
    await type_moves(world, ["b2b3", "b5b4"])
    statements = []

    def note(_connection, _cursor, statement, *_):
        statements.append(statement)

    event.listen(Engine, "before_cursor_execute", note)
    try:
        await world.ann.move_by_taps("c2c3")
        quick = sum("players_1" in one for one in statements)
        await world.wait(HOUR)
        await world.bob.move_by_taps("c5c4")
    finally:
        event.remove(Engine, "before_cursor_execute", note)
    assert (quick, sum("players_1" in one for one in statements)) == (0, 1)


async def test_nothing_stays_in_memory_of_a_member_whose_game_ends_elsewhere(world):
    await world.start_geister(good=GOOD)
    await type_moves(world, ["b2b3"])
    searches = world.bot._tables.next_game._searches
    assert world.ann.id in searches
    await world.wait(HOUR)
    await world.cem.slash("join", world.guild.create_text_channel("other"))
    assert not searches


async def test_the_offer_does_not_replace_an_answer_that_was_deferred(world):
    await another_game(world, world.cem)
    await world.start_geister(good=GOOD)
    world.env.inject_error("POST", "/interactions/*", status=503, times=1)
    await world.ann.member.slash(world.channel, "move", move="b2b3")

    board, offer = world.ann.sees()[-2:]
    assert (board.flags.ephemeral, task(board)) == (True, en.WAITING_FOR(who="Bob"))
    assert says(offer, WAITS)
