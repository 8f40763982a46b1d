"""Private messages follow the player's Discord language, and the channel follows the server's."""

from tests import en
from tests.catalogue import says
from tests.simulated.club.backstage import locales
from tests.simulated.club.steps import admin, resign
from tests.simulated.world import labels

ENGLISH, GERMAN, JAPANESE = en.SHUFFLE, "Mischen", "シャッフル"


async def test_each_player_and_the_channel_have_their_own_language(world):
    ann, bob, cem = world.ann, world.bob, world.cem
    locales(world).update({ann.id: "ja", bob.id: "fr", cem.id: "ja", world.guild.id: "de"})
    await world.start_geister()

    assert JAPANESE in labels(ann.dm)
    assert "青（あなた）" in ann.dm.attachments[0].description
    assert ENGLISH in labels(bob.dm)
    assert "Mein Brett" in labels(world.board())
    assert "Blau: verdeckt auf" in world.board().attachments[0].description
    assert "ガイスター" in (await cem.tap(world.board(), "Mehr")).content
    assert "参加していません" in (await cem.slash("draw")).content


async def test_a_chosen_language_goes_before_discords_until_it_is_given_up(world):
    ann = world.ann
    locales(world)[ann.id] = "ja"
    await world.start_geister()

    assert "Sprache: Deutsch" in (await ann.slash("settings", language="de")).content
    assert GERMAN in labels(ann.dm)
    assert en.MY_BOARD in labels(world.board())

    await ann.slash("settings", language="auto")
    assert JAPANESE in labels(ann.dm)


async def test_a_servers_chosen_language_changes_the_channel_and_no_dm(world):
    dora = admin(world)
    locales(world).update({world.guild.id: "de", world.bob.id: "ja"})
    await world.start_geister()

    assert "Language: 日本語" in (await dora.slash("server", language="ja")).content
    assert "自分の盤" in labels(world.board())
    assert ENGLISH in labels(world.ann.dm)

    await dora.slash("server", language="auto")
    await resign(world.ann)
    assert world.board().content.startswith("## Bob gewinnt")


async def test_the_boards_follow_a_change_of_discords_language_after_a_command(world):
    ann, chosen = world.ann, locales(world)
    await world.start_geister()

    chosen[ann.id] = "de"
    await ann.slash("stats")

    assert GERMAN in labels(ann.dm)


async def test_the_boards_follow_a_change_of_discords_language_after_a_tap(world):
    ann, chosen = world.ann, locales(world)
    await world.start_geister()

    chosen[ann.id] = "de"
    await ann.tap_ghost(ann.dm, "b2")

    assert GERMAN in labels(ann.dm)


async def test_a_shared_board_is_in_the_language_that_its_members_share(world):
    ann, bob, cem = world.ann, world.bob, world.cem
    locales(world).update({ann.id: "de", cem.id: "ja"})
    await bob.slash("settings", language="de")
    for player in (ann, bob):
        await player.slash("join", game="geisterwaeldchen")
    assert "Optionen" in labels(world.board())

    reply = await cem.slash("join")
    assert en.OPTIONS in labels(world.board())
    assert en.START in reply.content  # Japanese, but for the button that it quotes.
    assert not says(reply, en.SEATED)

    await cem.slash("leave")
    await ann.slash("start")
    assert "Würfeln" in labels(world.board())
    await admin(world).slash("server", language="en")
    assert en.ROLL in labels(world.board())


async def test_a_sentence_quotes_a_button_in_the_button_s_language(world):
    await admin(world).slash("server", language="de")
    for player in (world.ann, world.bob):
        await player.slash("join")

    reply = await world.ann.slash("start")

    assert "Mein Brett" in labels(world.board())
    assert reply.content.endswith("or tap **Mein Brett**.")
