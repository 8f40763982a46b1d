"""What people are called, and that a name stays text."""

import re

import pytest

from engine.session.clock import MINUTE
from tests import en
from tests.simulated.club.backstage import download
from tests.simulated.club.steps import ESCAPE, GOOD, beat, elsewhere, move, resign, seat
from tests.simulated.play.scenes import roll
from tests.simulated.world import entries

HOSTILE = [
    "**x** _y_ ~~z~~ ||s|| `c` \\",
    "# [a](http://b.example) @here",
    "<@1> <#2> <t:3:R> <:e:4> :ok:",
    "\u202eevil\u2066\n> \u05e9\u05dc\u05d5\u05dd",
]


def names_shown(text):
    """Each hostile name between its brackets, with the escapes still in it."""
    return re.findall("«(.*?)»", text, re.DOTALL)


def assert_inert(text):
    assert names_shown(text)
    for name in names_shown(text):
        assert not re.search(
            r"[*_~|`#<>@/\[\]\\\n\u202e\u2066]|:\w+:", re.sub(r"\\[^\w\n]|\\_", "", name)
        )
    assert "@here" not in text
    assert_isolated(text)


def assert_plain(text, name):
    """For where Discord shows no markup, and would show the escapes."""
    printable = " ".join(re.sub("[\u202e\u2066\n]", "", name).split())
    assert set(names_shown(text)) == {printable}
    assert_isolated(text)


def assert_isolated(text):
    assert "\u05e9" not in re.sub("\u2068[^\u2069]*\u2069", "", text)


async def test_a_nickname_holds_in_its_server_and_follows_its_owner_when_they_act(world):
    ann, bob = world.ann, world.bob
    channel, visitor = elsewhere(world, ann)
    ann.rename("Queen")
    await world.start_geister(good=GOOD)
    await visitor.slash("join", channel)
    assert en.WAITING_FOR_PLAIN(who="Queen") in bob.board.content
    assert "👤 Ann" in world.board(channel).content

    ann.rename("Empress")
    await ann.move_by_taps("b2b3")  # In the DM, which tells of no nickname.
    assert "Queen moved" in bob.board.content
    await ann.slash("stats")
    assert "Empress moved" in bob.board.content
    ann.rename(None)
    await ann.slash("draw")
    assert en.OFFERS_A_DRAW(player="Ann") in bob.board.content
    assert not any(message.mentions for message in [*world.public(), *bob.dms])


async def test_forget_takes_the_names_out_of_the_results_that_it_ends(world):
    ann, bob, attic = world.ann, world.bob, world.guild.create_text_channel("attic")
    ann.rename("Queen")
    await ann.slash("computer", attic, level="easy")
    await ann.slash("start", attic)
    await ann.slash("abort", attic)
    assert en.ABORTED_BY(who="Queen") in world.board(attic).content
    await world.start_geister(channel=attic, good=GOOD)
    await seat([ann, bob], "geisterwaeldchen")
    await ann.tap(world.board(), en.ADD_GUEST)
    await ann.name_guest("Guest 1", "Mia")
    await ann.slash("start")

    await ann.tap(await ann.slash("forget"), en.YES_FORGET_ME)

    results = [world.board(), world.board(attic), bob.board, await bob.slash("replay")]
    for result in results:
        assert en.A_FORMER_PLAYER in result.content
    offered = await bob.member.autocomplete(attic, "replay", "game", "")
    shown = [*(result.content for result in results), str(offered), *world.stored()]
    assert not re.search("Queen|Ann|Mia", " ".join(shown))


@pytest.mark.parametrize("name", HOSTILE, ids=["markdown", "link", "mentions", "bidi"])
async def test_a_hostile_name_stays_text(world, name):
    ann, bob = world.ann, world.bob
    ann.rename(f"«{name}»")
    await seat([ann, bob])
    panel = await bob.tap(world.board(), en.OPTIONS)
    texts = [world.board().content, panel.content]
    plain = [entries(await bob.tap(panel, en.WHO_BEGINS))[1].label]

    await ann.slash("start")
    texts += [world.board().content, bob.board.content]
    for player, good in zip((ann, bob), GOOD, strict=True):
        await player.slash("setup", good=good)
    await move(world, ESCAPE[:5])
    for command in ("draw", "abort"):
        await ann.slash(command)
    texts += [world.board().content, bob.board.content, (await bob.slash("history")).content]
    texts.append((await bob.tap(world.board(), en.MORE)).content)
    await resign(bob)
    texts += [world.board().content, bob.board.content]
    await ann.tap(world.board(), en.REMATCH)
    texts.append(bob.board.content)
    await ann.slash("leave")
    texts += [(await bob.slash(command)).content for command in ("stats", "leaderboard")]
    texts.append((await ann.slash("stats")).content)

    await seat([ann, bob], "geisterwaeldchen")
    await bob.tap(world.board(), en.ADD_GUEST)
    await bob.name_guest("Guest 1", f"«{name}»")
    menu = await bob.tap(await bob.tap(world.board(), en.OPTIONS), en.NAME_A_GUEST)
    plain.append(entries(menu)[0].label)
    await ann.slash("start")
    texts += [world.board().content, (await bob.tap(world.board(), en.MORE)).content]
    await roll(world, ann, 1, "move red")
    await roll(world, bob, 1, "move red")
    await world.wait(2 * MINUTE)
    texts += [world.board().content, *(alert.content for alert in world.alerts())]
    await resign(ann)
    await bob.slash("abort")
    texts.append(world.board().content)
    for choice in await bob.member.autocomplete(world.channel, "replay", "game", "«"):
        record = await bob.tap(await bob.slash("replay", game=choice["value"]), en.TEXT_RECORD)
        texts.append(record.content)
        plain += [choice["name"], download(world, record).decode()]

    assert len(plain) == 6
    for text in texts:
        assert_inert(text)
    for text in plain:
        assert_plain(text, name)


async def test_the_text_record_has_the_name_of_whoever_aborted_without_escapes(world):
    ann = world.ann
    ann.rename("*Ann*")
    await ann.slash("computer", level="easy")
    await ann.slash("start")
    await ann.slash("abort")

    record = await ann.tap(await ann.tap(world.board(), en.REPLAY), en.TEXT_RECORD)

    assert r"\*Ann\* aborted the game." in record.content
    assert download(world, record).decode().endswith("*Ann* aborted the game.\n")


async def test_replays_are_found_by_a_player_s_name(world):
    ann, cem = world.ann, world.cem
    cem.rename("Çağla")
    await beat(ann, cem)
    await beat(world.bob, ann)

    async def found(typed):
        choices = await ann.member.autocomplete(world.channel, "replay", "game", typed)
        return [choice["name"].rsplit(" · ", 2)[0] for choice in choices]

    assert await found("") == [
        f"{en.AGAINST(opponent='Bob')} · {en.YOU_LOST}",
        f"{en.AGAINST(opponent='Çağla')} · {en.YOU_WIN}",
    ]
    assert await found("çAĞ") == [f"{en.AGAINST(opponent='Çağla')} · {en.YOU_WIN}"]
    assert await found("%") == []


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("علی\u200cرضا", "\u2068علی\u200cرضا\u2069"),
        ("ශ්\u200dරී", None),
        ("ᠬᠠᠷ\u180eᠠ", None),
        ("👩\u200d🚀", None),
        ("🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f", None),
        ("A\U000e0067\U000e007fn\u200bn\u202e", "Ann"),
        ("\u200c\u200d", "?"),
    ],
    ids=["Persian", "Sinhala", "Mongolian", "astronaut", "Scotland", "needless", "invisible"],
)
async def test_a_name_keeps_the_invisible_characters_that_its_spelling_needs(world, name, shown):
    world.ann.rename(name)
    await world.ann.slash("join")
    assert re.search(f"👤 {re.escape(shown or name)}(\\s|$)", world.board().content)
