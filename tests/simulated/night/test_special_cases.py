"""The table in docs/tournaments.md. Whatever happens, a tournament comes to its end."""

import re

from engine.refusal import Reason
from engine.session.clock import DAY, MINUTE
from engine.store import tournaments
from tests import en
from tests.catalogue import says
from tests.simulated.club.steps import GOOD, resign, tables_naming, take_two_turns
from tests.simulated.night.club import Cup, ban, delete_channel, forget, ratings, told, void
from tests.simulated.play.scenes import first_line, pinged, posts
from tests.simulated.world import labels


async def test_a_swiss_can_be_entered_late_and_left_and_rejoined(world):
    cup = Cup(world, 5)
    late = cup.players.pop()
    await cup.start()
    quitter = max(cup.games[0].players, key=cup.players.index)
    stayer = min(cup.games[0].players, key=cup.players.index)

    assert "from the next round" in (await late.tap(cup.card, en.ENTER)).content
    cup.players.append(late)
    await take_two_turns(*cup.games[0])
    for player in (quitter, stayer):
        await cup.withdraw(player)
    await stayer.tap(cup.card, en.ENTER)
    await cup.finish_round()

    playing = {player for game in cup.games for player in game.players}
    assert playing == set(cup.players) - {quitter}
    points = await cup.points()
    assert (points[late.name], points[stayer.name], points[f"~~{quitter.name}~~"]) == (0, 1, 0)
    assert en.ENTER not in labels(cup.card)


async def test_withdrawing_before_the_set_up_is_a_forfeit_at_once(hosted_world):
    cup = Cup(hosted_world, 4)
    await cup.start(rounds=1)
    deserted, begun = cup.games
    await begun.first.slash("setup", good=GOOD[0])

    for player in (deserted.first, begun.first):
        await cup.withdraw(player)

    assert [game.players for game in cup.games] == [begun.players]
    assert en.SECOND_WON_BY_FORFEIT in cup.card.content
    assert first_line(deserted.second.board) == f"## {en.YOU_WIN}"

    await resign(begun.second)
    assert en.FINAL_STANDINGS in cup.card.content
    assert (await cup.points())[deserted.second.name] == 1
    assert re.findall(r"🥇 (\S+)", cup.card.content) == [f"~~{begun.first.name}~~"]


async def test_a_member_has_no_medal_while_they_are_banned(hosted_world):
    cup = Cup(hosted_world, 4)
    await cup.start(rounds=1)
    one, other = cup.games
    await resign(one.second)
    await ban(cup.organiser, one.first)

    await resign(other.second)
    assert re.findall(r"🥇 (\S+)", cup.card.content) == [other.first.name]

    question = await cup.organiser.slash("moderate unban", player=one.first.member)
    await cup.organiser.tap(question, "Yes, lift it")
    assert f"🥇 ~~{one.first.name}~~" in (await one.first.slash("tournament standings")).content


async def test_a_cancelled_tournament_gives_no_medals(world):
    cup = Cup(world, 4)
    await cup.start()
    await cup.finish_round()

    await cup.organiser.tap(await cup.organiser.slash("tournament cancel"), en.YES_END_IT)

    assert sorted((await cup.points()).values()) == [0, 0, 1, 1]
    assert ("🥇" in cup.card.content, cup.card.attachments) == (False, [])


async def test_lateness_loses_without_a_claim_and_a_no_show_is_withdrawn(world):
    cup = Cup(world, 6)
    await cup.start()
    played, half_empty, empty = cup.games
    await take_two_turns(*played)
    await half_empty.first.slash("setup", good=GOOD[0])
    assert says(await half_empty.second.slash("leave"), Reason.TOO_LATE_TO_LEAVE)

    await world.restart(down_for=2 * DAY)
    await world.wait(DAY - MINUTE)
    assert len(cup.games) == 3
    await world.wait(2 * MINUTE)
    assert says(cup.card, en.ROUND_IS_OVER, round=1)
    await world.wait(DAY + MINUTE)

    assert says(cup.card, en.ROUND, round=2, rounds=3)
    assert await cup.points() == {
        played.first.name: int(cup.bye is played.first),
        played.second.name: 1,
        half_empty.first.name: 1,
        **{f"~~{one.name}~~": 0 for one in (half_empty.second, *empty.players)},
    }
    assert "Neither player got ready" in empty.first.board.content
    assert list(await ratings(world.ann)) == [played.second.name, played.first.name]


async def test_the_check_in_calls_everyone_and_drops_who_misses_it(world, database_url):
    cup = Cup(world, 5)
    await cup.open(pace="live", rounds=5)
    await cup.organiser.tap(cup.card, en.START)
    calls = [pinged(post) for post in posts(world, world.channel) if pinged(post)]
    assert calls == [[player.id for player in cup.players]]
    *present, absent = cup.players
    for player in present:
        await player.tap(world.alerts()[0], en.CHECK_IN)
    assert [pinged(post) for post in posts(world, world.channel) if pinged(post)] == calls

    await world.restart(down_for=10 * MINUTE)
    await world.wait(4 * MINUTE)
    assert en.CHECK_IN in labels(cup.card)
    await world.wait(MINUTE + 20)

    assert says(cup.card, en.ROUND, round=1, rounds=3)  # Four cannot play five rounds.
    assert (await cup.points()).keys() == {player.name for player in present}
    told_of_it = {"people", "readers"}
    assert (world.alerts(), await tables_naming(database_url, absent.id)) == ([], told_of_it)
    game = cup.games[0]
    await take_two_turns(*game)
    assert "🔶 10:" in game.first.board.content


async def test_with_too_few_checked_in_it_ends_and_one_that_is_never_started_lapses(world):
    cup = Cup(world, 3)
    await cup.open(pace="live")
    await cup.organiser.tap(cup.card, en.START)
    for player in cup.players[:2]:
        await player.tap(cup.card, en.CHECK_IN)
    await world.wait(6 * MINUTE)
    assert en.ENDED_EARLY in cup.card.content
    assert (world.channel.threads, world.alerts()) == ([], [])

    await cup.organiser.slash("tournament create", name="Never")
    await world.wait(29 * DAY)
    assert en.ENTER in labels(world.board())
    await world.wait(2 * DAY)
    assert en.CANCELLED in world.board().content


async def test_forget_and_a_ban_lose_the_game_and_forfeit_the_rest(hosted_world, hosted_url):
    world = hosted_world
    cup = Cup(world, 4)
    await cup.start(format="round-robin")
    (forgotten, one, _), (banned, other, _) = cup.games
    assert en.ENTER not in labels(cup.card)

    await forget(forgotten)
    assert forgotten.name not in cup.card.content
    await ban(cup.organiser, banned)

    (game,) = cup.games
    assert set(game.players) == {one, other}
    await resign(other, game.thread)
    assert en.FINAL_STANDINGS in cup.card.content
    assert await cup.points() == {one.name: 1, other.name: 0}
    for name in (en.A_FORMER_PLAYER, banned.name):
        assert en.LEFT_OUT(player=name) in cup.card.content
    assert await tables_naming(hosted_url, forgotten.id) == set()


async def test_a_game_that_is_aborted_voided_or_damaged_scores_nothing(world):
    cup = Cup(world, 6)
    await cup.start(rounds=1)
    aborted, voided, damaged = cup.games

    for player in aborted.players:
        await player.slash("abort")
    await resign(voided.second)
    assert (await cup.points())[voided.first.name] == 1
    await void(world, cup.organiser)
    assert cup.card.content.count("0–0, void") == 2
    world.sql("UPDATE games SET session = '{}' WHERE ended_at IS NULL")
    await world.wait(61 * MINUTE)

    assert (en.FINAL_STANDINGS in cup.card.content, cup.card.attachments) == (True, [])
    assert await cup.points() == {player.name: 0 for player in cup.players}
    assert says(await damaged.first.slash("board"), Reason.NO_GAME)


async def test_deleting_a_thread_undoes_no_loss(hosted_world):
    world, cup = hosted_world, Cup(hosted_world, 4)
    await cup.start(rounds=1)
    game, other = cup.games
    await game.first.tap(game.first.board, en.READY)
    game.second.close_dms()

    await delete_channel(world, game.thread)

    assert [one.players for one in cup.games] == [other.players]
    assert any(says(one, "The game goes on by DM.") for one in game.first.dms)
    assert game.second.id in {one for post in posts(world, world.channel) for one in pinged(post)}
    await world.wait(DAY + MINUTE)
    assert (await cup.points())[game.first.name] == 1


async def test_a_draw_is_half_a_point_and_a_void_after_the_end_corrects_the_card(
    hosted_world,
):
    world = hosted_world
    cup = Cup(world, 4)
    await cup.start(rounds=1)
    won, drawn = cup.games
    await resign(won.second)
    for player in drawn.players:
        await player.slash("draw")
    assert f"🥇 {won.first.name} **1**" in cup.card.content
    assert cup.card.content.count("**0.5**") == 2

    await void(world, cup.organiser, 1)

    assert world.board().content.count("🥇") == 2
    assert (await cup.points())[won.first.name] == 0
    await world.wait(MINUTE)
    assert told(world, en.FINAL_STANDINGS) == 1


async def test_a_deleted_card_comes_back_and_closed_dms_keep_nobody_out(world):
    cup = Cup(world, 3)
    for player in cup.players:
        player.close_dms()
    await cup.start(rounds=2)
    (game,) = cup.games
    assert says(world.board(game.thread), en.NO_DM_FOR)
    mentioned = {one for post in posts(world, game.thread) for one in pinged(post)}
    assert mentioned == {game.first.id, game.second.id}
    assert en.READY in labels(await game.first.tap(world.board(game.thread), en.MY_BOARD))

    for bring_back in (cup.points, lambda: resign(game.first)):
        world.env.backend.delete_message(world.channel.id, cup.card.id)
        await world.env.settle()
        await bring_back()
        assert len(cup.games) == 1
    assert says(cup.card, en.ROUND, round=2, rounds=2)


async def test_when_everyone_drops_out_it_ends(world):
    cup = Cup(world, 3)
    await cup.start()
    (game,) = cup.games
    await take_two_turns(*game)
    for player in cup.players:
        await cup.withdraw(player)

    await world.wait(DAY + MINUTE)

    assert en.ENDED_EARLY in cup.card.content
    assert cup.card.content.count("~~") == 6


async def test_games_outlast_a_cancellation_but_not_their_channel(world):
    cup = Cup(world, 4)
    await cup.start()
    finished, running = cup.games
    await cup.organiser.tap(await cup.organiser.slash("tournament cancel"), en.YES_END_IT)

    await resign(finished.second)
    await world.wait(MINUTE)

    assert first_line(finished.first.board) == f"## {en.YOU_WIN}"
    assert en.CANCELLED in cup.card.content
    assert (set((await cup.points()).values()), len(world.channel.threads)) == ({0}, 2)

    await cup.organiser.slash("tournament create", name="Next")
    await delete_channel(world, world.channel)
    assert en.CHANNEL_GONE in running.first.board.content
    async with world.bot.database.read() as db:
        assert await tournaments.ids(db, tournaments.IS_OPEN) == []


async def test_a_round_whose_threads_are_forbidden_is_played_by_dm(world):
    cup = Cup(world, 3)
    await cup.open(rounds=1)
    path = "/channels/*/messages/*/threads"
    world.env.inject_error("POST", path, status=403, code=50013, times=None)
    await cup.organiser.tap(cup.card, en.START)

    player = next(one for one in cup.players if one is not cup.bye)
    await player.tap(await player.slash_in_dm("resign"), en.YES_RESIGN)

    assert (en.FINAL_STANDINGS in cup.card.content, world.channel.threads) == (True, [])
