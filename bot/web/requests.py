"""Turns a page's request into the engine's commands."""

from contextlib import suppress
from hashlib import blake2b

from bot.web.messages import Ask, Mark, Play, Wish
from bot.web.refusals import WebObstacle
from engine.database.errors import DatabaseUnavailable
from engine.refusal import Reason, Refusal
from engine.session import commands
from engine.store.grants import Grant
from engine.tables import Caller, Tables
from engine.tables.feed import Snapshot

_COMMANDS: dict[Wish, commands.PlayerCommand] = {
    Wish.RESIGN: commands.Resign(),
    Wish.LEAVE: commands.Leave(),
    Wish.OFFER_DRAW: commands.OfferDraw(),
    Wish.ACCEPT_DRAW: commands.AcceptDraw(),
    Wish.RETRACT_DRAW: commands.RetractDraw(),
    Wish.CLAIM: commands.ClaimTimeout(),
    Wish.PAUSE: commands.Pause(),
    Wish.AGREE_TO_PAUSE: commands.Pause(agrees=True),
    Wish.RESUME: commands.Resume(),
    Wish.DECLINE_REMATCH: commands.DeclineRematch(),
    Wish.LEAVE_LOBBY: commands.Leave(),
}


async def carry_out(
    tables: Tables, grant: Grant, seen: Snapshot, request: Play | Mark | Ask
) -> None:
    """Carries out a request, or raises. One that an earlier try has committed counts as done."""
    caller = Caller(
        grant.user_id,
        _request_id(grant, request.id),
        seen.table.venue,
        in_browser=True,
        at=tables.now(),
    )
    try:
        if request.table != str(seen.table.id):
            raise Refusal(WebObstacle.OTHER_GAME)
        await _submit(tables, caller, seen, request)
    except Refusal:
        # If the check fails too, the refusal stands: "not saved" could be untrue of the commit.
        with suppress(DatabaseUnavailable):
            if await tables.was_handled(caller):
                return
        raise


async def _submit(
    tables: Tables, caller: Caller, seen: Snapshot, request: Play | Mark | Ask
) -> None:
    table_id = seen.table.id
    match request:
        case Play(step=step):
            first, *others = request.actions
            checked = commands.Act(action=first, step=step, secret_choices=request.showing)
            rest = (commands.Act(action=one, step=step) for one in others)
            await tables.submit(caller, table_id, checked, *rest)
        case Mark():
            await tables.mark(caller, table_id, request.piece, request.guess)
        case Ask(wish=Wish.REMATCH | Wish.REMATCH_AND_DISCLOSE):
            discloses = request.wish is Wish.REMATCH_AND_DISCLOSE
            await tables.rematch(caller, table_id, discloses=discloses)
        case Ask(wish=Wish.NEXT_LEVEL):
            if (level := seen.table.next_level) is None:
                raise Refusal(Reason.STALE)
            await tables.rematch(
                caller, table_id, commands.SeatComputer(level=level), discloses=None
            )
        case Ask(wish=Wish.DECLINE_REMATCH | Wish.LEAVE_LOBBY):
            if seen.rematch is None:
                raise Refusal(Reason.STALE)
            await tables.submit(caller, seen.rematch.id, _COMMANDS[request.wish])
        case Ask():
            await tables.submit(caller, table_id, _COMMANDS[request.wish])


def _request_id(grant: Grant, chosen: str) -> int:
    """Derives a request's id, which is negative and so never one of Discord's.

    The key goes into it, so a page cannot choose it to be another page's.
    """
    digest = blake2b(f"{grant.digest} {chosen}".encode(), digest_size=8).digest()
    return -1 - (int.from_bytes(digest) >> 1)
