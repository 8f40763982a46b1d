"""No feature adds a step, a message or a line to /join, /join, /start."""

from tests import en
from tests.simulated.world import labels

# The lines of each message after each step, as counted in release 1.0.0.
LINES = [
    {"reply": [1], "channel": [9], "Ann's DM": [], "Bob's DM": []},
    {"reply": [1], "channel": [10], "Ann's DM": [], "Bob's DM": []},
    {"reply": [1], "channel": [3], "Ann's DM": [3], "Bob's DM": [3]},
]


async def test_three_commands_lead_to_the_set_up_with_no_more_to_read_than_at_first(web, world):
    ann, bob = world.ann, world.bob
    steps = (ann, "join"), (bob, "join"), (ann, "start")

    for (player, command), most in zip(steps, LINES, strict=True):
        reply = await player.slash(command)

        assert labels(reply) == []
        shown = {
            "reply": [reply],
            "channel": world.public(),
            "Ann's DM": ann.dms,
            "Bob's DM": bob.dms,
        }
        for place, messages in shown.items():
            assert len(messages) == len(most[place]), (command, place)
            for message, most_lines in zip(messages, most[place], strict=True):
                assert len(message.content.splitlines()) <= most_lines, message.content

    assert en.READY in labels(ann.dm)
    assert en.READY in labels(bob.dm)
    assert (en.OPEN_BOARD in labels(world.board())) == web
