"""Whole tournaments, and what their organisers can get wrong."""

from collections import Counter

import pytest

from bot.locales import translator
from bot.screens.refusals import Obstacle
from engine.refusal import Reason
from engine.session.clock import MINUTE
from tests import en
from tests.catalogue import says
from tests.simulated.club.backstage import download, open_thread
from tests.simulated.night.club import Cup, told
from tests.simulated.play.scenes import pinged, posts
from tests.simulated.world import labels


@pytest.mark.parametrize(
    ("system", "entrants", "pace", "rounds"),
    [
        ("swiss", 5, "live", 3),
        ("swiss", 8, "daily", 3),
        ("round-robin", 5, "daily", 5),
        ("round-robin", 8, "live", 7),
    ],
)
async def test_it_runs_by_itself_to_the_podium(hosted_world, system, entrants, pace, rounds):
    world = hosted_world
    cup, played, byes, points = Cup(world, entrants), [], [], Counter()
    for player in cup.players:
        await player.slash("settings", text_board=True)  # It spares the drawing.
    await cup.start(format=system, pace=pace)

    for number in range(1, rounds + 1):
        assert says(cup.card, en.ROUND, round=number, rounds=rounds)
        assert world.public()[-1].id == cup.card.id
        games, resting = cup.games, list(filter(None, [cup.bye]))
        assert Counter([*resting, *(p for one in games for p in one.players)]) == Counter(
            cup.players
        )
        for board, (first, second, thread) in enumerate(games, 1):
            assert thread.name == f"Round {number}, board {board}: {first.name} – {second.name}"
            assert en.AGAINST(opponent=second.name) in first.board.content
        if entrants == 8 and system == "swiss":
            assert all(points[one.first.name] == points[one.second.name] for one in games)
        if (number, entrants) == (2, 5):
            await world.restart()
        await cup.finish_round()
        if pace == "live":
            await world.wait(3 * MINUTE)
        played, byes = played + games, byes + resting
        points.update(min(game.players, key=cup.players.index).name for game in games)
        points.update(player.name for player in resting)

    assert len({frozenset(game.players) for game in played}) == len(world.channel.threads)
    assert len(world.channel.threads) == rounds * (entrants // 2)
    assert len(set(byes)) == len(byes)
    began = Counter(game.first for game in played)
    began.subtract(game.second for game in played)
    assert max(map(abs, began.values())) <= 2
    assert en.FINAL_STANDINGS in cup.card.content
    assert f"🥇 Ann **{rounds}**" in cup.card.content
    if not byes:  # Ann has beaten each of her opponents, so both tie-breaks add up their points.
        met = {p for game in played if world.ann in game.players for p in game.players}
        theirs = sum(points[player.name] for player in met - {world.ann})
        assert f"**{rounds}** · {theirs} · {theirs}\n" in cup.card.content
    assert download(world, cup.card).startswith(b"\x89PNG")
    assert +Counter(await cup.points()) == points
    assert "Its card is in" in (await cup.organiser.slash("tournament create", name="Next")).content


async def test_bad_input_gets_a_clear_answer_and_a_name_stays_text(world):
    cup, ann, bob, cem = Cup(world, 3), world.ann, world.bob, world.cem
    dora, thread = cup.organiser, await open_thread(world, world.channel)

    async def create(player=dora, channel=None, name="Cup", **options):
        return (await player.slash("tournament create", channel, name=name, **options)).content

    assert says(await ann.slash("tournament standings"), Reason.NO_TOURNAMENT)
    assert says(await dora.slash("tournament cancel"), Reason.NO_TOURNAMENT)
    assert says(await create(ann), Reason.ORGANISERS_ONLY)
    assert says(await create(channel=thread), Obstacle.NO_THREADS_HERE)
    for name in (" ", "x" * 61, "a\0b"):
        assert says(await create(name=name), Reason.BAD_TOURNAMENT_NAME, most=60)
    for rounds in (0, -1, 16, 2**53 - 1):
        assert says(await create(rounds=rounds), Reason.ROUNDS_OUT_OF_RANGE, most=15)
    assert says(await create(format="round-robin", rounds=3), Reason.ROUNDS_ARE_FIXED)
    assert told(world, "🏆") == 0

    await create(name="@everyone\n# **<@1>**", rounds=4)
    assert cup.card.content.startswith("## 🏆 \\@\u200beveryone\\# \\*\\*\\<\\@1\\>\\*\\*\n")
    assert pinged(posts(world, world.channel)[-1]) == []
    assert says(await create(), Reason.TOURNAMENT_OPEN)
    assert "0 have entered" in (await ann.slash("tournament standings")).content
    assert says(await ann.tap(cup.card, en.WITHDRAW), Reason.NOT_ENTERED)
    assert says(await ann.tap(cup.card, en.ENTER), en.ENTERED)
    assert says(await ann.tap(cup.card, en.ENTER), Reason.ALREADY_ENTERED)
    assert says(await bob.tap(cup.card, en.ENTER), en.ENTERED)
    assert says(await dora.tap(cup.card, en.START), Reason.TOO_FEW_ENTRANTS, fewest=3, count=2)
    assert says(await cem.tap(cup.card, en.ENTER), en.ENTERED)
    assert says(await ann.tap(cup.card, en.START), Reason.ORGANISERS_ONLY)
    assert says(await dora.tap(cup.card, en.START), Reason.TOO_MANY_ROUNDS, count=3, most=3)
    assert says(await bob.tap(cup.card, en.WITHDRAW), "You have withdrawn")
    assert cup.card.content.endswith("starts it.\n👤 Ann\n👤 Cem")

    assert says(await ann.slash("tournament cancel"), Reason.ORGANISERS_ONLY)
    await dora.tap(await dora.slash("tournament cancel"), en.YES_END_IT)
    assert (told(world, en.CANCELLED), labels(cup.card)) == (1, ["Standings", en.RUN_IT_AGAIN])
    assert says(await dora.slash("tournament cancel"), Reason.TOURNAMENT_OVER)


async def test_an_open_card_follows_the_server_s_language(world):
    cup = Cup(world, 3)
    await cup.open()

    await cup.organiser.slash("server", language="de")

    assert translator("de", "")(en.ENTER) in labels(cup.card)
