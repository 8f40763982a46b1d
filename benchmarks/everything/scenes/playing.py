"""In a game that is under way, at its end, and afterwards."""

from benchmarks.everything.clubs import Start
from benchmarks.everything.meter import Cost
from benchmarks.everything.visit import Actor, Visit, scene
from bot.screens import replay
from bot.screens.button_id import YES, ButtonId

WHOLE_MOVE = "whole move"


def _move_after(visit: Visit, others: int) -> str:
    session, moves = visit.club.script
    return moves[session.turn.step + others]


async def _two_taps(player: Actor, move: str, case: str = "") -> None:
    picked = await player.tap(player.board, "pick", move[:2], case)
    await player.tap(picked, "act", move, case)


async def _resigned(visit: Visit) -> None:
    await visit.me.tap(await visit.me.slash("resign"), "resign", YES)


@scene(WHOLE_MOVE, "tap pick, tap act, tap act (daily)")
async def moving(visit: Visit) -> None:
    """After a move each, both players are watching."""
    me, rival, samples = visit.me, visit.rival, visit.samples
    await _two_taps(me, _move_after(visit, 0), "daily")
    await _two_taps(rival, _move_after(visit, 1), "first")
    for others, player in enumerate([me, rival] * 2, 2):
        await _two_taps(player, _move_after(visit, others))
    for pick, act in zip(samples["tap pick"], samples["tap act"], strict=True):
        samples[WHOLE_MOVE].append(Cost(pick.loop + act.loop, pick.total + act.total))


@scene("suggest /move move, /move, tap move")
async def typing(visit: Visit) -> None:
    await visit.me.suggest("move", "move")
    await visit.me.slash("move", move=_move_after(visit, 0))
    step = visit.club.script.session.turn.step + 1
    choice = ButtonId(visit.club.in_hand.id, "move", _move_after(visit, 1), step)
    await visit.rival.send(await visit.rival.slash("games"), choice)


@scene(
    "/games, /board, /history, /rules, /web",
    "tap board, tap refresh, tap more, tap rules, tap web, tap history, tap mark",
)
async def looking(visit: Visit) -> None:
    me = visit.me
    for command in ("games", "board", "rules", "web"):
        await me.slash(command)
    board = await me.tap(visit.showing("board"), "board")
    more = await me.tap(await me.tap(board, "refresh"), "more")
    await me.tap(more, "rules")
    await me.tap(more, "web")
    await me.tap(await me.tap(await me.slash("history"), "history", "back.*"), "mark")


@scene("tap pause, tap resume, /draw, tap draw")
async def agreeing(visit: Visit) -> None:
    me, rival = visit.me, visit.rival
    await rival.tap(await rival.tap(rival.board, "more"), "pause", case="ask")
    await me.tap(await me.tap(me.board, "more"), "pause")
    await me.tap(await me.tap(me.board, "more"), "resume")
    await me.slash("draw")
    await rival.tap(rival.board, "draw", YES)


@scene("/abort, tap abort")
async def aborting(visit: Visit) -> None:
    await visit.me.slash("abort")
    choice = ButtonId(visit.club.in_hand.id, "abort")
    await visit.rival.send(await visit.rival.slash("games"), choice)


@scene("/claim", start=Start.OVERDUE)
async def claiming(visit: Visit) -> None:
    await visit.rival.slash("claim")


@scene("tap claim", start=Start.OVERDUE)
async def claiming_by_a_tap(visit: Visit) -> None:
    await visit.rival.tap(visit.rival.board, "claim")


@scene("tap hint", start=Start.COMPUTER)
async def asking_for_a_hint(visit: Visit) -> None:
    await visit.me.tap(visit.me.board, "hint")


@scene(
    "/resign, tap resign, tap rematch, tap decline",
    "suggest /replay game, suggest /replay game (a name), suggest /review game",
    "/replay, tap replay, tap replay (text)",
)
async def looking_back(visit: Visit) -> None:
    me, rival = visit.me, visit.rival
    await _resigned(visit)
    await me.suggest("replay", "game")
    await me.suggest("replay", "game", "player", "a name")
    await me.suggest("review", "game")
    last = await me.tap(await me.slash("replay"), "replay", "last", "last")
    traced = await me.tap(await me.tap(last, "replay", "back"), "replay", "trace .")
    await me.tap(traced, "replay", replay.RECORD, "text")
    await me.tap(me.board, "rematch")
    await rival.tap(visit.showing("decline", rival.user.dm), "decline")


@scene("/replay (wood), tap replay (wood)", start=Start.WOOD)
async def looking_back_at_the_wood(visit: Visit) -> None:
    first = await visit.me.slash("replay", "wood", game=str(visit.club.finished[-1].id))
    await visit.me.tap(first, "replay", "last", "wood")


@scene("/review, tap review")
async def reviewing(visit: Visit) -> None:
    await _resigned(visit)
    await visit.me.tap(await visit.me.slash("review"), "review")


@scene("tap replay (GIF)", once=True)
async def making_a_gif(visit: Visit) -> None:
    await _resigned(visit)
    await visit.me.tap(await visit.me.slash("replay"), "replay", replay.GIF, "GIF")
