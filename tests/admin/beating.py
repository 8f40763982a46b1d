from bot.admin.checks import Checks
from bot.timing import Timing
from bot.troubles import Troubles


async def beat(instance, database, connected):
    """Writes one heartbeat, as a running bot does."""
    await Checks(instance, database, Troubles(), Timing()).beat(connected)
