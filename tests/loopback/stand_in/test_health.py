"""Only a call that Discord has answered shows that its API is up."""

from itertools import count

from bot.delivery.emojis import Emojis
from bot.delivery.health import Health
from bot.delivery.responder import Responder
from bot.screens.screen import Screen
from engine.background import Background


async def test_an_answer_that_needs_no_call_is_no_sign_of_life(server, client, channel, alice):
    health = Health(count(1).__next__)
    server.slash(alice, channel, "help")
    interaction = await client.receive()
    responder = Responder(interaction, Background(), Emojis(), health, 5, updates=False)
    await responder.reply(Screen("Hello"))
    answered_at = health.answered_at
    assert answered_at

    server.faults.begin_outage()
    assert await responder.acknowledge()
    assert not await responder.ask(None)
    assert (health.reached_at, health.answered_at) == (answered_at, answered_at)
