"""A server's records, their moderation, and its tournaments."""

from benchmarks.everything.clubs import Start
from benchmarks.everything.visit import Visit, scene
from bot.screens.button_id import YES
from bot.screens.tournament.card import PAIRINGS
from bot.timing import Timing

_BETWEEN_CARDS = Timing.card_entrants.seconds + 0.2
"""A large tournament's card may be held back for so long."""


@scene(
    "/stats, /leaderboard, /server, /server (language), /forget",
    "tap leaders, tap post, tap cancel, tap forget",
    "suggest /moderate void game, /moderate void, /moderate ban, /moderate unban, /moderate season",
    "tap moderate (void), tap moderate (ban), tap moderate (unban), tap moderate (season)",
    start=Start.RATED,
)
async def keeping_records(visit: Visit) -> None:
    me, rival = visit.me, visit.rival.user
    await me.tap(await me.slash("stats"), "post")
    await me.tap(await me.slash("leaderboard"), "leaders")
    await me.slash("server", pace="live")
    game = await me.suggest("moderate void", "game")
    await me.tap(await me.slash("moderate void", game=game), "moderate", case="void")
    await me.tap(await me.slash("moderate ban", player=rival), "moderate", case="ban")
    await me.tap(await me.slash("moderate unban", player=rival), "moderate", case="unban")
    await me.tap(await me.slash("moderate season"), "moderate", case="season")
    await me.slash("server", "language", language="de")
    await me.tap(await me.slash("forget"), "cancel")
    await me.tap(await me.slash("forget"), "forget")


@scene(
    "/tournament create, /tournament cancel",
    "tap enter, tap withdraw, tap entrants, tap remove, tap end, tap rerun",
    start=Start.TOURNAMENT,
)
async def entering(visit: Visit) -> None:
    me = visit.me
    visit.calm = _BETWEEN_CARDS
    await me.tap(visit.showing("enter"), "enter")
    await me.tap(visit.showing("enter"), "withdraw")
    whom = await me.tap(await me.tap(visit.showing("page"), "page"), "entrants")
    await me.tap(await me.tap(whom, "remove", case="ask"), "remove", YES)
    await me.tap(await me.slash("tournament cancel"), "end")
    await me.tap(visit.showing("rerun"), "rerun")
    visit.go_to_a_free_channel()
    await me.slash("tournament create", name="Cup")


@scene("tap begin, tap page, /tournament standings", start=Start.TOURNAMENT, once=True)
async def starting_a_round(visit: Visit) -> None:
    me = visit.me
    await me.tap(visit.showing("enter"), "enter")
    visit.calm = 2 * _BETWEEN_CARDS
    await me.tap(visit.showing("begin"), "begin")
    visit.calm = _BETWEEN_CARDS
    for _ in range(3):
        await me.slash("tournament standings")
        await me.tap(visit.showing("page"), "page", PAIRINGS)
