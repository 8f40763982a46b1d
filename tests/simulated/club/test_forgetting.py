from engine.session.clock import DAY
from tests import en
from tests.catalogue import says
from tests.simulated.club.steps import elsewhere, outplay, seat, start, stored, tables_naming
from tests.simulated.world import labels, simulated


async def forget(player):
    return await player.tap(await player.slash_in_dm("forget"), en.YES_FORGET_ME)


async def test_nothing_stored_names_a_forgotten_player(any_database_url):
    async with simulated(any_database_url) as world:
        ann, bob, cem = world.ann, world.bob, world.cem
        duel, party, lobby = map(world.guild.create_text_channel, ("duel", "party", "lobby"))
        await ann.slash("settings", text_board=True)
        await outplay(bob, ann)
        await bob.tap(world.board(), en.REMATCH)
        await start([ann, cem], channel=duel)
        await start([ann, bob, cem], "geisterwaeldchen", party)
        await seat([ann, cem], channel=lobby)
        channel, visitor = elsewhere(world, ann)
        await visitor.slash("computer", channel, level="easy")
        await ann.slash_in_dm("computer", level="easy")
        ids = ann.id, ann.user.dm_channel.id
        assert await tables_naming(any_database_url, *ids) == {
            "games",
            "meetings",
            "people",
            "players",
            "ratings",
            "rivalries",
        }

        assert en.FORGOTTEN in (await forget(ann)).content
        await world.wait(60)

        assert await tables_naming(any_database_url, *ids) == {"meetings"}
        assert world.board(duel).content.startswith(f"## {cem.name} wins")
        assert en.TO_ROLL_PLAIN(who=bob.name) in world.board(party).content
        for place in (world.channel, party, lobby):
            assert ann.name not in world.board(place).content
        assert world.public(channel) == []
        assert "Board: picture" in (await ann.slash("settings")).content
        await world.wait(DAY)
        assert await tables_naming(any_database_url, *ids) == set()


async def test_opponents_keep_their_records_and_replays(world):
    ann, bob = world.ann, world.bob
    await outplay(bob, ann)
    rating = (await bob.slash("stats")).content.splitlines()[2]
    assert "place 1 of 2" in rating

    await forget(ann)

    stats = (await bob.slash("stats")).content
    assert rating.replace("of 2", "of 1") in stats
    assert "1 won" in stats
    replay = (await bob.slash("replay")).content
    assert f"🔶\xa0{en.A_FORMER_PLAYER}" in replay
    assert ann.name not in stats + replay + (await bob.slash("leaderboard")).content
    assert says(await ann.slash("stats"), en.NO_FINISHED_GAME)
    assert await ann.user.autocomplete("replay", "game", "") == []
    assert "(you)" not in (await ann.slash("replay")).attachments[0].description


async def test_an_open_game_counts_as_a_win_for_the_opponent(world):
    await start([world.ann, world.bob])

    await forget(world.ann)

    assert en.RESULTS(won=1, drawn=0, lost=0) in (await world.bob.slash("stats")).content
    assert en.REMATCH in labels(world.bob.dm)


async def test_nothing_is_forgotten_without_the_confirmation(world, database_url):
    ann = world.ann
    await start([ann, world.bob])
    before = await stored(database_url)

    answer = await ann.tap(await ann.slash("forget"), en.CANCEL)

    assert (answer.content, labels(answer)) == ("Nothing has changed.", [])
    assert await stored(database_url) == before


async def test_a_forgotten_player_is_left_with_the_result_and_no_live_board(world):
    await start([world.ann, world.bob])

    await forget(world.ann)

    assert world.ann.dm.content.startswith(f"## {en.YOU_LOST}")
