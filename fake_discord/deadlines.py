"""Discord's time limits."""

from dataclasses import dataclass


@dataclass(slots=True)
class Deadlines:
    """In seconds. A change applies at once, also to interactions and nonces that exist."""

    acknowledge: float = 3.0
    token: float = 15 * 60.0
    nonce: float = 120.0
