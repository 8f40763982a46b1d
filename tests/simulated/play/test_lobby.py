"""The lobby card, its buttons and the options."""

from tests import en
from tests.catalogue import says
from tests.simulated.play.scenes import GOOD, first_line, pinged, posts, rows, task
from tests.simulated.world import labels


async def test_join_opens_a_geister_lobby_with_the_default_options(world):
    reply = await world.ann.slash("join")

    (card,) = world.public()
    assert says(reply, en.SEATED, game="Geister")
    for told in (
        world.ann.name,
        en.ARROW_EXITS,
        en.DRAW_AFTER(count=300),
        "daily",
        en.DRAWN_BY_LOT,
        en.SECRET_UNLESS_DISCLOSED,
    ):
        assert told in card.content
    assert rows(card) == [
        [en.JOIN, en.LEAVE, en.START],
        [en.DISCLOSE, en.ADD_COMPUTER],
        [en.OPTIONS, en.RULES],
    ]


async def test_the_card_s_buttons_seat_unseat_and_start(world):
    await world.ann.slash("join")
    card_id = world.board().id

    assert world.cem.name in (await world.cem.tap(world.board(), en.JOIN)).content
    assert world.cem.name not in (await world.cem.tap(world.board(), en.LEAVE)).content
    assert en.EVERYONE_IS_HERE in (await world.bob.tap(world.board(), en.JOIN)).content
    assert [message.id for message in world.public()] == [card_id]
    await world.bob.tap(world.board(), en.START)

    (board,) = world.public()
    assert says(task(board), en.WAITING_FOR_SET_UP)
    assert en.READY in labels(world.ann.dm)
    assert en.READY in labels(world.bob.dm)
    assert world.cem.dms == []


async def test_the_card_and_the_set_up_list_the_options_in_force(world):
    ann, bob = world.ann, world.bob
    await ann.slash("join")
    await bob.slash("join")
    await ann.slash("option exit", rule="classic")
    await bob.slash("option limit", moves=44)
    await ann.slash("option pace", speed="live")
    await ann.slash("option first", player=bob.member)
    await ann.slash("option disclose")
    await bob.tap(world.board(), en.DISCLOSE)
    (card,) = world.public()
    await ann.slash("start")

    more = await ann.tap(ann.dm, en.MORE)
    for told in (en.CLASSIC_EXITS, en.DRAW_AFTER(count=44), en.LIVE_PACE):
        assert told in card.content
        assert told in more.content
    for told in (en.CLASSIC_EXITS, en.DRAW_AFTER(count=44), en.TURN_ENDS):
        assert says(ann.dm, told)
    assert f"{bob.name} begins" in card.content
    assert en.WILL_BE_DISCLOSED in card.content
    assert "Blue: Bob" in more.content
    assert en.WILL_BE_DISCLOSED in more.content


async def test_consent_to_disclose_can_be_withdrawn_and_leaves_with_its_player(world):
    ann, bob = world.ann, world.bob
    agrees = f"{bob.name} · {en.AGREES_TO_DISCLOSE}"
    await ann.slash("join")
    await bob.slash("join")

    await bob.slash("option disclose")
    assert agrees in world.board().content
    await bob.slash("option disclose", enabled=False)
    assert agrees not in world.board().content

    await bob.tap(world.board(), en.DISCLOSE)
    question = await bob.tap(world.board(), en.DISCLOSE)
    assert question.flags.ephemeral
    assert agrees in world.board().content
    await bob.tap(question, "Take it back")
    assert agrees not in world.board().content

    await bob.slash("option disclose")
    await bob.slash("leave")
    await bob.slash("join")
    assert "agrees" not in world.board().content


async def test_join_takes_a_seat_in_the_open_lobby_whatever_its_game(world):
    await world.ann.slash("join", game="geisterwaeldchen")
    await world.bob.slash("join")
    reply = await world.cem.slash("join", game="geister")
    assert "With jokers" in world.board().content
    await world.cem.slash("option jokers", enabled=False)

    (card,) = world.public()
    assert "The lobby here is for Geisterwäldchen" in reply.content
    for told in (world.bob.name, world.cem.name, en.WITHOUT_JOKERS, en.LIVE_PACE):
        assert told in card.content
    assert en.DISCLOSE not in labels(card)


async def test_the_last_player_to_leave_frees_the_channel(world):
    await world.ann.slash("join")
    await world.ann.tap(world.board(), en.LEAVE)
    assert world.public() == []

    await world.bob.slash("join", game="geisterwaeldchen")
    assert "Geisterwäldchen" in first_line(world.board())


async def test_the_channel_s_one_message_is_posted_anew_only_at_the_start_and_the_end(world):
    ann, bob = world.ann, world.bob
    await world.start_geister(good=GOOD)
    (board,) = world.public()
    chat = await world.cem.member.send(world.channel, "Good luck!")
    await ann.move_by_taps("b2b3")
    assert [message.id for message in world.public()] == [board.id, chat.id]

    await bob.tap(await bob.slash("resign"), en.YES_RESIGN)

    above, result = world.public()
    assert above.id == chat.id
    assert first_line(result) == f"## {ann.name} wins"
    assert [pinged(post) for post in posts(world, world.channel)] == [[], [], []]


async def test_a_computer_that_was_added_by_mistake_makes_way_for_a_person(world):
    await world.ann.slash("join")
    await world.ann.tap(world.board(), en.ADD_COMPUTER)
    await world.ann.tap(world.board(), en.REMOVE_SEAT)
    card = await world.bob.tap(world.board(), en.JOIN)
    assert world.bob.name in card.content
    assert not says(card, en.COMPUTER_AT)
