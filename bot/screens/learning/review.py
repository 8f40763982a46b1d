"""A review's turning points, and a hint. They say only what was proved or counted."""

from bot.art.overlay import Overlay
from bot.locales import Translator
from bot.screens import board
from bot.screens.board import Medium
from bot.screens.button_id import in_reply
from bot.screens.geister.story import arrow
from bot.screens.learning.task import Point, Task
from bot.screens.screen import Button, Screen, Style, lines, small
from engine.club.coaching import Hint
from engine.games.geister.board import OUT, Move
from engine.learning import GAME
from engine.learning.advice import Finding
from engine.learning.analysis import Odds
from engine.learning.coach import LONGEST_WIN, CoachClaim, Review, TurningPoint


def turning_point(
    table_id: int, game: str, review: Review, index: int, medium: Medium, t: Translator
) -> Screen:
    """`game` is a line that names the game, for the first page."""
    if not review.points:
        return Screen(lines(_nothing(review, t), game))
    last = len(review.points) - 1
    index = min(index, last)
    point = review.points[index]
    played = point.view.moves_played
    heading = t(
        "Turning point {number} of {count}, move {move}",
        number=index + 1,
        count=last + 1,
        move=played + 1,
    )
    caveat = None if review.complete else small(t("I ran out of time on some other moves."))
    text = lines(small(heading), _sentence(point, t), caveat, None if index else game)
    drawn = point.better or point.played
    overlay = Overlay(picked=drawn.origin, path=() if drawn.target == OUT else drawn)
    again = Task(Point(table_id, played, point.claim, point.moves)).button()
    turning = [
        Button(label, in_reply(table_id, "review", name, max(to, 0)), enabled=0 <= to <= last)
        for label, name, to in ((t("Back"), "back", index - 1), (t("Next"), "next", index + 1))
    ]
    rows = [[Button(t("Try it again from here"), again, style=Style.BLUE)], turning if last else []]
    screen = board.illustrated(text, GAME, point.view, overlay, medium, t)
    return screen.with_rows(list(filter(None, rows)))


def hint(found: Hint, t: Translator) -> str:
    advice = found.advice
    move = arrow(advice.move or Move.of(found.idea or ""), t)
    if advice.finding is Finding.WIN:
        return t.plural(
            "💡 **{move}** wins in {count} move, whatever the hidden ghosts are.",
            "💡 **{move}** wins in {count} moves, whatever the hidden ghosts are.",
            advice.moves,
            move=move,
        )
    if advice.finding is Finding.DANGER:
        return t("💡 Some moves here can lose. **{move}** is safe for now.", move=move)
    if advice.move and (chances := advice.odds):
        if chances.losing == chances.arrangements:
            return t("💡 Every move can lose now. I would try **{move}**.", move=move)
        return lines(t("💡 No move is safe."), odds(advice.move, chances, advice.moves, t))
    if advice.finding is Finding.CALM:
        return t("💡 I see no quick win, and no danger yet. I would try **{move}**.", move=move)
    return t(
        "💡 I ran out of time before I could prove anything. I would try **{move}**.", move=move
    )


def odds(move: Move, chances: Odds, moves: int, t: Translator) -> str:
    """They were counted only as far as the enemy's move number `moves`."""
    told = arrow(move, t)
    if not chances.losing:
        return t("**{move}** puts the guess off.", move=told)
    return t.plural(
        "**{move}** can lose within {count} move in {losing} of {all} arrangements.",
        "**{move}** can lose within {count} moves in {losing} of {all} arrangements.",
        moves,
        move=told,
        losing=chances.losing,
        all=chances.arrangements,
    )


def _nothing(review: Review, t: Translator) -> str:
    if not review.complete:
        return t("I ran out of time on some moves, and found no turning point in the others.")
    return t(
        "I have nothing to point out: looking {count} moves ahead, I found no turning point.",
        count=LONGEST_WIN,
    )


def _sentence(point: TurningPoint, t: Translator) -> str:
    moves = {"played": arrow(point.played, t), "better": point.better and arrow(point.better, t)}
    if point.claim is CoachClaim.MISSED_WIN:
        return t.plural(
            "You played {played}, but **{better}** would have won in {count} move.",
            "You played {played}, but **{better}** would have forced a win in {count} moves.",
            point.moves,
            **moves,
        )
    if point.claim is CoachClaim.ALLOWED_LOSS:
        return t(
            "{played} let your opponent force a win, while **{better}** was safe for now.", **moves
        )
    if point.claim is CoachClaim.FOURTH_BAD:
        return t(
            "{played} captured the fourth bad ghost, while **{better}** was safe for now.", **moves
        )
    assert point.odds
    told = [t("You had to guess."), odds(point.played, point.odds, point.moves, t)]
    if point.better and point.better_odds:
        told.append(odds(point.better, point.better_odds, point.moves, t))
    return " ".join(told)
