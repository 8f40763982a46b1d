"""Many tables in one channel: threads, hosts, the server's role, and /games."""

import re

from engine.refusal import Reason
from engine.session.clock import HOUR, MINUTE
from tests import en
from tests.catalogue import says
from tests.simulated.club.backstage import open_thread
from tests.simulated.club.steps import GOOD, admin, resign, start, take_two_turns
from tests.simulated.night.club import channel_denying, latest, members, new_table, ratings, told
from tests.simulated.play.scenes import first_line, pinged, posts
from tests.simulated.world import labels

PRIVATE_THREAD = 12


async def test_eight_play_from_one_channel(world):
    ann, bob, cem, emi, finn, gus, hana, ida = members(world, 8)
    await start([ann, bob])

    await new_table(world, cem)
    offer = await emi.slash("join")
    assert labels(offer) == [en.NEW_TABLE, en.JOIN_NUMBER(number=1)]
    await emi.tap(offer, en.JOIN_NUMBER(number=1))
    await cem.slash("option first", player=cem.member)
    await cem.slash("start")

    await new_table(world, finn)
    await gus.tap(latest(world, "Geister:** Finn"), en.JOIN)
    await finn.slash("option first", player=finn.member)
    await gus.tap(world.board(world.channel.threads[-1]), en.START)

    await hana.slash("challenge", player=ida.member)
    await hana.slash("option first", player=hana.member)
    await ida.tap(latest(world, en.CHALLENGES_YOU), en.ACCEPT)

    threads = world.channel.threads
    assert [one.name for one in threads] == [
        f"Geister: {pair}" for pair in ("Cem – Emi", "Finn – Gus", "Hana – Ida")
    ]
    await world.restart()
    pairs = (ann, bob), (cem, emi), (finn, gus), (hana, ida)
    for winner, loser in pairs:  # Nobody leaves the channel.
        await take_two_turns(winner, loser)
    for winner, loser in pairs:
        await resign(loser)
        assert told(world, f"{winner.name} wins") == 1
        assert first_line(loser.board) == f"## {en.YOU_LOST}"

    assert len(world.channel.threads) == 3
    assert [first_line(world.board(one)) for one in threads] == [
        f"## {name} wins" for name in ("Cem", "Finn", "Hana")
    ]
    assert len(await ratings(ann)) == 8
    onlooker = world.player("jo")
    assert len(await onlooker.member.autocomplete(world.channel, "replay", "game", "")) == 4
    assert "Hana" in (await onlooker.slash("replay")).content
    assert "Emi" in (await onlooker.tap(latest(world, en.WINS(winner="Cem")), en.REPLAY)).content

    for player in (cem, emi):
        await player.tap(player.board, en.REMATCH)
    assert en.MY_BOARD in labels(world.board(threads[0]))
    await resign(cem)
    assert (told(world, en.WINS(winner="Emi")), len(world.channel.threads)) == (1, 3)


async def test_a_thread_is_opened_once_and_an_empty_one_leaves_no_invitation(hosted_world):
    world = hosted_world
    cem = world.cem
    await start([world.ann, world.bob])
    world.env.inject_error("POST", "/channels/*/messages/*/threads", status=503, code=0)
    for _ in range(2):
        await cem.tap(await cem.slash("join"), en.NEW_TABLE)
    await world.restart()
    await world.wait(MINUTE)

    (thread,) = world.channel.threads
    assert (told(world, "Geister:** Cem"), told(world, "👤 Cem", thread)) == (1, 1)
    await cem.slash("leave")
    assert told(world, "Cem") == 0


async def test_without_the_permission_the_bot_says_what_to_grant(world):
    ann, bob, cem, dora = world.ann, world.bob, world.cem, admin(world)
    channel = channel_denying(world, world.bot.user, "create_public_threads")
    await cem.slash("challenge", channel, player=dora.member)
    await start([ann, bob], channel=channel)
    challenge = latest(world, en.CHALLENGES_YOU, channel)

    for answer in (
        await cem.tap(await cem.slash("join", channel), en.NEW_TABLE),
        await dora.tap(challenge, en.ACCEPT),
        await dora.slash("tournament create", channel, name="Cup"),
    ):
        assert answer.content.endswith("permissions here: Create Public Threads.")

    await resign(bob, channel)
    await dora.tap(challenge, en.ACCEPT)
    assert (en.READY in labels(dora.board), channel.threads) == (True, [])


async def test_a_host_is_told_of_company_sees_who_changed_what_and_can_kick(hosted_world):
    world = hosted_world
    ann, bob, cem = world.ann, world.bob, world.cem
    await ann.slash("join")
    await world.wait(5 * MINUTE)
    since = len(world.env.http_requests)
    for command in ("join", "leave", "join"):
        await bob.slash(command)
    assert [pinged(post) for post in posts(world, world.channel, since)] == [[ann.id]]
    assert "has company: Bob" in world.alerts()[0].content

    await bob.slash("option exit", rule="classic")
    await bob.slash("option rated", enabled=False)
    assert f"Bob changed: Exits, {en.RATING}" in world.board().content

    for player, target, refusal in (
        (bob, ann, Reason.HOST_ONLY),
        (cem, bob, Reason.NOT_A_PLAYER),
        (ann, ann, Reason.KICKING_ONESELF),
        (ann, cem, Reason.NOT_SEATED),
    ):
        assert says(await player.slash("kick", player=target.member), refusal)
    await ann.slash("kick", player=bob.member)
    assert "Bob" not in world.board().content
    await world.restart()
    assert says(await bob.tap(world.board(), en.JOIN), Reason.KICKED)
    assert told(world, "👤 Bob", await new_table(world, bob)) == 1

    await cem.slash("join")
    await cem.slash("start")
    assert says(await ann.slash("kick", player=cem.member), Reason.ALREADY_STARTED)


async def test_a_moderator_can_kick_the_host(world):
    ann, bob = world.ann, world.bob
    for player in (ann, bob):
        await player.slash("join")
    owner = world.guild.owner
    world.cem.member = world.guild.add_member(owner)

    await world.cem.slash("kick", player=ann.member)

    assert says(await ann.slash("join"), Reason.KICKED)
    assert says(await bob.slash("kick", player=bob.member), Reason.KICKING_ONESELF)


async def test_an_open_seat_calls_the_servers_role_at_a_limited_rate(hosted_world):
    world = hosted_world
    ann, bob, cem, dora = world.ann, world.bob, world.cem, admin(world)
    role, attic = (
        world.guild.create_role("players", mentionable=True),
        world.guild.create_text_channel("attic"),
    )
    await ann.slash("join")
    assert en.CALL_FOR_PLAYERS not in labels(world.board())
    assert says(
        await dora.slash("server", role=world.guild.default_role), Reason.EVERYONE_IS_NO_ROLE
    )
    await dora.slash("server", role=role)
    await bob.slash("join", attic)

    assert says(await cem.tap(world.board(), en.CALL_FOR_PLAYERS), Reason.NOT_A_PLAYER)
    await ann.tap(world.board(), en.CALL_FOR_PLAYERS)
    (call,) = (post for post in posts(world, world.channel) if role.mention in post["content"])
    assert [int(one) for one in call["allowed_mentions"]["roles"]] == [role.id]
    assert en.CALL_FOR_PLAYERS not in labels(world.board())

    await world.wait(29 * MINUTE)
    assert says(await bob.tap(world.board(attic), en.CALL_FOR_PLAYERS), Reason.ROLE_CALLED_LATELY)
    await world.wait(2 * MINUTE)
    await bob.tap(world.board(attic), en.CALL_FOR_PLAYERS)
    assert told(world, role.mention, attic) == 1

    await cem.tap(latest(world, role.mention), en.JOIN)
    await cem.slash("start")
    assert told(world, role.mention) == 0


async def test_games_lists_my_turns_first_and_only_what_i_can_see(world):
    ann, bob, cem, emi, finn = members(world, 5)
    assert "no open game" in (await ann.slash("games")).content
    attic, cellar = map(world.guild.create_text_channel, ("attic", "cellar"))
    hidden = channel_denying(world, ann.member, "view_channel")
    under_hidden = await open_thread(world, hidden)
    world.env.backend.create_thread(attic.id, "private", finn.id, type=PRIVATE_THREAD)
    await world.env.settle()
    private = attic.threads[-1]

    await world.start_geister(ann, bob, attic, good=GOOD)
    await world.wait(HOUR)
    await world.start_geister(cem, ann, cellar, good=GOOD)
    await start([bob, cem])
    own_thread = await new_table(world, emi)
    for channel in (hidden, under_hidden, private):
        assert says(await finn.slash("join", channel), en.SEATED)

    text = (await ann.slash("games")).content
    assert re.sub(r"<t:\d+:R>", "then", text).splitlines() == [
        "### Your games",
        f"- **Your turn** · Against Bob · Turn ends then · Geister in {attic.mention}",
        f"- Waiting for Cem · Against Cem · Turn ends then · Geister in {cellar.mention}",
        "### Open seats",
        f"- Emi · Geister in {own_thread.mention}",
        "### Being played",
        f"- Bob – Cem · Geister in {world.channel.mention}",
    ]
    assert (await ann.slash_in_dm("games")).content == text.partition("\n### Open")[0]
    for_bob = (await bob.slash("games")).content
    assert [one.mention in for_bob for one in (hidden, under_hidden, private)] == [
        True,
        True,
        False,
    ]
