"""Finds the notices among a member's DMs and a channel's messages."""

from bot.screens.notices import WORDINGS
from tests.catalogue import says
from tests.simulated.world import is_notice


def notices_in(messages):
    return [one for one in messages if is_notice(one)]


def kind_of(message):
    fitting = (kind for kind, one in WORDINGS.items() if says(message, one.sentence))
    return max(fitting, key=lambda kind: len(WORDINGS[kind].sentence))


def told(player):
    """The kinds of the notices in a member's DM, oldest first."""
    return [kind_of(one) for one in notices_in(player.dms)]


def notice(player, kind):
    (found,) = (one for one in notices_in(player.dms) if kind_of(one) is kind)
    return found


def mentioned(world, channel=None):
    """Each notice in the channel, as its kind and the ids of those whom it mentions."""
    return [(kind_of(one), sorted(one.raw_mentions)) for one in notices_in(world.public(channel))]
