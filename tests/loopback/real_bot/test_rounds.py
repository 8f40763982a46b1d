"""A round is playable at once, although Discord opens only 50 threads in five minutes."""

import asyncio

import pytest

from benchmarks.soak.record import game_of, offered
from benchmarks.soak.tournament_record import is_anchor, is_card
from fake_discord import Permission
from tests import en
from tests.catalogue import says
from tests.loopback.real_bot.test_threads import tables_under, turned_away

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest.fixture(autouse=True)
def _no_limits_afterwards(discord):
    yield
    discord.faults.thread_limit = discord.faults.post_limit = None


@pytest.fixture
def opened_dms(discord):
    """Lists whose DM the bot opens. Games of earlier tests may still be retrying theirs."""
    user_ids = []

    def note(request):
        if request.kind == "open_dm":
            user_ids.append(int(request.json["recipient_id"]))

    discord.traffic.on_request.append(note)
    yield user_ids
    discord.traffic.on_request.remove(note)


def card(scene):
    return next(filter(is_card, reversed(scene.channel.history())), None)


async def entered(scene, names, **options):
    scene.channel.guild.granted[scene.alice.id] = Permission.MANAGE_EVENTS
    await scene.say(scene.alice, "tournament create", name="Cup", **options)
    shown, users = await scene.until(lambda: card(scene)), list(map(scene.world.add_user, names))
    for user in users:
        await scene.press(user, shown, en.ENTER)
    await scene.until(lambda: all(user.dm for user in users))
    return users


async def test_a_round_of_128_is_playable_while_14_games_wait_for_their_threads(scene, opened_dms):
    scene.faults.thread_limit = 50, 300
    users = await entered(scene, [f"player{number:03}" for number in range(128)])
    for user in (closed := users[::4]):
        scene.world.close_dms(user)
    await scene.discord.quiet()
    entrants = {user.id for user in users}
    assert entrants <= set(opened_dms)
    opened_dms.clear()

    await scene.press(scene.alice, card(scene), en.START)
    await scene.until(lambda: all(scene.dm(user) for user in users if user not in closed))
    await scene.until(lambda: sum(map(is_anchor, scene.channel.history())) == 64)
    await scene.until(lambda: sum(bool(one.last_message) for one in scene.channel.threads) == 50)
    await scene.discord.quiet(1)

    assert entrants.isdisjoint(opened_dms)
    assert sum(table.venue.pending for table in await tables_under(scene)) == 14
    everywhere = [m for one in (scene.channel, *scene.channel.threads) for m in one.history()]
    for user in closed:
        [mention] = (one for one in everywhere if user.id in one.pinged)
        board = await scene.press(user, mention, en.MY_BOARD)
        assert board.button(en.READY)
        assert game_of(board) == game_of(mention)
    # Besides the anchors and the card, a player without DMs costs the channel one post at most.
    assert len(scene.writes(scene.channel, "post")) <= 64 + 2 + len(closed)
    assert card(scene).content.count("/channels/") >= 10


async def test_a_game_is_played_to_its_end_with_neither_dms_nor_a_thread(scene):
    scene.faults.thread_limit = 0, 300
    users = await entered(scene, ["ann", "ben", "cem", "dora"])
    for user in users:
        scene.world.close_dms(user)
    await scene.press(scene.alice, card(scene), en.START)

    def mention_of(user):
        return next((one for one in scene.channel.history() if user.id in one.pinged), None)

    await scene.until(lambda: all(map(mention_of, users)))
    table, _ = await tables_under(scene)
    scene.id = table.id
    first, second = (scene.world.users[one.id] for _, one in sorted(table.people.items()))
    mentions = {user: mention_of(user) for user in (first, second)}
    boards = {user: await scene.press(user, one, en.MY_BOARD) for user, one in mentions.items()}
    await scene.discord.quiet()
    posts = len(scene.writes(scene.channel, "post"))

    def board(user):
        return scene.world.current(boards[user])

    for user in boards:
        await scene.press(user, board(user), en.READY)
    for user, move in ((first, "b2b3"), (second, "e5e4"), (first, "c2c3")):
        await scene.until(lambda user=user: offered(board(user), "pick"))
        picked = await scene.pick(user, move[:2], board(user))
        [step] = (one for one in picked.buttons if one.custom_id.endswith(f":act:{move}"))
        await scene.press(user, picked, step.label)
    await scene.resign(second)

    await scene.until(lambda: says(board(first), en.YOU_WIN))
    assert len(scene.writes(scene.channel, "post")) == posts
    assert scene.channel.threads == []


async def test_the_threads_that_had_to_wait_open_in_the_next_window_with_no_call_refused(scene):
    scene.faults.thread_limit = 1, 8
    await entered(scene, ["ann", "ben", "cem", "dora"])
    await scene.press(scene.alice, card(scene), en.START)
    await scene.until(lambda: card(scene).content.count("/channels/") == 2)
    assert [one.status for one in scene.calls() if one.kind == "open_thread"] == [200, 200]


async def test_a_long_window_with_calls_left_holds_up_no_post(scene):
    scene.faults.post_limit = 50, 300
    await scene.start()
    assert len(scene.writes(scene.channel, "post")) == 2


async def test_a_new_table_says_that_it_waits_for_its_thread_and_can_be_joined_and_left(scene):
    scene.faults.thread_limit = 0, 300
    answer = await scene.press(scene.carol, await turned_away(scene), en.NEW_TABLE)
    assert says(answer, "Its thread follows")

    def anchor():
        return next(filter(is_anchor, scene.channel.history()), None)

    dora = scene.world.add_user("dora")
    await scene.press(dora, await scene.until(anchor), en.JOIN)
    await scene.until(lambda: "dora" in anchor().content)
    await asyncio.gather(*(scene.say(user, "leave") for user in (scene.carol, dora)))
    await scene.until(lambda: anchor() is None)
    assert scene.channel.threads == []


async def test_names_stand_beside_the_links_to_their_games(scene):
    await entered(scene, ["Ann🌸", "c_d", "[e]", "dora"])
    await scene.press(scene.alice, card(scene), en.START)
    await scene.until(lambda: card(scene).content.count("/channels/") == 2)
    pairings = await scene.press(scene.alice, card(scene), "Pairings")
    for message in (card(scene), pairings):
        assert message.garbled_links == []
        assert "Ann🌸" in message.content
