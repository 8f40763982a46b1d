"""A tournament's breaks and clocks, coming back, being removed, and running it again."""

import re

import pytest

from engine.notices import NoticeKind as Kind
from engine.refusal import Reason
from engine.session.clock import DAY, HOUR, MINUTE
from tests import en
from tests.catalogue import says
from tests.simulated.club.steps import resign
from tests.simulated.night.club import Cup, ban, forget
from tests.simulated.notices.reading import notice, told
from tests.simulated.world import entries, labels

REMOVE = "Remove an entrant"


def seconds_until(world, message):
    return int(re.search(r"<t:(\d+):", message.content)[1]) - world.env.now().timestamp()


async def set_up(game):
    await game.first.slash("setup", game.thread, good="b1 c1 d1 e1")
    await game.second.slash("setup", game.thread, good="b6 c6 d6 e6")


async def miss_the_set_up(cup, absent):
    """All other games of the daily round end."""
    for game in cup.games:
        if absent in game.players:
            (present,) = set(game.players) - {absent}
            await present.tap(present.board, en.READY)
        else:
            await resign(game.second, game.thread)
    await cup.world.wait(DAY + HOUR)


async def remove(cup, player):
    dora = cup.organiser
    menu = await dora.tap(await dora.slash("tournament standings"), REMOVE)
    return await dora.tap(await dora.choose(menu, player.name), "Yes, remove")


@pytest.mark.parametrize(("options", "length"), [({}, 2 * MINUTE), ({"break": 10}, 10 * MINUTE)])
async def test_live_rounds_have_a_break_but_the_last_has_none(hosted_world, options, length):
    world, cup = hosted_world, Cup(hosted_world, 4)
    await cup.start(pace="live", rounds=2, **options)
    await cup.finish_round()
    assert says(cup.card, en.ROUND_IS_OVER, round=1)
    assert seconds_until(world, cup.card) == pytest.approx(length, abs=20)

    await world.wait(length - 30)
    assert says(cup.card, en.ROUND_IS_OVER, round=1)
    await world.wait(MINUTE)
    assert says(cup.card, en.ROUND, round=2)
    await cup.finish_round()
    assert en.FINAL_STANDINGS in cup.card.content


async def test_an_outage_is_no_part_of_a_break_and_the_card_names_the_new_time(world):
    cup = Cup(world, 4)
    await cup.start(pace="live")
    await cup.finish_round()
    await world.restart(down_for=10 * MINUTE)
    await world.wait(20)
    assert MINUTE < seconds_until(world, cup.card) <= 2 * MINUTE
    await world.wait(2 * MINUTE)
    assert says(cup.card, en.ROUND, round=2)


async def test_minutes_and_exit_reach_the_games_and_the_next_tournament(world):
    cup, options = Cup(world, 3), {"minutes": 3, "exit": "classic", "break": 7, "rounds": 1}
    await cup.start(pace="live", **options)
    heading = cup.card.content.splitlines()[:2]
    (game,) = cup.games
    assert "Classic exits" in heading[1]
    assert "Classic exits" in game.first.board.content
    await set_up(game)
    assert "3:00" in game.first.board.content
    await world.wait(3 * MINUTE + 30)
    final = cup.card
    assert en.FINAL_STANDINGS in final.content

    assert says(await world.ann.tap(final, en.RUN_IT_AGAIN), Reason.ORGANISERS_ONLY)
    await cup.organiser.tap(final, en.RUN_IT_AGAIN)
    assert says(await cup.organiser.tap(final, en.RUN_IT_AGAIN), Reason.TOURNAMENT_OPEN)
    assert world.board().content.splitlines()[:2] == heading
    assert "0 have entered" in world.board().content


async def test_terms_that_do_not_fit_the_pace_are_refused(world):
    dora = Cup(world, 3).organiser
    for options, reason in [
        ({"break": 5}, Reason.BREAK_IS_LIVE),
        ({"pace": "live", "break": -1}, Reason.BAD_BREAK),
        ({"pace": "live", "break": 61}, Reason.BAD_BREAK),
        ({"pace": "live", "minutes": 0}, Reason.BAD_LIVE_MINUTES),
        ({"pace": "live", "minutes": 181}, Reason.BAD_LIVE_MINUTES),
        ({"minutes": 10}, Reason.BAD_DAILY_MINUTES),
    ]:
        assert says(await dora.slash("tournament create", name="Cup", **options), reason)
    assert world.public() == []


async def test_the_slowest_daily_game_ends_by_the_day_that_the_card_names(world):
    cup = Cup(world, 3)
    await cup.start(rounds=1)
    assert seconds_until(world, cup.card) == pytest.approx(15 * DAY, abs=MINUTE)
    (game,) = cup.games
    await world.wait(23 * HOUR)
    await set_up(game)
    assert game.first.board.content.count("7 days") == 2

    for number, move in enumerate((["b2b3", "e5e4", "b3b2", "e4e5"] * 4)[:14]):
        await world.wait(23 * HOUR)
        await game.players[number % 2].slash("move", game.thread, move=move)
    assert 6 * HOUR < seconds_until(world, game.first.board) <= 7 * HOUR
    await world.wait(5 * HOUR)
    assert "⏰" in game.first.board.content
    await world.wait(2 * HOUR + MINUTE)
    assert en.FINAL_STANDINGS in cup.card.content
    assert (await cup.points())[game.second.name] == 1


async def test_one_missed_set_up_is_forgiven_and_a_second_is_not(hosted_world):
    world, cup = hosted_world, Cup(hosted_world, 4)
    ann = world.ann
    await cup.start(format="round-robin")
    await miss_the_set_up(cup, ann)
    assert says(cup.card, en.ROUND_IS_OVER, round=1)
    await world.restart()

    first = notice(ann, Kind.NO_SHOW)
    await ann.tap(first, en.COME_BACK)
    assert says(await ann.tap(first, en.COME_BACK), Reason.ALREADY_ENTERED)
    assert says(cup.card, en.ROUND, round=2)
    assert len(cup.games) == 2

    await miss_the_set_up(cup, ann)
    assert says(cup.card, en.ROUND, round=3)
    assert [en.COME_BACK in labels(one) for one in ann.dms].count(True) == 1
    assert says(await ann.tap(first, en.COME_BACK), Reason.ENTRY_CLOSED)


async def test_a_daily_round_waits_one_day_for_a_no_show_who_can_still_return_later(world):
    cup = Cup(world, 4)
    await cup.start(format="round-robin")
    await miss_the_set_up(cup, world.ann)
    await world.wait(23 * HOUR)
    assert says(cup.card, en.ROUND_IS_OVER, round=1)
    await world.wait(HOUR + MINUTE)
    assert len(cup.games) == 1

    await world.ann.tap(notice(world.ann, Kind.NO_SHOW), en.COME_BACK)
    await cup.finish_round()
    assert any(world.ann in game.players for game in cup.games)


async def test_a_banned_no_show_cannot_come_back(world):
    cup = Cup(world, 4)
    await cup.start(format="round-robin")
    await miss_the_set_up(cup, world.ann)
    await ban(cup.organiser, world.ann)
    assert says(await world.ann.tap(notice(world.ann, Kind.NO_SHOW), en.COME_BACK), Reason.BANNED)
    assert says(cup.card, en.ROUND, round=2)


async def test_whoever_is_removed_is_told_and_stays_out_even_if_forgotten(hosted_world):
    cup, bob = Cup(hosted_world, 4), hosted_world.bob
    await cup.open()
    assert REMOVE not in labels(await bob.tap(cup.card, "Entrants"))
    await remove(cup, bob)

    assert told(bob) == [Kind.REMOVED]
    assert "Bob" not in cup.card.content
    assert says(await bob.tap(cup.card, en.ENTER), Reason.REMOVED)
    await forget(bob)
    assert says(await bob.tap(cup.card, en.ENTER), Reason.REMOVED)
    menu = await cup.organiser.tap(await cup.organiser.tap(cup.card, "Entrants"), REMOVE)
    assert [one.label for one in entries(menu)] == ["Ann", "Cem", "Emi"]


async def test_removal_in_a_round_forfeits_a_game_that_is_not_set_up(world):
    cup = Cup(world, 4)
    await cup.start()
    stays, goes, _ = cup.games[0]
    await remove(cup, goes)
    assert (told(stays), told(goes)) == ([Kind.FORFEIT_WON], [Kind.REMOVED])
    assert says(await goes.tap(cup.card, en.ENTER), Reason.REMOVED)
    await cup.finish_round()
    assert says(cup.card, en.ROUND, round=2)
    assert not any(goes in game.players for game in cup.games)


async def test_an_outage_costs_no_total_time_and_the_card_names_the_new_last_day(hosted_world):
    world, cup = hosted_world, Cup(hosted_world, 3)
    await cup.start(rounds=1, minutes=DAY // MINUTE)
    (game,) = cup.games
    await set_up(game)
    messages = [one.id for one in world.public()]

    await world.restart(down_for=4 * DAY)
    await world.wait(MINUTE)

    assert seconds_until(world, cup.card) == pytest.approx(3 * DAY, abs=5 * MINUTE)
    assert [one.id for one in world.public()] == messages
    await game.first.slash("move", game.thread, move="b2b3")
    await game.second.slash("move", game.thread, move="b5b4")
    assert seconds_until(world, game.first.board) == pytest.approx(DAY, abs=5 * MINUTE)
