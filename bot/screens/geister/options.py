"""The words of Geister's own options."""

from bot.locales import phrase
from bot.screens.option import Option, Parameter
from engine.games.geister.state import LONGEST_LIMIT, SHORTEST_LIMIT, ExitRule

_EXITS = {
    ExitRule.ARROW: phrase("Arrow exits (enter to win)"),
    ExitRule.CLASSIC: phrase("Classic exits (step off to win)"),
}
_EXIT_CHOICES = {
    ExitRule.ARROW: phrase("arrow: entering a far corner wins"),
    ExitRule.CLASSIC: phrase("classic: stepping off it takes one more move"),
}

OPTIONS = (
    Option(
        "exit",
        phrase("Exits"),
        phrase(
            "A good ghost wins as soon as it enters a far corner, or only when it steps off "
            "from there a turn later."
        ),
        _EXITS,
        lambda rule, t: t(_EXITS[rule]),
        phrase("Geister: how a good ghost escapes"),
        Parameter("rule", phrase("The exit rule"), _EXIT_CHOICES),
    ),
    Option(
        "limit",
        phrase("Move limit"),
        phrase("When the game is drawn. Both players' moves count."),
        (50, 100, 200, 300, 1000, 2000),
        lambda moves, t: t.plural("Draw after {count} move", "Draw after {count} moves", moves),
        phrase("Geister: after how many moves the game is drawn"),
        Parameter(
            "moves",
            phrase("The moves of both players together"),
            range(SHORTEST_LIMIT, LONGEST_LIMIT + 1),
        ),
    ),
)
