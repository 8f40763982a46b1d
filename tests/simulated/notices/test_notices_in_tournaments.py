"""What a tournament does to an entrant, beyond their games, is told to them."""

from engine.notices import NoticeKind as Kind
from engine.session.clock import DAY, HOUR, MINUTE
from tests import en
from tests.catalogue import says
from tests.simulated.night.club import Cup, ban, delete_channel, forget, void
from tests.simulated.notices.reading import mentioned, notice, told

PLACE = "You finish in place {place}."


async def cancel(cup):
    await cup.organiser.tap(await cup.organiser.slash("tournament cancel"), en.YES_END_IT)


async def get_ready(player):
    await player.tap(player.board, en.READY)


async def test_each_hears_of_their_bye_and_of_their_final_place(hosted_world):
    cup = Cup(hosted_world, 3)
    await cup.start(format="round-robin")
    resting = cup.bye
    assert says(resting.dm, "You have a bye in round 1 of **Cup** in")
    assert "Cup" in (await resting.tap(resting.dm, "Standings")).content
    for _ in range(3):
        await cup.finish_round()

    for place, player in enumerate(cup.players, 1):
        assert told(player) == [Kind.BYE, Kind.TOURNAMENT_COMPLETED]
        assert says(notice(player, Kind.TOURNAMENT_COMPLETED), PLACE, place=place)


async def test_a_no_show_and_their_opponent_are_told_and_the_no_show_can_return(hosted_world):
    world = hosted_world
    cup = Cup(world, 6)
    await cup.start(rounds=5)
    (present, absent, _), *others = cup.games
    for player in (present, *(one for game in others for one in game.players)):
        await get_ready(player)
    await world.wait(DAY - HOUR)
    for game in others:
        await game.first.slash("move", game.thread, move="b2b3")
    await world.wait(2 * HOUR)

    assert (told(present), told(absent)) == ([Kind.FORFEIT_WON], [Kind.NO_SHOW])
    answer = await absent.tap(notice(absent, Kind.NO_SHOW), en.COME_BACK)
    assert "play from the next round" in answer.content
    assert absent.name in await cup.points()


async def test_whoever_withdraws_is_no_no_show_but_their_opponent_is_told(world):
    cup = Cup(world, 4)
    await cup.start(format="round-robin")
    stays, leaves, _ = cup.games[0]
    await cup.withdraw(leaves)
    assert (told(stays), told(leaves)) == ([Kind.FORFEIT_WON], [])

    await cup.finish_round()
    assert sum(told(one) == [Kind.FORFEIT_WON] for one in cup.players) == 2


async def test_whoever_misses_the_check_in_is_told_and_can_enter_late(world):
    cup = Cup(world, 5)
    await cup.open(pace="live", rounds=3)
    await cup.organiser.tap(cup.card, en.START)
    *punctual, late = cup.players
    for player in punctual:
        await player.tap(cup.card, en.CHECK_IN)
    await world.wait(5 * MINUTE + 30)

    assert [told(one) for one in cup.players] == [[]] * 4 + [[Kind.CHECK_IN_MISSED]]
    await late.tap(late.dm, en.ENTER)
    assert late.name in await cup.points()


async def test_a_cancellation_is_told_to_all_but_the_banned_and_the_forgotten(world):
    cup = Cup(world, 5)
    await cup.start()
    ann, bob, cem, emi, finn = cup.players
    await ban(cup.organiser, emi)
    await forget(finn)
    await cancel(cup)

    heard = [Kind.TOURNAMENT_CANCELLED in told(one) for one in cup.players]
    assert heard == [True, True, True, False, False]
    assert not any(says(one.dm, PLACE) for one in (ann, bob, cem))


async def test_an_early_end_is_told(world):
    cup = Cup(world, 3)
    await cup.start()
    resting = cup.bye
    await world.wait(DAY + HOUR)
    await world.wait(DAY + HOUR)  # The no-shows could have come back.
    assert all(told(one)[-1] is Kind.TOURNAMENT_ENDED_EARLY for one in cup.players)
    assert [Kind.NO_SHOW in told(one) for one in cup.players] == [
        one is not resting for one in cup.players
    ]
    assert says(await resting.tap(resting.dm, "Standings"), "ended early")


async def test_one_mention_reaches_all_whose_dms_are_closed(hosted_world):
    world = hosted_world
    cup = Cup(world, 5)
    await cup.open()
    ann, bob, cem, emi, finn = cup.players
    await finn.slash("settings", alerts=False)
    for player in (bob, emi, finn):
        player.close_dms()
    await cancel(cup)
    await world.wait(2 * HOUR)

    assert mentioned(world) == [(Kind.TOURNAMENT_CANCELLED, [bob.id, emi.id])]
    assert [len(told(one)) for one in (ann, bob, cem, emi, finn)] == [1, 0, 1, 0, 0]


async def test_a_large_field_with_closed_dms_gets_two_mentions(world):
    cup = Cup(world, 3)
    cup.players += [world.player(f"p{number}") for number in range(63)]
    await cup.open()
    for player in cup.players:
        player.close_dms()
    await cancel(cup)

    groups = [user_ids for _, user_ids in mentioned(world)]
    assert sorted(map(len, groups)) == [2, 64]
    assert {one for group in groups for one in group} == {player.id for player in cup.players}


async def test_a_deleted_channel_is_told_by_dm_and_no_mention_is_tried_for_ever(world):
    cup = Cup(world, 3)
    await cup.open()
    world.bob.close_dms()
    await delete_channel(world, world.channel)
    await world.wait(MINUTE)

    assert [len(told(one)) for one in cup.players] == [1, 0, 1]
    assert world.query("SELECT deliver_at FROM notices") == [None]


async def test_a_corrected_podium_says_why_and_those_who_moved_are_told(world):
    cup = Cup(world, 3)
    await cup.start(format="round-robin")
    for _ in range(3):
        await cup.finish_round()
    card_id = cup.card.id

    await void(world, cup.organiser, index=0)

    assert cup.card.id == card_id
    assert "A moderator has voided a game, which no longer counts." in cup.card.content
    assert sum(Kind.GAME_VOIDED in told(one) for one in cup.players) == 2
    for player in cup.players:
        shown = [one for one in player.dms if says(one, PLACE)]
        assert len(shown) == 1 + (Kind.PLACE_CORRECTED in told(player))
    assert any(Kind.PLACE_CORRECTED in told(one) for one in cup.players)
