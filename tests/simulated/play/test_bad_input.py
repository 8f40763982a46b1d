"""Bad input gets a private, specific answer and changes nothing."""

from functools import partial

from bot.screens.refusals import Obstacle
from engine.games.geister.state import Reason as GeisterReason
from engine.refusal import Reason
from tests import en
from tests.catalogue import says
from tests.simulated.play.scenes import GOOD, start_wood


async def refused(world, answering, sentence, *mentions, **values):
    before = world.stored(), [(one.id, one.content) for one in world.public()]
    answer = await answering
    assert answer.flags.ephemeral
    assert says(answer, sentence, **values)
    for mention in mentions:
        assert mention in answer.content
    assert (world.stored(), [(one.id, one.content) for one in world.public()]) == before


async def test_commands_with_no_game(world):
    ann = world.ann
    for command in ("leave", "start", "board", "resign", "draw", "abort", "claim"):
        await refused(world, ann.slash(command), Reason.NO_GAME, "/join")
    await refused(world, ann.slash("move", move="b2b3"), Reason.NO_GAME)
    await refused(world, ann.slash("option disclose"), Reason.NO_GAME)
    await refused(
        world, ann.slash_in_dm("move", move="b2b3"), Obstacle.NO_GAME_OF_YOURS, "/computer"
    )
    await refused(world, ann.slash_in_dm("join"), Reason.SERVERS_ONLY, "/computer")


async def test_bad_input_in_a_lobby(world):
    ann, bob, cem = world.ann, world.bob, world.cem
    await ann.slash("join")
    await refused(world, ann.slash("start"), Reason.TOO_FEW_PLAYERS)
    await refused(world, ann.tap(world.board(), en.START), Reason.TOO_FEW_PLAYERS)
    await refused(world, ann.slash("join"), Reason.ALREADY_SEATED)
    await refused(world, ann.slash("option first", player=bob.member), Reason.NOT_SEATED)
    await refused(world, bob.slash("computer"), Obstacle.ONE_SEAT_LEFT, "/join")
    for command in ("resign", "draw", "claim"):
        await refused(world, ann.slash(command), Reason.NOT_STARTED)
    await refused(world, ann.slash("move", move="b2b3"), Reason.NOT_STARTED)

    await bob.slash("join")
    await refused(world, cem.slash("join"), en.ALL_SEATS_TAKEN, "thread")
    await refused(world, cem.tap(world.board(), en.JOIN), en.ALL_SEATS_TAKEN)
    await refused(world, ann.slash("computer"), Reason.LOBBY_FULL)
    for label in (en.LEAVE, en.START, en.DISCLOSE, en.ADD_COMPUTER):
        await refused(world, cem.tap(world.board(), label), Reason.NOT_A_PLAYER)
    await refused(world, cem.slash("option exit", rule="classic"), Reason.NOT_A_PLAYER)


async def test_bad_input_in_the_set_up(world):
    ann = world.ann
    await world.start_geister()
    for good, (reason, values) in {
        "b1 c1 d2": (GeisterReason.NOT_FOUR_GOOD, {"count": 3}),
        "b1 b1 c1 d2": (GeisterReason.NOT_FOUR_GOOD, {"count": 3}),
        "b1 c1 d1 e1 b2": (GeisterReason.NOT_FOUR_GOOD, {"count": 5}),
        "b1 c1 d2 e5": (GeisterReason.NOT_A_STARTING_SQUARE, {"square": "e5"}),
        "b1 c1 d2 g7": (GeisterReason.NO_SUCH_SQUARE, {"square": "g7"}),
        "the front row": (GeisterReason.UNREADABLE_SQUARES, {}),
    }.items():
        await refused(world, ann.slash("setup", good=good), reason, **values)
    await refused(world, ann.slash("setup", good="b1 " * 20), Obstacle.TOO_LONG, most=50)
    await refused(world, ann.slash("move", move="b2b3"), GeisterReason.STILL_ARRANGING)

    await ann.slash("setup", good=GOOD[0])
    await refused(world, ann.slash("setup", good="b1 c1 d1 e1"), Reason.ALREADY_READY)
    await refused(world, ann.slash("leave"), Reason.TOO_LATE_TO_LEAVE, "/resign")


async def test_illegal_and_mistyped_moves(world):
    await world.start_geister(good=GOOD)
    for move, (reason, values) in {
        "a3a4": (GeisterReason.NO_GHOST_THERE, {"square": "a3"}),
        "b5b4": (GeisterReason.NO_GHOST_THERE, {"square": "b5"}),
        "b2b4": (GeisterReason.NOT_ONE_STEP, {"origin": "b2", "target": "b4"}),
        "b2c3": (GeisterReason.NOT_ONE_STEP, {"origin": "b2", "target": "c3"}),
        "b1b2": (GeisterReason.OWN_GHOST_IN_THE_WAY, {"square": "b2"}),
        "b1 down": (GeisterReason.OFF_THE_BOARD, {"square": "b1"}),
        "b2b7": (GeisterReason.NO_SUCH_SQUARE, {"square": "b7"}),
        "b2out": (GeisterReason.NO_STEPPING_OFF, {}),
        "b2": (GeisterReason.UNREADABLE_MOVE, {}),
        "@everyone": (GeisterReason.UNREADABLE_MOVE, {}),
        "b2b3" * 1000: (Obstacle.TOO_LONG, {"most": 50}),
    }.items():
        await refused(world, world.ann.slash("move", move=move), reason, **values)


async def test_bad_input_in_a_running_game(world):
    ann, bob, cem = world.ann, world.bob, world.cem
    await world.start_geister(good=GOOD)
    await refused(world, bob.slash("move", move="b5b4"), Reason.NOT_YOUR_TURN)
    await refused(world, cem.slash("move", move="b2b3"), Reason.NOT_A_PLAYER)
    for command in ("resign", "draw", "abort", "claim", "leave"):
        await refused(world, cem.slash(command), Reason.NOT_A_PLAYER)
    for command, told in (("join", en.ALL_SEATS_TAKEN), ("computer", Reason.CHANNEL_BUSY)):
        await refused(world, cem.slash(command), told, "thread", link=world.board().jump_url)
    for command, arguments in {
        "start": {},
        "computer": {},
        "option disclose": {},
        "option exit": {"rule": "classic"},
        "option limit": {"moves": 20},
        "option pace": {"speed": "live"},
        "option first": {"player": bob.member},
    }.items():
        await refused(world, ann.slash(command, **arguments), Reason.ALREADY_STARTED)
    for player, good in zip((ann, bob), GOOD, strict=True):
        await refused(world, player.slash("setup", good=good), GeisterReason.SETUP_OVER)


async def test_an_option_or_command_of_the_other_game(world):
    ann, attic = world.ann, world.guild.create_text_channel("attic")
    await ann.slash("join", attic)
    await refused(
        world,
        ann.slash("option jokers", attic, enabled=False),
        Reason.NOT_OF_THIS_GAME,
        game="Geister",
    )

    await ann.slash("join", game="geisterwaeldchen")
    await world.bob.slash("join")
    refused_in_the_wood = partial(
        refused, world, sentence=Reason.NOT_OF_THIS_GAME, game="Geisterwäldchen"
    )
    await refused_in_the_wood(ann.slash("option disclose"))
    await refused_in_the_wood(ann.slash("option exit", rule="classic"))
    await refused_in_the_wood(ann.slash("option limit", moves=20))

    await ann.slash("start")
    await refused_in_the_wood(ann.slash("setup", good=GOOD[0]))
    await refused_in_the_wood(ann.slash("move", move="b2b3"))
    await refused_in_the_wood(ann.slash("draw"))
    await refused_in_the_wood(ann.slash("option disclose"))


async def test_only_the_player_on_turn_can_tap_a_shared_board(world):
    await start_wood(world, world.ann, world.bob)

    await refused(world, world.bob.tap(world.board(), en.ROLL), Reason.NOT_YOUR_TURN)
    await refused(world, world.cem.tap(world.board(), en.ROLL), Reason.NOT_A_PLAYER)
