import pytest

from engine.refusal import Reason
from tests import en
from tests.catalogue import says
from tests.simulated.club.steps import GOOD, admin, beat, resign, seat, start
from tests.simulated.night.club import ban
from tests.simulated.world import labels


async def test_a_rematch_takes_one_tap_each_and_keeps_the_options(world):
    ann, bob = world.ann, world.bob
    options = [
        (ann, "option exit", {"rule": "classic"}),
        (ann, "option limit", {"moves": 40}),
        (bob, "option pace", {"speed": "live"}),
    ]
    await world.start_geister(options=options)
    await resign(bob)
    result = world.board()

    await ann.tap(result, en.REMATCH)
    assert f"{bob.name} · has not accepted yet" in world.board().content
    await bob.tap(bob.dm, en.REMATCH)

    assert en.READY in labels(ann.dm)
    for option in (en.CLASSIC_EXITS, en.DRAW_AFTER(count=40), en.LIVE_PACE):
        assert option in (await ann.tap(ann.dm, en.MORE)).content
    assert result.content in [message.content for message in world.channel.history()]


async def test_the_other_player_begins_each_rematch(world):
    await beat(world.ann, world.bob)

    for first, second in ((world.bob, world.ann), (world.ann, world.bob)):
        result = world.board()
        for player in (first, second):
            await player.tap(result, en.REMATCH)
        for player, good in zip((first, second), GOOD, strict=True):
            await player.slash("setup", good=good)
        assert en.WAITING_FOR(who=first.name) in world.board().content
        await resign(first)


async def test_consent_to_disclose_is_asked_anew(world):
    ann, bob = world.ann, world.bob
    await world.start_geister(options=[(one, "option disclose", {}) for one in (ann, bob)])
    await resign(bob)
    assert en.SURVIVORS_SHOWN in world.board().content

    for bobs_tap, footer in (
        (en.REMATCH, en.SURVIVORS_SECRET),
        (en.REMATCH_AND_DISCLOSE, en.SURVIVORS_SHOWN),
    ):
        await ann.tap(ann.dm, en.REMATCH_AND_DISCLOSE)
        await bob.tap(bob.dm, bobs_tap)
        await resign(bob)
        assert footer in world.board().content


async def test_a_party_keeps_its_guests_and_the_next_in_turn_begins(world):
    ann, bob, cem = world.ann, world.bob, world.cem
    await seat([ann, bob, cem], "geisterwaeldchen")
    await ann.tap(world.board(), en.ADD_GUEST)
    await ann.slash("option jokers", enabled=False)
    await ann.slash("start")
    for player in (ann, bob):
        await resign(player)
    result = world.board()

    for player in (cem, ann):
        await player.tap(result, en.REMATCH)
    assert en.ROLL not in labels(world.board())
    await bob.tap(result, en.REMATCH)

    assert en.TO_ROLL_PLAIN(who="Bob") in world.board().content
    text = (await bob.tap(world.board(), en.MORE)).content
    assert f"Yellow: {en.GUEST_OF(number=1, member='Ann')}\n❤️ Red: Ann" in text
    assert en.WITHOUT_JOKERS in text


async def test_the_computer_accepts_at_once(world):
    ann = world.ann
    await ann.slash("computer", level="easy")
    await ann.slash("option first", player=ann.member)
    await ann.slash("start")
    await resign(ann)

    reply = await ann.tap(world.board(), en.REMATCH)

    assert reply.content.startswith(en.REMATCH_STARTED)
    assert f"🔷\xa0{en.COMPUTER_AT(level='easy')} · 🔶\xa0Ann" in world.board().content


async def test_a_game_in_the_dm_has_its_rematch_there(world):
    ann = world.ann

    def board():
        return next(one for one in reversed(ann.dms) if one.attachments)

    await ann.slash_in_dm("computer", level="easy")
    was_blue = "A" in labels(board())
    await ann.tap(await ann.slash_in_dm("resign"), en.YES_RESIGN)

    await ann.tap(board(), en.REMATCH)

    assert en.READY in labels(board())
    assert ("A" in labels(board())) != was_blue
    assert world.channel.history() == []


async def test_a_stranger_cannot_accept_but_can_take_a_seat_unanswered_for_five_minutes(world):
    ann, bob, cem = world.ann, world.bob, world.cem
    await beat(ann, bob)
    result = world.board()
    await ann.tap(result, en.REMATCH)

    assert says(await cem.tap(result, en.REMATCH), Reason.NOT_A_PLAYER)
    await world.wait(5 * 60 - 5)
    held = await cem.tap(world.board(), en.JOIN)
    assert (says(held, Reason.SEAT_HELD), labels(held)) == (True, [en.NEW_TABLE])
    await world.wait(10)
    await cem.tap(world.board(), en.JOIN)
    assert says(await bob.tap(result, en.REMATCH), Reason.LOBBY_FULL)
    await cem.slash("start")

    assert cem.name in world.board().content
    assert bob.name not in world.board().content
    assert en.READY in labels(cem.dm)


async def test_a_second_tap_or_a_busy_channel_opens_nothing(world):
    ann, bob, cem = world.ann, world.bob, world.cem
    await beat(ann, bob)
    result = world.board()

    await ann.tap(result, en.REMATCH)
    assert says(await ann.tap(result, en.REMATCH), Reason.ALREADY_SEATED)
    await ann.slash("leave")
    await start([cem, bob])

    assert says(await ann.tap(result, en.REMATCH), Reason.CHANNEL_BUSY)
    assert ann.name not in world.board().content


async def test_the_opponent_is_invited_by_dm_until_the_offer_is_settled(world):
    ann, bob = world.ann, world.bob
    await beat(ann, bob)
    result = bob.dm

    await ann.tap(ann.dm, en.REMATCH)
    assert bob.dm.content.startswith(f"{ann.name} would like a rematch")
    assert len(ann.dms) == 1
    await ann.slash("leave")
    assert bob.dm.id == result.id

    await ann.tap(ann.dm, en.REMATCH)
    await bob.tap(bob.dm, en.REMATCH)
    assert [en.READY in labels(message) for message in bob.dms] == [False, True]


@pytest.mark.parametrize("is_last", [False, True], ids=["first to accept", "last to accept"])
@pytest.mark.parametrize(
    ("slip", "meant", "told", "footer"),
    [
        (en.REMATCH_AND_DISCLOSE, en.REMATCH, "do not agree", en.SURVIVORS_SECRET),
        (en.REMATCH, en.REMATCH_AND_DISCLOSE, "You agree", en.SURVIVORS_SHOWN),
    ],
)
async def test_the_last_choice_about_disclosing_counts(world, is_last, slip, meant, told, footer):
    ann, bob = world.ann, world.bob
    await beat(ann, bob)
    result = world.board()
    if is_last:
        await bob.tap(result, en.REMATCH_AND_DISCLOSE)

    await ann.tap(result, slip)
    assert told in (await ann.tap(result, meant)).content

    if not is_last:
        await bob.tap(result, en.REMATCH_AND_DISCLOSE)
    await resign(bob)
    assert footer in world.board().content


async def test_a_consent_is_fixed_once_the_set_up_is_over(world):
    ann, bob = world.ann, world.bob
    await beat(ann, bob)
    result = world.board()
    for player in (bob, ann):
        await player.tap(result, en.REMATCH_AND_DISCLOSE)
    for player, good in zip((bob, ann), GOOD, strict=True):
        await player.slash("setup", good=good)

    assert says(await ann.tap(result, en.REMATCH), Reason.ALREADY_STARTED)


async def test_two_results_of_one_pair_lead_to_one_rematch_and_another_pairs_does_not(world):
    ann, bob, cem = world.ann, world.bob, world.cem
    results = []
    for opponent in (bob, bob, cem):
        await beat(ann, opponent)
        results.append(world.board())

    await bob.tap(results[0], en.REMATCH)
    assert says(await ann.tap(results[2], en.REMATCH), Reason.CHANNEL_BUSY)
    assert en.REMATCH_STARTED in (await ann.tap(results[1], en.REMATCH)).content

    assert en.READY in labels(ann.dm)
    assert en.READY in labels(bob.dm)


@pytest.mark.parametrize("label", [en.REMATCH, en.REMATCH_AND_DISCLOSE])
async def test_someone_who_has_left_a_rematch_can_accept_it_after_all(world, label):
    ann, bob = world.ann, world.bob
    await beat(ann, bob)
    result = world.board()
    await ann.tap(result, en.REMATCH)
    await bob.slash("leave")

    assert en.REMATCH_STARTED in (await bob.tap(result, label)).content
    assert en.READY in labels(ann.dm)


async def test_an_invitation_is_declined_in_the_dm(world):
    ann, bob = world.ann, world.bob
    await beat(ann, bob)
    await ann.tap(ann.dm, en.REMATCH)

    await bob.tap(bob.dm, en.DECLINE)

    assert (bob.dm.content, labels(bob.dm)) == ("You have declined the rematch.", [])
    assert bob.name not in world.board().content
    assert en.WAITING_FOR_PLAYERS in world.board().content


async def test_a_declined_rematch_is_not_one_with_a_third_person(world):
    ann, bob, cem = world.ann, world.bob, world.cem
    await beat(ann, cem)
    await beat(ann, bob)
    await ann.tap(ann.dm, en.REMATCH_AND_DISCLOSE)
    await bob.tap(bob.dm, en.DECLINE)

    assert says(await cem.tap(cem.dm, en.REMATCH), Reason.CHANNEL_BUSY)


async def test_a_banned_member_is_not_invited_and_cannot_invite(world):
    ann, bob, dora = world.ann, world.bob, admin(world)
    await world.start_geister()
    await resign(bob)
    result = world.board()
    await ban(dora, bob)
    before = len(bob.dms)

    assert says(await bob.tap(result, en.REMATCH), Reason.BANNED)
    await ann.tap(result, en.REMATCH)

    assert (bob.name in world.board().content, len(bob.dms)) == (False, before)
    await world.cem.tap(world.board(), en.JOIN)
    assert world.cem.name in world.board().content
    await ban(dora, ann)
    await world.cem.slash("leave")
    assert says(await ann.tap(result, en.REMATCH), Reason.BANNED)
