"""Bad input gets a private, specific answer and changes nothing."""

from tests.simulated.play.scenes import GOOD, start_wood


async def refused(world, answering, *phrases):
    before = world.stored(), [(one.id, one.content) for one in world.public()]
    answer = await answering
    assert answer.flags.ephemeral
    for phrase in phrases:
        assert phrase in answer.content
    assert (world.stored(), [(one.id, one.content) for one in world.public()]) == before


async def test_commands_with_no_game(world):
    ann = world.ann
    for command in ("leave", "start", "board", "resign", "draw", "abort", "claim"):
        await refused(world, ann.slash(command), "no game here", "/join")
    await refused(world, ann.slash("move", move="b2b3"), "no game here")
    await refused(world, ann.slash("option disclose"), "no game here")
    await refused(world, ann.slash_in_dm("move", move="b2b3"), "no open game", "/computer")
    await refused(world, ann.slash_in_dm("join"), "only in a server", "/computer")


async def test_bad_input_in_a_lobby(world):
    ann, bob, cem = world.ann, world.bob, world.cem
    await ann.slash("join")
    await refused(world, ann.slash("start"), "at least two players")
    await refused(world, ann.tap(world.board(), "Start"), "at least two players")
    await refused(world, ann.slash("join"), "a seat in this game already")
    await refused(world, ann.slash("option first", player=bob.member), "no seat in this game")
    await refused(world, bob.slash("computer"), "one seat", "/join")
    for command in ("resign", "draw", "claim"):
        await refused(world, ann.slash(command), "not started")
    await refused(world, ann.slash("move", move="b2b3"), "not started")

    await bob.slash("join")
    await refused(world, cem.slash("join"), "has all its players", "thread")
    await refused(world, cem.tap(world.board(), "Join"), "has all its players")
    await refused(world, ann.slash("computer"), "Every seat is taken")
    for label in ("Leave", "Start", "Disclose", "Add computer"):
        await refused(world, cem.tap(world.board(), label), "not playing")
    await refused(world, cem.slash("option exit", rule="classic"), "not playing")


async def test_bad_input_in_the_set_up(world):
    ann = world.ann
    await world.start_geister()
    for good, phrase in {
        "b1 c1 d2": "not 3",
        "b1 b1 c1 d2": "not 3",
        "b1 c1 d1 e1 b2": "not 5",
        "b1 c1 d2 e5": "e5 is not one of your starting squares",
        "b1 c1 d2 g7": "no square g7",
        "the front row": "could not read",
    }.items():
        await refused(world, ann.slash("setup", good=good), phrase)
    await refused(world, ann.slash("setup", good="b1 " * 20), "at most 50 characters")
    await refused(world, ann.slash("move", move="b2b3"), "still being arranged")

    await ann.slash("setup", good=GOOD[0])
    await refused(world, ann.slash("setup", good="b1 c1 d1 e1"), "final")
    await refused(world, ann.slash("leave"), "/resign")


async def test_illegal_and_mistyped_moves(world):
    await world.start_geister(good=GOOD)
    for move, phrase in {
        "a3a4": "no ghost on a3",
        "b5b4": "no ghost on b5",
        "b2b4": "b2 to b4 is not one step",
        "b2c3": "b2 to c3 is not one step",
        "b1b2": "Your own ghost is on b2",
        "b1 down": "off the board",
        "b2b7": "no square b7",
        "b2out": "arrow rule",
        "b2": "as in `b2b3`",
        "@everyone": "as in `b2b3`",
        "b2b3" * 1000: "at most 50 characters",
    }.items():
        await refused(world, world.ann.slash("move", move=move), phrase)


async def test_bad_input_in_a_running_game(world):
    ann, bob, cem = world.ann, world.bob, world.cem
    await world.start_geister(good=GOOD)
    await refused(world, bob.slash("move", move="b5b4"), "not your turn")
    await refused(world, cem.slash("move", move="b2b3"), "not playing")
    for command in ("resign", "draw", "abort", "claim", "leave"):
        await refused(world, cem.slash(command), "not playing")
    for command in ("join", "computer"):
        await refused(world, cem.slash(command), world.board().jump_url, "thread")
    for command, arguments in {
        "start": {},
        "computer": {},
        "option disclose": {},
        "option exit": {"rule": "classic"},
        "option limit": {"moves": 20},
        "option pace": {"speed": "live"},
        "option first": {"player": bob.member},
    }.items():
        await refused(world, ann.slash(command, **arguments), "has started")
    for player, good in zip((ann, bob), GOOD, strict=True):
        await refused(world, player.slash("setup", good=good), "set-up is over")


async def test_an_option_or_command_of_the_other_game(world):
    ann, attic = world.ann, world.guild.create_text_channel("attic")
    await ann.slash("join", attic)
    await refused(world, ann.slash("option jokers", attic, enabled=False), "this is Geister.")

    await ann.slash("join", game="geisterwaeldchen")
    await world.bob.slash("join")
    other = "belongs to another game, and this is Geisterwäldchen."
    await refused(world, ann.slash("option disclose"), other)
    await refused(world, ann.slash("option exit", rule="classic"), other)
    await refused(world, ann.slash("option limit", moves=20), other)

    await ann.slash("start")
    await refused(world, ann.slash("setup", good=GOOD[0]), other)
    await refused(world, ann.slash("move", move="b2b3"), other)
    await refused(world, ann.slash("draw"), other)
    await refused(world, ann.slash("option disclose"), other)


async def test_only_the_player_on_turn_can_tap_a_shared_board(world):
    await start_wood(world, world.ann, world.bob)

    await refused(world, world.bob.tap(world.board(), "Roll"), "not your turn")
    await refused(world, world.cem.tap(world.board(), "Roll"), "not playing")
