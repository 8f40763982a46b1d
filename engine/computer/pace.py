"""When the computer replies. How long it has thought would tell of its hidden ghosts."""

from math import ceil
from typing import Protocol

from engine.computer.pool import Pool, Question
from engine.games import GAMES
from engine.games.chance import Chance
from engine.games.game import Action

_STEPS = 1000
"""A pause is one of so many lengths."""
_THINKING = 2 / 3
"""The search is cut off after this share of the shortest pause, however little CPU it has had."""
_THINKING_AND_STOPPING = 5 / 6
"""The share that is set aside for a search, since it does not stop at once."""


class ReplyTiming(Protocol):
    @property
    def computer_pause(self) -> float:
        """Gives the shortest pause before a reply, in seconds. The longest is twice that."""

    def clock(self) -> float: ...

    async def sleep(self, seconds: float) -> None: ...


async def paced_reply(
    pool: Pool, question: Question, member: int, chance: Chance, timing: ReplyTiming
) -> Action:
    """Returns the computer's action after a pause that is drawn before it thinks.

    If the question has had to wait for a worker, the pause grows in steps of the shortest one,
    until the longest search would have ended. So the moment never depends on this search's length.
    """
    # A game without secrets has several actions in a turn, and may have several computers.
    shortest = timing.computer_pause / (1 if GAMES[question.game].private_views else 2)
    pause = shortest * (1 + chance.randrange(_STEPS) / _STEPS)
    asked_at = timing.clock()
    answer = await pool.answer(question, member, within=shortest * _THINKING)
    elapsed = timing.clock() - asked_at
    needed = elapsed + max(0, shortest * _THINKING_AND_STOPPING - answer.seconds)
    pause += shortest * max(0, ceil((needed - pause) / shortest))
    await timing.sleep(pause - elapsed)
    return answer.action
