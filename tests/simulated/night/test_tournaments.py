"""Whole tournaments, and what their organisers can get wrong."""

from collections import Counter

import pytest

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
        assert f"Round {number} of {rounds}" in cup.card.content
        assert world.public()[-1].id == cup.card.id
        games, resting = cup.games, list(filter(None, [cup.bye]))
        assert Counter([*resting, *(p for one in games for p in one.players)]) == Counter(
            cup.players
        )
        for board, (first, second, thread) in enumerate(games, 1):
            assert thread.name == f"Round {number}, board {board}: {first.name} – {second.name}"
            assert f"Against {second.name}" in first.board.content
        if entrants == 8 and system == "swiss":
            assert all(points[one.first.name] == points[one.second.name] for one in games)
        if (number, entrants) == (2, 5):
            await world.restart()
        await cup.finish_round()
        played, byes = played + games, byes + resting
        points.update(min(game.players, key=cup.players.index).name for game in games)
        points.update(player.name for player in resting)

    assert len({frozenset(game.players) for game in played}) == len(world.channel.threads)
    assert len(world.channel.threads) == rounds * (entrants // 2)
    assert len(set(byes)) == len(byes)
    began = Counter(game.first for game in played)
    began.subtract(game.second for game in played)
    assert max(map(abs, began.values())) <= 2
    assert "The final standings" in cup.card.content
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

    assert "no tournament here" in (await ann.slash("tournament standings")).content
    assert "no tournament here" in (await dora.slash("tournament cancel")).content
    assert "only in a server" in (await dora.slash_in_dm("tournament create", name="Cup")).content
    assert "Manage Events" in await create(ann)
    assert "Use a text channel" in await create(channel=thread)
    for name in (" ", "x" * 61, "a\0b"):
        assert "1 to 60 characters" in await create(name=name)
    for rounds in (0, -1, 16, 2**53 - 1):
        assert "1 to 15 rounds" in await create(rounds=rounds)
    assert "leave the rounds out" in await create(format="round-robin", rounds=3)
    assert told(world, "🏆") == 0

    await create(name="@everyone\n# **<@1>**", rounds=4)
    assert cup.card.content.startswith("## 🏆 \\@\u200beveryone\\# \\*\\*\\<\\@1\\>\\*\\*\n")
    assert pinged(posts(world, world.channel)[-1]) == []
    assert "has an open tournament" in await create()
    assert "0 have entered" in (await ann.slash("tournament standings")).content
    for player, label, expected in (
        (ann, "Withdraw", "not in this tournament"),
        (ann, "Enter", "You have entered."),
        (ann, "Enter", "entered already"),
        (bob, "Enter", "You have entered."),
        (dora, "Start", "It takes 3 entrants, and has 2"),
        (cem, "Enter", "You have entered."),
        (ann, "Start", "Manage Events"),
        (dora, "Start", "3 entrants can play at most 3 rounds"),
        (bob, "Withdraw", "You have withdrawn"),
    ):
        assert expected in (await player.tap(cup.card, label)).content
    assert cup.card.content.endswith("starts it.\n👤 Ann\n👤 Cem")

    assert "Manage Events" in (await ann.slash("tournament cancel")).content
    await dora.tap(await dora.slash("tournament cancel"), "Yes, end it")
    assert (told(world, "has been cancelled"), labels(cup.card)) == (1, ["Standings"])
    assert "is over" in (await dora.slash("tournament cancel")).content
