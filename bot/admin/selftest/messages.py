"""What delivery assumes of messages and their emojis."""

import discord

from bot.admin.selftest.assumption import assumption, expect, grant
from bot.admin.selftest.trial import Posted, Trial, new_nonce
from bot.art.geister.icons import ICONS
from bot.delivery.writer import UNKNOWN_MESSAGE
from bot.screens.screen import Button, Screen

_GRANT_HISTORY = grant("Read Message History")


@assumption(
    "A picture with buttons can be posted",
    "No board appears here.",
    if_forbidden=grant("Send Messages (in a thread, Send Messages in Threads) and Attach Files"),
)
async def posting(trial: Trial) -> None:
    trial.board = await trial.post(trial.channel.id, trial.screen(0))


@assumption(
    "A post is found again by its buttons",
    "After an outage, a board may be there twice.",
    posting,
)
async def history(trial: Trial) -> None:
    recent = await trial.transport.recent(trial.channel.id)
    expect(recent, "the channel looks empty", _GRANT_HISTORY)
    expect(trial.mark in recent.get(trial.board.id, ()), "the post or its button is missing")


@assumption(
    "The picture arrives, with its description",
    "Boards lack their picture, or screen readers its description.",
    history,
)
async def picture(trial: Trial) -> None:
    await _expect_shown(trial, trial.board, trial.screen(0))


@assumption(
    "An edit replaces the text and the picture",
    "Boards show old positions.",
    picture,
)
async def editing(trial: Trial) -> None:
    screen = trial.screen(1).headed("This is an edit.")
    await trial.transport.edit(*trial.board, screen)
    await _expect_shown(trial, trial.board, screen)


@assumption(
    "An edit can take the picture away",
    "A text board shows an old picture.",
    editing,
)
async def removing_picture(trial: Trial) -> None:
    await trial.transport.edit(*trial.board, trial.screen())
    await _expect_shown(trial, trial.board, trial.screen())


@assumption(
    "A repeated nonce gives the first message again",
    "A post that is tried again may appear twice.",
    posting,
)
async def repeating_nonce(trial: Trial) -> None:
    nonce, channel_id = new_nonce(), trial.channel.id
    first = await trial.post(channel_id, trial.screen(), nonce)
    second = await trial.post(channel_id, trial.screen().headed("This is a repeat."), nonce)
    expect(first == second, "a second message was posted")


@assumption(
    f"An edit of a deleted message is refused with code {UNKNOWN_MESSAGE}",
    "A board that someone deletes does not come back.",
    posting,
)
async def deleting(trial: Trial) -> None:
    posted = await trial.post(trial.channel.id, trial.screen())
    await trial.delete(posted)
    expect(await is_edit_refused(trial, posted, UNKNOWN_MESSAGE), "the edit was accepted")


@assumption(
    "Buttons show the bot's own emojis",
    "Buttons lack the pictures of the ghosts.",
    history,
)
async def own_emojis(trial: Trial) -> None:
    if failure := await trial.emojis.upload(trial.client, ICONS):
        raise failure
    buttons = [Button("Ghost", f"{trial.mark}:{name}", icon=name) for name in ICONS]
    message = await trial.read(await trial.post(trial.channel.id, trial.screen(None, *buttons)))
    rows = [row for row in message.components if isinstance(row, discord.ActionRow)]
    shown = [one.emoji for row in rows for one in row.children if isinstance(one, discord.Button)]
    expect(all(trial.emojis.of(one) in shown for one in buttons), "a button has lost its emoji")


@assumption(
    "An emoji that does not exist is ignored, or named in the refusal",
    "If you delete one of the bot's emojis, boards stop until a restart.",
    own_emojis,
)
async def missing_emoji(trial: Trial) -> None:
    missing = Button("Ghost", f"{trial.mark}:missing", f"<:missing:{trial.board.id}>")
    try:
        await trial.post(trial.channel.id, trial.screen(None, missing))
    except discord.HTTPException:
        # Delivery falls back to Unicode if it has understood the refusal.
        if trial.emojis.of(Button("Ghost", "", icon=next(iter(ICONS)))):
            raise


async def is_edit_refused(trial: Trial, posted: Posted, code: int) -> bool:
    """Tells whether an edit is refused with this code. Any other refusal is raised."""
    try:
        await trial.transport.edit(*posted, trial.screen())
    except discord.HTTPException as error:
        if error.code != code:
            raise
        return True
    return False


async def _expect_shown(trial: Trial, posted: Posted, screen: Screen) -> None:
    """Tells pictures apart by their descriptions, since Discord may encode them anew."""
    message = await trial.read(posted)
    wanted = [screen.attachment.alt] if screen.attachment else []
    found = [one.description for one in message.attachments]
    expect(message.content == screen.text, "the message has another text")
    expect(len(found) == len(wanted), f"the number of pictures is {len(found)}")
    expect(found == wanted, "the picture has another description")


ASSUMPTIONS = (
    *(posting, history, picture, editing, removing_picture),
    *(repeating_nonce, deleting, own_emojis, missing_emoji),
)
