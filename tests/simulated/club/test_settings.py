from engine.games.geisterwaeldchen.track import GHOST
from tests import en
from tests.catalogue import says
from tests.simulated.club.steps import ESCAPE, GOOD, admin, start, walk_out_of_the_wood
from tests.simulated.world import labels

MINUTE = 60
CATCHES = [(GHOST, "catch red"), (GHOST, "catch green"), (GHOST, "lift 1", "catch yellow")]


async def test_settings_change_one_at_a_time_and_outlast_a_restart(world):
    ann = world.ann
    usual = (await ann.slash("settings")).content
    assert "Language: as in my Discord\n- Turn alerts: on\n- Board: picture" in usual

    await ann.slash("settings", alerts=False)
    await ann.slash_in_dm("settings", text_board=True)
    await world.restart()

    assert "Turn alerts: off\n- Board: text" in (await ann.slash("settings")).content
    assert (await world.bob.slash("settings")).content == usual
    assert (await ann.slash("settings", alerts=True, text_board=False)).content == usual


async def test_a_setting_that_no_board_shows_costs_the_open_games_nothing(world):
    await world.start_geister(good=GOOD)
    boss = admin(world)
    before = world.query("SELECT revision FROM games")

    assert "Tokyo" in (await world.ann.slash("settings", timezone="Tokyo")).content
    assert "live" in (await boss.slash("server", pace="live")).content

    assert world.query("SELECT revision FROM games") == before


async def test_with_alerts_off_the_dm_is_only_edited(world):
    ann, bob = world.ann, world.bob
    await bob.slash("settings", alerts=False)
    await world.start_geister(good=GOOD)
    anns, bobs = ann.dm.id, bob.dm.id

    await world.wait(10 * MINUTE)
    await ann.slash("move", move="b2b3")
    await world.wait(23 * 60 * MINUTE)

    assert ann.dm.id != anns
    assert [one.id for one in bob.dms] == [bobs]
    assert en.TAP_A_GHOST in bob.dm.content


async def test_with_alerts_off_the_channel_mentions_nobody(world):
    ann = world.ann
    await start([ann, world.bob], "geisterwaeldchen")
    await world.wait(2 * MINUTE)
    assert [alert.mentions[0].id for alert in world.alerts()] == [ann.id]

    await ann.slash("settings", alerts=False)
    await world.wait(2.5 * MINUTE)

    assert world.alerts() == []


async def test_geister_is_played_to_its_end_on_the_text_board(world):
    ann, bob = world.ann, world.bob
    for player in (ann, bob):
        await player.slash("settings", text_board=True)
    await world.start_geister(good=GOOD)
    assert "  f  e  d  c  b  a\n1 ^  H? G? F? E? ^ \n" in bob.dm.content
    assert "\n6 v  W- X- Y+ Z+ v \n" in bob.dm.content

    for index, move in enumerate(ESCAPE):
        await (ann, bob)[index % 2].move_by_taps(move)

    assert world.board().content.startswith(f"## {ann.name} wins")
    assert "\n6 A+ Z? Y? X? W? ^ \n" in world.board().content
    own = "(you): good on a6(A) b1(E) c1(F) c2(B), bad on d1(G) d2(C) e1(H). Lost: 0 good, 1 bad"
    assert own in ann.dm.content
    assert "\n2 .  A+ B+ C- D- . \n" in (await ann.slash("replay")).content
    await ann.slash("rules")
    assert not any(one.attachments for one in [*ann.sees(), *ann.dms, *bob.dms])


async def test_geisterwaeldchen_is_played_to_its_end_on_the_text_board(world):
    players = [world.ann, world.bob]
    for player in players:
        await player.slash("settings", text_board=True)
    await start(players, "geisterwaeldchen")

    boards = await walk_out_of_the_wood(world, players, CATCHES)

    assert en.IN_THE_TOWER(child="Red") in boards[0].content
    assert (
        f"{en.HOLDS_A_CHILD(ghost=1, space=0)} {en.HOLDS_A_CHILD(ghost=2, space=0)}"
        in boards[7].content
    )
    assert says(boards[-1], en.AT_THE_GOAL)
    assert en.REMATCH in labels(boards[-1])
    for board in boards:
        assert says(board, en.DWARF_IS_ON)
        assert en.GHOST(ghost=2) in board.content
        assert not board.attachments


async def test_the_text_board_takes_effect_at_once_and_costs_the_others_no_picture(world):
    ann, bob, cem = world.ann, world.bob, world.cem
    await world.start_geister(good=GOOD)

    for player in (ann, cem):
        await player.slash("settings", text_board=True)

    def media(message):
        return "```" in message.content, bool(message.attachments)

    assert media(ann.dm) == media(await cem.slash("board")) == (True, False)
    assert media(bob.dm) == (False, True)
    assert media(world.board()) == (True, True)
