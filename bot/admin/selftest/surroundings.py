"""What the bot assumes beyond one channel: DMs, rate limits and the time of day."""

import time

import discord

from bot.admin.selftest.assumption import Broken, assumption, expect
from bot.admin.selftest.messages import posting
from bot.admin.selftest.trial import Trial
from bot.delivery.transport import redacted

_CLOCK_TOLERANCE = 10
"""The two clocks may differ by so many seconds."""
_OPEN_DMS = "Let the owner join this server, allow DMs from its members, and unblock the bot."
_DM_REMEDIES = {
    50007: _OPEN_DMS,
    50278: _OPEN_DMS,
    40003: "The bot has opened many DMs of late: run the test again in a few minutes.",
    20026: "Discord has flagged the bot as spam, and no player gets a DM: write to its support.",
}


@assumption("The application's owner gets a DM", "The owner hears of no trouble.")
async def direct_message(trial: Trial) -> None:
    try:
        await trial.post(await trial.transport.open_dm(trial.owner_id), trial.screen(0))
    except discord.HTTPException as error:
        if remedy := _DM_REMEDIES.get(error.code):
            raise Broken(f"Discord refused ({redacted(error)})", remedy) from None
        raise


@assumption(
    "Posts and edits are answered with their rate limit",
    "Boards are slow, and may run into limits.",
    posting,
)
async def rate_limits(trial: Trial) -> None:
    writes = "POST /channels/ID/messages", "PATCH /channels/ID/messages/ID"
    for call in trial.calls.made:
        if call.route in writes and call.status == 200:
            expect(call.limit, f"{call.route} came without the X-RateLimit headers")


@assumption(
    f"This machine's clock is within {_CLOCK_TOLERANCE} s of Discord's",
    "Players are shown wrong deadlines.",
    posting,
)
async def clock(trial: Trial) -> None:
    before = time.time()
    posted = await trial.post(trial.channel.id, trial.screen())
    theirs = discord.utils.snowflake_time(posted.id).timestamp()
    off = max(before - theirs, theirs - time.time())
    remedy = "Have this machine set its clock from the network (NTP)."
    expect(off <= _CLOCK_TOLERANCE, f"it is off by {off:.0f} s", remedy)


ASSUMPTIONS = direct_message, rate_limits, clock
