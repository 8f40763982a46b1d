"""`geisterbot health`: judges a running bot by the heartbeat that it writes."""

import time

from pydantic import BaseModel, ValidationError

from bot.admin.instance import Instance
from bot.admin.problem import cause
from bot.settings import Settings
from bot.troubles import Trouble

HEALTHY = "Healthy: the bot is connected and can write."
STALE_SECONDS = 60


class Heartbeat(BaseModel):
    time: float
    connected: bool
    troubles: dict[Trouble, str] = {}
    """For each trouble, this says what is wrong and what to do."""


def diagnose(settings: Settings) -> str:
    """Gives `HEALTHY`, or a line for each thing that is wrong with the bot of these settings."""
    instance = Instance(settings)
    try:
        if not instance.is_running():
            return "Not running: start the bot, or ask with the same user and settings as it has."
        heartbeat = Heartbeat.model_validate_json(instance.heartbeat.read_bytes())
    except (FileNotFoundError, ValidationError):
        return "Starting: the bot has no heartbeat yet, so ask again in a moment."
    except OSError as error:
        return (
            f"Unknown: cannot look into {instance.folder} ({cause(error)}); ask as the bot's user."
        )
    # Troubles come first, since the heartbeat goes stale while a large database is being rescued.
    if heartbeat.troubles:
        return "\n".join(f"Unhealthy: {remedy}" for remedy in heartbeat.troubles.values())
    if (age := time.time() - heartbeat.time) > STALE_SECONDS:
        return f"Unhealthy: no heartbeat for {age:.0f} s; check the disk's space, then restart it."
    if not heartbeat.connected:
        return "Unhealthy: the bot is not connected to Discord; its log says why."
    return HEALTHY
