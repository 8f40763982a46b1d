"""What delivery assumes of the threads in which further tables are played."""

import discord

from bot.admin.selftest.assumption import Skipped, assumption, expect, grant
from bot.admin.selftest.messages import is_edit_refused, posting
from bot.admin.selftest.trial import Trial
from bot.delivery.messages import ThreadChange
from bot.delivery.transport import THREAD_EXISTS
from bot.delivery.writer import ARCHIVED_THREAD

_NAME, _NEW_NAME = "Self-test", "Self-test of geisterbot"


@assumption(
    "A thread opens from a message, and gets its id",
    "Tournaments and further tables cannot be played here.",
    posting,
    if_forbidden=grant("Create Public Threads and Read Message History"),
)
async def opening(trial: Trial) -> None:
    if not isinstance(trial.channel, discord.TextChannel):
        raise Skipped("only a text channel has threads")
    trial.may_have_thread = True
    await trial.transport.open_thread(*trial.board, _NAME)
    expect(await trial.transport.has_thread(trial.board.id), "no thread has that id")


@assumption(
    f"Opening it again works, or is refused with code {THREAD_EXISTS}",
    "After an outage, a table may wait for its thread in vain.",
    opening,
)
async def opening_again(trial: Trial) -> None:
    await trial.transport.open_thread(*trial.board, _NAME)


@assumption(
    "The bot can post in its thread",
    "No board appears in a thread.",
    opening,
    if_forbidden=grant("Send Messages in Threads"),
)
async def posting_inside(trial: Trial) -> None:
    trial.in_thread = await trial.post(trial.board.id, trial.screen(0))


@assumption(
    "The bot can add a member to its thread",
    "Players have to look for their table's thread.",
    posting_inside,
    if_forbidden="The test adds the application's owner: let them see this channel.",
)
async def adding_member(trial: Trial) -> None:
    try:
        await trial.transport.change_thread(trial.board.id, ThreadChange(member=trial.owner_id))
    except discord.NotFound:
        raise Skipped("the application's owner is not in this server") from None


@assumption(
    "The bot can rename and archive its thread",
    "Threads keep their first name, and empty ones stay open for a day.",
    opening,
    if_forbidden=grant("Manage Threads") + " Please also report this as a bug.",
)
async def archiving(trial: Trial) -> None:
    await trial.transport.change_thread(trial.board.id, ThreadChange(name=_NEW_NAME))
    await trial.transport.change_thread(trial.board.id, ThreadChange(archived=True))
    thread = await trial.read_thread()
    expect(thread.name == _NEW_NAME, "it has kept its name")
    expect(thread.archived, "it is still open")


@assumption(
    f"In an archived thread, an edit works or gets code {ARCHIVED_THREAD}, and a post reopens it",
    "The board of a slow game stops once its thread is archived.",
    posting_inside,
    archiving,
)
async def reopening(trial: Trial) -> None:
    await is_edit_refused(trial, trial.in_thread, ARCHIVED_THREAD)
    await trial.post(trial.board.id, trial.screen())
    expect(not (await trial.read_thread()).archived, "it is still archived")


@assumption(
    "A thread outlives the message from which it was opened",
    "Deleting that message moves the game out of its thread.",
    opening,
)
async def outliving(trial: Trial) -> None:
    await trial.delete(trial.board)
    expect(await trial.transport.has_thread(trial.board.id), "the thread is gone")


ASSUMPTIONS = opening, opening_again, posting_inside, adding_member, archiving, reopening, outliving
