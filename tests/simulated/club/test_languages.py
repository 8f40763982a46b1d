"""Private messages follow the player's Discord language, and the channel follows the server's."""

from tests.simulated.club.backstage import locales
from tests.simulated.club.steps import GOOD, admin, resign
from tests.simulated.world import labels

ENGLISH, GERMAN, JAPANESE = "Resign", "Aufgeben", "投了"


async def test_each_player_and_the_channel_have_their_own_language(world):
    ann, bob, cem = world.ann, world.bob, world.cem
    locales(world).update({ann.id: "ja", bob.id: "fr", cem.id: "ja", world.guild.id: "de"})
    await world.start_geister(good=GOOD)

    assert JAPANESE in labels(ann.dm)
    assert "青（あなた）" in ann.dm.attachments[0].description
    assert ENGLISH in labels(bob.dm)
    assert "Mein Brett" in labels(world.board())
    assert "Blau: verdeckt auf" in world.board().attachments[0].description
    assert "ガイスター" in (await cem.tap(world.board(), "Regeln")).content
    assert "参加していません" in (await cem.slash("draw")).content


async def test_a_chosen_language_goes_before_discords_until_it_is_given_up(world):
    ann = world.ann
    locales(world)[ann.id] = "ja"
    await world.start_geister(good=GOOD)

    assert "Sprache: Deutsch" in (await ann.slash("settings", language="de")).content
    assert GERMAN in labels(ann.dm)
    assert "My board" in labels(world.board())

    await ann.slash("settings", language="auto")
    assert JAPANESE in labels(ann.dm)


async def test_a_servers_chosen_language_changes_the_channel_and_no_dm(world):
    dora = admin(world)
    locales(world)[world.guild.id] = "de"
    await world.start_geister(good=GOOD)

    assert "Language: 日本語" in (await dora.slash("server", language="ja")).content
    assert "自分の盤" in labels(world.board())
    assert ENGLISH in labels(world.ann.dm)

    await dora.slash("server", language="auto")
    await resign(world.bob)
    assert world.board().content.startswith(f"## {world.ann.mention} gewinnt")


async def test_the_boards_follow_a_change_of_discords_language_after_a_command(world):
    ann, chosen = world.ann, locales(world)
    await world.start_geister(good=GOOD)

    chosen[ann.id] = "de"
    await ann.slash("stats")

    assert GERMAN in labels(ann.dm)


async def test_the_boards_follow_a_change_of_discords_language_after_a_tap(world):
    ann, chosen = world.ann, locales(world)
    await world.start_geister(good=GOOD)

    chosen[ann.id] = "de"
    await ann.move_by_taps("b2b3")

    assert GERMAN in labels(ann.dm)
