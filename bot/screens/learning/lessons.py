"""What each lesson says."""

from typing import NamedTuple

from bot.locales import phrase
from engine.learning.lessons import Lesson


class Script(NamedTuple):
    title: str
    task: str
    moral: str
    """Told once it is solved."""


SCRIPTS = {
    Lesson.MOVE: Script(
        phrase("Moving"),
        phrase(
            "A and B are yours. A ghost moves one square, never diagonally. "
            "Get A, the good one, to your arrow on a6 in two moves."
        ),
        phrase("A good ghost on one of your arrows escapes, and that wins the game."),
    ),
    Lesson.ESCAPE: Script(
        phrase("Escaping"),
        phrase("A is bad, and wins nothing on an arrow. B is good. Win in one move."),
        phrase(
            "Only you know which of your ghosts are good. To your opponent they all look alike."
        ),
    ),
    Lesson.CAPTURE: Script(
        phrase("Capturing"),
        phrase(
            "S is one step from its arrow on a1, and it may be good. Move onto it to capture it."
        ),
        phrase("A captured ghost shows what it was. Capturing all four good ones wins."),
    ),
    Lesson.FOURTH_BAD: Script(
        phrase("The fourth bad ghost"),
        phrase(
            "You have captured three bad ghosts. A fourth loses, and T may be it. "
            "Win in two moves, and leave T alone."
        ),
        phrase("Before you capture, count the bad ghosts that you have already."),
    ),
    Lesson.BAIT: Script(
        phrase("Bait"),
        phrase(
            "If the enemy captures A, your fourth bad ghost, you win. "
            "Move it next to T, who guards your arrow, as if it were good."
        ),
        phrase("They had to guess, took the bait and lost. Bad ghosts win games too."),
    ),
    Lesson.GUARD: Script(
        phrase("Guarding an exit"),
        phrase(
            "S is two steps from its arrow on a1. "
            "Stand where you can capture it after its next step, and then do."
        ),
        phrase("A ghost diagonal to a corner guards both ways into it. You know the game now."),
    ),
}
