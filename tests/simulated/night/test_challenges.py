from engine.session.clock import HOUR, MINUTE
from tests.simulated.club.backstage import open_thread
from tests.simulated.club.steps import resign
from tests.simulated.night.club import channel_denying, latest, members, told
from tests.simulated.play.scenes import pinged, posts
from tests.simulated.world import labels

SENT, ENOUGH = "Your challenge is out", "enough challenges"


def card(world):
    return latest(world, "challenges you")


async def challenge(player, rival, channel=None, **options):
    return (await player.slash("challenge", channel, player=rival.member, **options)).content


async def test_the_seat_is_held_for_one_who_accepts_what_they_have_seen(hosted_world):
    world = hosted_world
    ann, bob, cem = world.ann, world.bob, world.cem
    await ann.slash("join")
    await ann.slash("option exit", rule="classic")
    await ann.slash("option disclose")
    await challenge(ann, bob)

    (posted,) = world.public()
    assert "Classic exits" in posted.content
    assert pinged(posts(world, world.channel)[-1]) == [bob.id]
    assert "You are invited" in (await bob.slash("games")).content
    for player, label in ((cem, "Accept"), (cem, "Decline"), (ann, "Accept")):
        assert "Only the member who was challenged" in (await player.tap(posted, label)).content
    assert "when it is accepted" in (await ann.slash("start")).content
    assert "no game here" in (await ann.slash("board")).content
    assert "Only the lobby's host" in (await bob.tap(posted, "Options")).content

    # The card is slow to show a change, so Bob has not seen it.
    path = f"/channels/{world.channel.id}/messages/*"
    world.env.inject_error("PATCH", path, status=503, code=0, times=3)
    await ann.slash("option clock", minutes=3)
    assert "have just changed" in (await bob.tap(card(world), "Accept")).content
    await world.restart()
    await world.wait(MINUTE)
    assert "Clock: 3 min each" in card(world).content

    await bob.tap(card(world), "Accept and disclose")

    (board,) = world.public()
    assert ("My board" in labels(board), world.channel.threads) == (True, [])
    await resign(bob)
    assert "survivors are shown" in world.board().content
    assert SENT in await challenge(ann, bob)  # An accepted one has pestered nobody.


async def test_a_challenge_is_declined_taken_back_or_lapses_and_holds_no_channel(world):
    ann, bob, cem, emi = members(world, 4)
    await challenge(ann, bob)
    await bob.tap(card(world), "Decline")
    await challenge(ann, cem, game="geisterwaeldchen")
    await ann.slash("leave")
    await challenge(ann, emi)
    assert "You have a seat" in (await bob.slash("join")).content
    await bob.slash("leave")

    await world.wait(2 * HOUR - MINUTE)
    assert "Accept" in labels(card(world))
    await world.wait(2 * MINUTE)

    assert [(one.content, labels(one)) for one in world.public()] == [
        ("Bob has declined the challenge of Ann.", []),
        ("The challenge of Ann to Cem is off.", []),
        ("The challenge of Ann to Emi has lapsed.", []),
    ]


async def test_a_challenge_in_a_thread_is_played_there(world):
    thread = await open_thread(world, world.channel)
    await challenge(world.ann, world.bob, thread)
    await world.bob.tap(latest(world, "challenges you", thread), "Accept")
    assert ["My board" in labels(one) for one in world.public(thread)] == [True]
    assert told(world, "Bob") == 0


async def test_nobody_can_be_pestered(world):
    ann, bob, cem, emi, finn, gus, hana, _ = members(world, 8)
    for _ in range(3):
        assert SENT in await challenge(ann, bob)
        assert ENOUGH in await challenge(ann, bob)
        await ann.slash("leave")
        assert ENOUGH in await challenge(ann, bob)
        await world.wait(HOUR + MINUTE)
    assert ENOUGH in await challenge(ann, bob)
    assert told(world, "Bob") == 3

    assert [SENT in await challenge(one, gus) for one in (cem, emi, finn, hana)] == [1, 1, 1, 0]
    rivals = ann, bob, cem, emi, finn, hana
    assert [SENT in await challenge(gus, one) for one in rivals] == [1, 1, 1, 1, 1, 0]

    await hana.slash("settings", challenges=False)
    assert "take no challenges" in await challenge(bob, hana)
    await hana.slash("settings", challenges=True)
    assert SENT in await challenge(bob, hana)


async def test_whom_one_cannot_challenge(world):
    ann, bob = world.ann, world.bob
    robot = world.guild.add_member(world.env.create_user("robot", bot=True))
    hidden = channel_denying(world, bob.member, "view_channel")
    before = world.stored()

    assert "cannot challenge yourself" in await challenge(ann, ann)
    assert "A bot cannot" in (await ann.slash("challenge", player=robot)).content
    assert "cannot see this channel" in await challenge(ann, bob, hidden)
    assert "only in a server" in (await ann.slash_in_dm("challenge", player=bob.user)).content
    assert (world.stored(), world.public(), world.public(hidden)) == (before, [], [])
