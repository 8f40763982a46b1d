"""The ideas that puzzles are about."""

from enum import StrEnum


class Theme(StrEnum):
    SHIELD = "shield"
    """It works only because the enemy must not capture the solver's last bad ghost."""
    SACRIFICE = "sacrifice"
    """The first move puts a ghost where the enemy can capture it, and the game would go on."""
    TWO_THREATS = "two_threats"
    """Which good ghost escapes depends on the reply to the first move."""
    QUIET_MOVE = "quiet_move"
    """The first move does not capture, defend, or bring a good ghost nearer to an exit."""
    CAPTURE = "capture"
    """The first move captures."""
    DEFEND_FIRST = "defend_first"
    """The enemy threatens to win sooner, and the first move stops that instead of running."""
