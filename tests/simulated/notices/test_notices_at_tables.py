"""What happens to someone at a table while they are not looking is told to them."""

import discord
import pytest

from bot.screens.refusals import Obstacle
from engine.notices import NoticeKind as Kind
from engine.refusal import Reason
from engine.session.clock import DAY, HOUR, MINUTE
from tests import en
from tests.catalogue import says
from tests.simulated.club.backstage import open_thread
from tests.simulated.club.steps import admin, beat, outplay, resign, start, take_two_turns
from tests.simulated.night import club
from tests.simulated.night.club import ban, forget, latest, members, new_table, void
from tests.simulated.notices.reading import mentioned, notice, told
from tests.simulated.play.scenes import pinged, posts, start_wood
from tests.simulated.world import labels

VOIDED = "Voided by a moderator"


def moderator(world):
    role = world.guild.create_role("mods", permissions=discord.Permissions(manage_messages=True))
    player = world.player("mona")
    world.env.backend.add_member_role(world.guild.id, player.id, role.id)
    return player


async def challenge(host, rival, channel=None, **options):
    """The rival has used the bot before."""
    await rival.slash("settings", text_board=True)
    await host.slash("challenge", channel, player=rival.member, **options)


def pings(world):
    return [user_id for post in posts(world, world.channel) for user_id in pinged(post)]


async def test_the_plain_way_brings_no_notice(world):
    await outplay(world.ann, world.bob)
    assert world.query("SELECT count(*) FROM notices") == [0]


async def test_a_lapsed_lobby_is_told_to_all_who_waited(hosted_world):
    world = hosted_world
    for player in (world.ann, world.bob):
        await player.slash("join")
    await world.wait(3 * DAY + MINUTE)

    assert [told(one) for one in members(world, 3)] == [[Kind.LOBBY_LAPSED]] * 2 + [[]]
    assert world.channel.mention in world.ann.dm.content
    assert world.public() == []
    await world.ann.tap(world.ann.dm, "Play the computer")
    assert en.READY in labels(world.ann.board)
    assert told(world.ann) == [Kind.LOBBY_LAPSED]


async def test_a_kick_and_a_moderators_abort_are_told_but_leaving_is_not(world):
    ann, bob, cem, emi = members(world, 4)
    for player in (ann, bob, cem, emi):
        await player.slash("join", game="geisterwaeldchen")
    await emi.slash("leave")
    await ann.slash("kick", player=bob.member)
    mona = moderator(world)
    await mona.tap(await mona.slash("abort"), en.YES_END_IT)

    expected = [[Kind.LOBBY_ABORTED], [Kind.KICKED], [Kind.LOBBY_ABORTED], [], []]
    assert [told(one) for one in (ann, bob, cem, emi, mona)] == expected


async def test_a_declined_rematch_is_told_with_a_way_out_of_its_lobby(world):
    ann, bob = world.ann, world.bob
    await beat(ann, bob)
    await ann.tap(ann.board, en.REMATCH)
    await bob.tap(bob.board, en.DECLINE)

    await ann.tap(notice(ann, Kind.REMATCH_DECLINED), "Leave")
    assert world.query("SELECT count(*) FROM games WHERE ended_at IS NULL") == [0]
    assert (told(ann), told(bob)) == ([Kind.REMATCH_DECLINED], [])


async def test_a_challenge_comes_by_dm_and_is_accepted_there(hosted_world):
    world = hosted_world
    ann, bob = world.ann, world.bob
    await bob.slash("settings", language="de")
    await ann.slash("challenge", player=bob.member)
    (invitation,) = bob.dms
    assert world.channel.mention in invitation.content
    assert pings(world) == []

    await bob.tap(invitation, "Annehmen")

    assert [
        en.MY_BOARD in labels(one) or "Mein Brett" in labels(one) for one in world.public()
    ] == [1]
    assert invitation.id not in [one.id for one in bob.dms]
    assert (en.READY in labels(ann.board), world.channel.threads) == (True, [])


async def test_accepted_by_dm_it_takes_a_thread_if_the_channel_is_busy(world):
    ann, bob, cem, emi = members(world, 4)
    await start([cem, emi])
    await challenge(ann, bob, game="geisterwaeldchen")
    await bob.tap(bob.board, en.ACCEPT)

    (thread,) = world.channel.threads
    assert en.ROLL in labels(world.board(thread))
    assert [one for one in bob.dms if not one.flags.ephemeral] == []


async def test_accepted_by_dm_it_is_played_in_the_thread_of_the_challenge_once_free(world):
    ann, bob, cem, emi = members(world, 4)
    thread = await open_thread(world, world.channel)
    await start([cem, emi], channel=thread)
    await challenge(ann, bob, thread)
    assert says(await bob.tap(bob.board, en.ACCEPT), Reason.CHANNEL_BUSY)

    await resign(cem, thread)
    await bob.tap(bob.board, en.ACCEPT)

    open_at = "SELECT channel_id || ' ' || parent_id FROM games WHERE ended_at IS NULL"
    assert world.query(open_at) == [f"{thread.id} {world.channel.id}"]


async def test_it_is_not_accepted_by_dm_once_the_bot_has_lost_the_channel(world):
    await challenge(world.ann, world.bob)
    world.env.inject_error("GET", f"/channels/{world.channel.id}", status=403, code=50001)
    assert says(await world.bob.tap(world.bob.board, en.ACCEPT), Obstacle.NO_ACCESS)


async def test_it_is_not_accepted_once_games_are_barred_from_its_channel(world):
    await challenge(world.ann, world.bob)
    await admin(world).slash("server", allow=world.guild.create_text_channel("attic"))
    for message in (world.bob.board, world.board()):
        assert says(await world.bob.tap(message, en.ACCEPT), Reason.CHANNEL_NOT_ALLOWED)


@pytest.mark.parametrize("rival", ["stranger", "closed DMs", "alerts off"])
async def test_where_no_dm_is_sent_the_challenge_mentions_once_or_not_at_all(world, rival):
    ann, bob = world.ann, world.bob
    if rival != "stranger":
        await bob.slash("settings", alerts=rival != "alerts off")
    if rival == "closed DMs":
        bob.close_dms()
    await ann.slash("challenge", player=bob.member)
    await bob.slash("games")  # He has used the bot now, but has been told already.
    await ann.slash("option clock", minutes=3)
    await world.wait(HOUR + MINUTE)

    assert pings(world) == ([] if rival == "alerts off" else [bob.id])
    assert (bob.dms, club.told(world, en.CHALLENGES_YOU)) == ([], 1)


async def test_the_host_hears_how_a_challenge_ended_and_the_rivals_dm_shows_it(world):
    ann, *rivals = members(world, 4)
    for rival in rivals:
        await challenge(ann, rival)
    bob, cem, emi = rivals
    await bob.tap(bob.board, en.DECLINE)
    await ann.tap(latest(world, en.CHALLENGES_YOU), "Take back")
    await world.wait(3 * DAY + MINUTE)

    assert told(ann) == [Kind.CHALLENGE_DECLINED, Kind.CHALLENGE_LAPSED]
    assert [one.content.split()[0] for one in ann.dms] == ["Bob", "Cem"]
    assert [(one.board.content, labels(one.board)) for one in (bob, cem, emi)] == [
        (one.content, []) for one in world.public()
    ]


@pytest.mark.parametrize("how", ["banned", "forgotten"])
async def test_a_rival_who_is_taken_out_has_not_declined(world, how):
    await challenge(world.ann, world.bob)
    await (ban(admin(world), world.bob) if how == "banned" else forget(world.bob))

    (ended,) = world.public()
    assert says(ended, "The challenge of {host} to {rival} is off.")
    assert told(world.ann) == [Kind.CHALLENGE_OFF]


async def test_a_ban_and_its_end_are_told_by_dm_alone_and_only_to_a_player(world):
    ann, bob, cem, dora = world.ann, world.bob, world.cem, admin(world)
    await start([ann, bob])
    await cem.slash("settings", text_board=True)
    bob.close_dms()
    for player in (ann, bob, cem):
        await ban(dora, player)
    await dora.tap(await dora.slash("moderate unban", player=ann.member), "Yes, lift it")

    assert [told(one) for one in (ann, bob, cem)] == [[Kind.BANNED, Kind.UNBANNED], [], []]
    assert mentioned(world) == []
    assert world.query("SELECT count(*) FROM notices WHERE deliver_at IS NOT NULL") == [0]


async def test_in_the_wood_a_claim_and_an_abort_are_told_as_no_dm_shows_them(world):
    ann, bob, cem, emi = members(world, 4)
    await start_wood(world, ann, bob, cem, emi)
    await resign(emi)
    await world.wait(DAY + HOUR)
    await bob.slash("claim")
    mona = moderator(world)
    await mona.tap(await mona.slash("abort"), en.YES_END_IT)

    expected = [[Kind.DROPPED], [Kind.GAME_CLOSED], [Kind.GAME_CLOSED], []]
    assert [told(one) for one in (ann, bob, cem, emi)] == expected
    assert "Mona aborted" in bob.dm.content


@pytest.mark.parametrize("how", ["taken over", "idle"])
async def test_an_abandoned_game_in_the_wood_is_told_to_be_over(world, how):
    await start_wood(world, world.ann, world.bob)
    await world.wait(3 * DAY if how == "taken over" else 8 * DAY)
    await world.cem.slash("join")
    assert [told(one) for one in members(world, 3)] == [[Kind.GAME_CLOSED]] * 2 + [[]]
    assert en.WINS(winner="Bob") in world.ann.dm.content


async def test_the_opponent_hears_that_a_damaged_game_was_closed(world):
    await start([world.ann, world.bob])
    world.sql("UPDATE games SET session = '{'")
    await world.cem.slash("join")
    assert [told(one) for one in members(world, 3)] == [[Kind.GAME_DAMAGED]] * 2 + [[]]


async def test_a_void_corrects_the_result_in_place_and_is_told(hosted_world):
    world = hosted_world
    ann, bob = world.ann, world.bob
    await outplay(ann, bob)
    before = world.board()
    assert en.WINS(winner="Ann") in before.content
    assert "(+" in before.content
    await world.restart()

    await void(world, admin(world))

    (after,) = world.public()
    assert (after.id, VOIDED in after.content) == (before.id, True)
    for result in (after, ann.board, bob.board):
        assert VOIDED in result.content
        assert [one for one in ("win", "lost", "resigned", "(+") if one in result.content] == []
    assert [told(one) for one in (ann, bob)] == [[Kind.GAME_VOIDED]] * 2
    assert "**Replay**" in (await ann.tap(ann.dm, "Replay")).content


async def test_a_void_corrects_the_thread_and_its_parent(world):
    ann, bob, cem, emi = members(world, 4)
    await start([cem, emi])
    thread = await new_table(world, ann)
    await bob.slash("join", thread)
    await ann.slash("option first", thread, player=ann.member)
    await ann.slash("start", thread)
    await take_two_turns(ann, bob, thread)
    await resign(bob, thread)

    await void(world, admin(world))

    for channel in (world.channel, thread):
        assert (club.told(world, VOIDED, channel), club.told(world, en.WINS, channel)) == (1, 0)


async def test_a_void_is_posted_anew_if_the_results_message_is_not_known(world):
    await beat(world.ann, world.bob)
    world.sql("""UPDATE games SET boards = '{"format": 2, "done": true}'""")  # As 1.1.0 left it.
    await void(world, admin(world))
    assert VOIDED in world.board().content
    assert len(world.ann.dms) == 2  # The old board, and the notice.
