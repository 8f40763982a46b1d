"""What releases since 1.2.0 leave behind besides: a pause, a plan, a profile and names."""

from tests import en
from tests.simulated.club.steps import GOOD, admin
from tests.simulated.night.club import latest

CHANNELS = ("paused", "planned", "lobby", "aborted")


def furnish(world):
    """Gives the channels by name, and the ids of all that the database refers to."""
    channels = {name: world.guild.create_text_channel(name) for name in CHANNELS}
    people = {"ann": world.ann, "bob": world.bob, "cem": world.cem}
    ids = {"server": world.guild.id} | {name: one.id for name, one in (channels | people).items()}
    return channels, ids | {f"{name}_dm": one.user.dm_channel.id for name, one in people.items()}


async def play(world, channels):
    """Gives the messages whose buttons are to be kept, and no further ids."""
    ann, bob, cem = world.ann, world.bob, world.cem

    await cem.slash_in_dm("settings", timezone="Asia/Tokyo")
    await cem.slash_in_dm("computer", level="easy")
    await cem.tap(await cem.slash_in_dm("resign"), en.YES_RESIGN)

    ann.rename("Queen")
    await ann.slash("computer", channels["aborted"], level="easy")
    for command in ("start", "abort"):
        await ann.slash(command, channels["aborted"])

    await world.start_geister(channel=channels["paused"], good=GOOD)
    for player in (ann, bob):
        await player.tap_behind_more(player.board, en.PAUSE)
    kept = {"paused": await bob.tap(bob.board, en.MORE)}

    for player in (ann, cem):
        await player.slash("join", channels["lobby"])
    await ann.slash("kick", channels["lobby"], player=cem.member)
    kept["lobby"] = world.board(channels["lobby"])
    kept["aborted"] = world.board(channels["aborted"])

    await admin(world).slash(
        "tournament create", channels["planned"], name="Cup", start="in 2 days"
    )
    kept["planned"] = latest(world, "Cup", channels["planned"])
    for player in (ann, bob):
        await player.tap(kept["planned"], en.ENTER)
    return kept, {}
