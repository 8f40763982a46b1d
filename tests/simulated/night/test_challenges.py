from bot.screens.refusals import Obstacle
from engine.refusal import Reason
from engine.session.clock import DAY, HOUR, MINUTE
from tests import en
from tests.catalogue import says
from tests.simulated.club.backstage import open_thread
from tests.simulated.club.steps import resign
from tests.simulated.night.club import channel_denying, latest, members, told
from tests.simulated.play.scenes import pinged, posts
from tests.simulated.world import labels


def card(world):
    return latest(world, en.CHALLENGES_YOU)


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
    assert en.CLASSIC_EXITS in posted.content
    assert pinged(posts(world, world.channel)[-1]) == [bob.id]
    assert "You are invited" in (await bob.slash("games")).content
    for player, label in ((cem, en.ACCEPT), (cem, en.DECLINE), (ann, en.ACCEPT)):
        assert says(await player.tap(posted, label), Reason.NOT_CHALLENGED)
    assert says(await ann.slash("start"), Reason.AWAITING_ANSWER)
    assert says(await ann.slash("board"), en.CHALLENGE_WAITS, link=world.channel.mention)
    assert says(await bob.tap(posted, en.OPTIONS), Reason.HOST_ONLY)

    # The card is slow to show a change, so Bob has not seen it.
    path = f"/channels/{world.channel.id}/messages/*"
    with world.failing("PATCH", path):
        await ann.slash("option clock", minutes=3)
        assert says(await bob.tap(card(world), en.ACCEPT), Reason.TERMS_CHANGED)
    await world.restart()
    await world.wait(MINUTE)
    assert en.CLOCK_OF(minutes=3) in card(world).content

    await bob.tap(card(world), "Accept and disclose")

    (board,) = world.public()
    assert (en.MY_BOARD in labels(board), world.channel.threads) == (True, [])
    await resign(bob)
    assert en.SURVIVORS_SHOWN in world.board().content
    assert en.CHALLENGE_SENT in await challenge(ann, bob)  # An accepted one has pestered nobody.


async def test_a_challenge_is_declined_taken_back_or_lapses_and_holds_no_channel(world):
    ann, bob, cem, emi = members(world, 4)
    await challenge(ann, bob)
    await bob.tap(card(world), en.DECLINE)
    await challenge(ann, cem, game="geisterwaeldchen")
    await ann.slash("leave")
    await challenge(ann, emi)
    assert says(await bob.slash("join"), en.SEATED)
    await bob.slash("leave")

    await world.wait(3 * DAY - MINUTE)
    assert en.ACCEPT in labels(card(world))
    await world.wait(2 * MINUTE)

    assert [(one.content, labels(one)) for one in world.public()] == [
        ("Bob has declined the challenge of Ann.", []),
        ("The challenge of Ann to Cem is off.", []),
        ("The challenge of Ann to Emi has lapsed.", []),
    ]


async def test_a_challenge_in_a_thread_is_played_there(world):
    thread = await open_thread(world, world.channel)
    await challenge(world.ann, world.bob, thread)
    await world.bob.tap(latest(world, en.CHALLENGES_YOU, thread), en.ACCEPT)
    assert [en.MY_BOARD in labels(one) for one in world.public(thread)] == [True]
    assert told(world, "Bob") == 0


async def test_nobody_can_be_pestered(world):
    ann, bob, cem, emi, finn, gus, hana, _ = members(world, 8)
    for _ in range(3):
        assert en.CHALLENGE_SENT in await challenge(ann, bob)
        assert says(await challenge(ann, bob), Reason.CHALLENGED_LATELY)
        await ann.slash("leave")
        assert says(await challenge(ann, bob), Reason.CHALLENGED_LATELY)
        await world.wait(HOUR + MINUTE)
    assert says(await challenge(ann, bob), Reason.CHALLENGED_LATELY)
    assert told(world, "Bob") == 3

    assert [en.CHALLENGE_SENT in await challenge(one, gus) for one in (cem, emi, finn, hana)] == [
        1,
        1,
        1,
        0,
    ]
    rivals = ann, bob, cem, emi, finn, hana
    assert [en.CHALLENGE_SENT in await challenge(gus, one) for one in rivals] == [1, 1, 1, 1, 1, 0]

    await hana.slash("settings", challenges=False)
    assert says(await challenge(bob, hana), Reason.TAKES_NO_CHALLENGES)
    await hana.slash("settings", challenges=True)
    assert en.CHALLENGE_SENT in await challenge(bob, hana)


async def test_whom_one_cannot_challenge(world):
    ann, bob = world.ann, world.bob
    robot = world.guild.add_member(world.env.create_user("robot", bot=True))
    hidden = channel_denying(world, bob.member, "view_channel")
    before = world.stored()

    assert says(await challenge(ann, ann), Reason.CHALLENGING_ONESELF)
    assert says(await ann.slash("challenge", player=robot), Obstacle.CHALLENGING_A_BOT)
    assert says(await challenge(ann, bob, hidden), Obstacle.RIVAL_NOT_HERE)
    assert (world.stored(), world.public(), world.public(hidden)) == (before, [], [])
