"""Finding a game, its options, and its set-up."""

from benchmarks.everything.visit import Visit, offered, scene
from bot.screens.button_id import NO, YES, ButtonId
from engine.games.geister.board import STARTING_SQUARES
from engine.games.geisterwaeldchen import Geisterwaeldchen

_GOOD = [" ".join(squares[:4]) for squares in STARTING_SQUARES]


@scene(
    "/join, /kick, /leave, /computer",
    "tap join, tap kick, tap leave, tap computer, tap unseat, tap call, tap table",
)
async def taking_seats(visit: Visit) -> None:
    visit.go_to_a_free_channel()
    me, rival, third, fourth = visit.me, visit.rival, visit.newcomer(), visit.newcomer()
    await me.slash("server", role=visit.stage.world.add_role(visit.server, "all", mentionable=True))
    seated = await me.slash("join")
    table_id = offered(visit.showing("start"))[0].table_id
    await me.tap(visit.showing("start"), "call")
    await me.tap(visit.showing("start"), "computer")
    await me.tap(visit.showing("start"), "unseat")
    await me.slash("computer")
    await me.tap(visit.showing("start"), "unseat")
    await third.tap(visit.showing("start"), "join")
    await me.slash("kick", player=third.user)
    await fourth.tap(visit.showing("start"), "join")
    await me.send(seated, ButtonId(table_id, "kick", str(fourth.user.id)))
    await rival.tap(visit.showing("start"), "join")
    await rival.tap(visit.showing("start"), "leave")
    await me.slash("leave")
    await me.send(seated, ButtonId(0, "table", "geister"))


@scene(
    "/option exit, /option limit, /option rated, /option pace, /option clock, /option first",
    "/option disclose, tap options, tap option, tap pace, tap clock, tap first, tap disclose",
    "tap rated",
)
async def setting_options(visit: Visit) -> None:
    visit.go_to_a_free_channel()
    me = visit.me
    await me.slash("join")
    await me.slash("option exit", rule="classic")
    await me.slash("option limit", moves=100)
    await me.slash("option rated", enabled=False)
    await me.slash("option pace", speed="live")
    await me.slash("option clock", minutes=10)
    await me.slash("option first", player=me.user)
    await me.slash("option disclose")
    panel = await me.tap(visit.showing("start"), "options")
    for page, verb, value in (
        ("exit", "option", "exit=arrow"),
        ("clock", "clock", "5.5"),
        ("pace", "pace", "daily"),
        ("first", "first", "lot"),
        ("disclose", "disclose", NO),
    ):
        panel = await me.tap(await me.tap(panel, "options", page), verb, value)
    await me.send(panel, ButtonId(offered(panel)[0].table_id, "rated", YES))


@scene("/option jokers, tap guest, tap name, tap unname, tap colour, tap start, tap act (wood)")
async def seating_a_family(visit: Visit) -> None:
    visit.go_to_a_free_channel()
    me = visit.me
    await me.slash("join", game=Geisterwaeldchen.name)
    await me.slash("option jokers", enabled=False)
    await me.tap(visit.showing("start"), "guest")
    panel = await me.tap(visit.showing("start"), "options")
    guests = await me.tap(panel, "options", "guests")
    form = next(one for one in offered(guests) if one.verb == "name")
    panel = await me.fill_in(guests, form, "Mia")
    whose = await me.tap(panel, "options", "colours")
    panel = await me.tap(await me.tap(whose, "options", "colour 0"), "colour")
    await me.send(panel, form._replace(verb="unname"))
    await me.tap(visit.showing("start"), "start")
    await me.tap(visit.showing("act"), "act", case="wood")


@scene("/start, /setup, tap setup, tap save, tap load")
async def setting_up(visit: Visit) -> None:
    visit.go_to_a_free_channel()
    me, rival = visit.me, visit.rival
    await me.slash("join")
    answer = await rival.slash("join")
    await me.slash("option first", player=me.user)
    await me.slash("start")
    await me.tap(visit.showing("save", me.user.dm), "save")
    shuffled = await me.tap(visit.showing("save", me.user.dm), "act", "shuffle")
    await me.tap(shuffled, "load")
    await me.slash("setup", good=_GOOD[0])
    await rival.send(answer, ButtonId(offered(shuffled)[0].table_id, "setup", _GOOD[1]))


@scene("/challenge, tap accept, tap refuse, tap retract")
async def challenging(visit: Visit) -> None:
    visit.go_to_a_free_channel()
    me, second, third = visit.me, visit.newcomer(), visit.newcomer()
    await me.slash("challenge", player=second.user)
    await me.tap(visit.showing("retract"), "retract")
    await me.slash("challenge", player=third.user)
    await third.tap(visit.showing("refuse"), "refuse")
    await visit.rival.slash("challenge", player=me.user)
    await me.tap(visit.showing("accept"), "accept")
