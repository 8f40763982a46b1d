"""Why Geister refuses a move or a set-up, and what to do instead."""

from enum import StrEnum

from bot.locales import phrase
from engine.games.geister.state import Reason

REFUSALS: dict[StrEnum, str] = {
    Reason.STILL_ARRANGING: phrase(
        "The ghosts are still being arranged. Tap Ready on your board, or use `/setup`."
    ),
    Reason.SETUP_OVER: phrase("The set-up is over. Move a ghost with the buttons or `/move`."),
    Reason.NOT_A_STARTING_SQUARE: phrase(
        "{square} is not one of your starting squares. Choose four of {squares}."
    ),
    Reason.NOT_FOUR_GOOD: phrase(
        "You need exactly four good ghosts on four different squares, not {count}. "
        "For example: `/setup b1 c1 d2 e2` for Blue, `/setup b6 c6 d5 e5` for Orange."
    ),
    Reason.UNREADABLE_SQUARES: phrase(
        "I could not read that as four squares. "
        "For example: `/setup b1 c1 d2 e2` for Blue, `/setup b6 c6 d5 e5` for Orange."
    ),
    Reason.UNREADABLE_MOVE: phrase(
        "I could not read that as one move. Name a ghost's square and where it goes, "
        "as in `b2b3` or `b2 up`."
    ),
    Reason.NO_SUCH_SQUARE: phrase(
        "There is no square {square}. They run from a1 to f6, as in `b2b3`."
    ),
    Reason.NO_GHOST_THERE: phrase("You have no ghost on {square}. `/board` shows where yours are."),
    Reason.NOT_ONE_STEP: phrase(
        "{origin} to {target} is not one step. A ghost moves one square up, down, left or right."
    ),
    Reason.OFF_THE_BOARD: phrase(
        "From {square} that leads off the board. Choose another direction."
    ),
    Reason.OWN_GHOST_IN_THE_WAY: phrase("Your own ghost is on {square}. Choose another square."),
    Reason.NO_STEPPING_OFF: phrase(
        "Under the arrow rule no ghost steps off the board. Move a good ghost onto {exits} to win."
    ),
    Reason.NOT_ON_AN_EXIT: phrase("A ghost can step off only from your exits, {exits}."),
    Reason.BAD_GHOST_STAYS: phrase("The ghost on {square} is bad. Only a good one can escape."),
}
