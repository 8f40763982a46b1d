"""A review's pages: the chances, each turning point, and then the pages on bluffing.

What the solver has proved is told as a fact, and the computer's estimates as its opinion.
"""

from collections.abc import Iterator
from math import ceil

from bot.art import chart
from bot.art.overlay import Overlay
from bot.locales import Translator, phrase
from bot.screens import board
from bot.screens.board import Medium
from bot.screens.button_id import ButtonId, in_reply
from bot.screens.learning import tells
from bot.screens.learning.moves import named, odds, reason, showing
from bot.screens.learning.task import Point, Task
from bot.screens.screen import Attachment, Button, Rows, Screen, Style, lines, percent, small
from engine.games.geister.state import Kind
from engine.learning import GAME
from engine.learning.advice import Advice, Finding
from engine.learning.deeds import Deed
from engine.learning.proofs import Claim, Proof
from engine.learning.review import Review, TurningPoint

_AT_MOVE = "move"
"""With this argument, a button's step is the moves played before a point, and not a page."""
_MOST_CHANCES = 8
"""At most this many chances are told in words. The picture has them all."""
_CLAIMS = {
    Claim.MISSED_WIN: phrase("a missed win"),
    Claim.ALLOWED_LOSS: phrase("a losing move"),
    Claim.FOURTH_BAD: phrase("the fourth bad ghost"),
    Claim.GUESS: phrase("a guess"),
}
_PLAYED = {
    None: phrase("You played {move}."),
    Kind.GOOD: phrase("With {move} you captured a good ghost."),
    Kind.BAD: phrase("With {move} you captured a bad ghost. I gave it {chance} to be good."),
}
_ANSWERS: dict[Kind | Deed, str] = {
    Kind.GOOD: phrase("Then {enemy} captured your good ghost."),
    Kind.BAD: phrase("Then {enemy} captured your bad ghost."),
    Deed.ARRIVED: phrase("Then {enemy} got to an exit."),
    Deed.RAN: phrase("Then {enemy} ran for an exit."),
    Deed.APPROACHED: phrase("Then {enemy} attacked."),
    Deed.GUARDED: phrase("Then {enemy} went to guard a corner."),
}
"""The opponent's answer is told by what it captured, or else by its deed. Others go untold."""


def page_of(button: ButtonId, review: Review) -> int:
    """The page that a button asks for. The first is 0."""
    if button.argument != _AT_MOVE:
        return min(button.step, _last_page(review))
    pages = {point.view.moves_played: page for page, point in enumerate(review.points, 1)}
    return pages.get(button.step, 0)


def back_to(point: Point, t: Translator) -> Button:
    custom_id = in_reply(point.table_id, "review", _AT_MOVE, point.moves_played)
    return Button(t("Back to the review"), custom_id)


def too_short(game: str, t: Translator) -> Screen:
    return Screen(lines(t("That game ended before your first move, so it has no review."), game))


def chances(review: Review) -> chart.Chances:
    """What the first page's picture shows."""
    line = tuple((played + 1, chance) for played, chance in review.chances)
    marked = tuple(point.view.moves_played + 1 for point in review.points)
    return chart.Chances(review.readability.view.seat or 0, line, marked)


def overview(
    table_id: int, game: str, review: Review, picture: bytes | None, t: Translator
) -> Screen:
    """The first page. `game` names the game. Without a picture, the chances are told in words."""
    in_words = _chances_in_words(review, t)
    points = [_summary(number, point, t) for number, point in enumerate(review.points, 1)]
    text = lines(
        game,
        t("**Your chances, as I see them**"),
        None if picture else in_words,
        *(points or [t("I found no turning point.")]),
        _third_bad(review.third_bad, t) if review.third_bad else None,
        None if review.complete else small(t("I could not search every move for forced wins.")),
    )
    attachment = Attachment(bytes, picture, in_words, "chances.png") if picture else None
    return Screen(text, _turning(table_id, review, 0, t), attachment)


def later_page(table_id: int, review: Review, page: int, medium: Medium, t: Translator) -> Screen:
    rows = _turning(table_id, review, page, t)
    if page <= len(review.points):
        point = review.points[page - 1]
        heading = t(
            "Turning point {number} of {count}, move {move}",
            number=page,
            count=len(review.points),
            move=point.view.moves_played + 1,
        )
        view, overlay = point.view, _showing(point)
        text, rows = lines(small(heading), *_story(point, t)), [*_again(table_id, point, t), *rows]
    elif review.disclosure and page == _last_page(review):
        view, (text, overlay) = review.disclosure.view, tells.disclosure(review.disclosure, t)
    else:
        view, (text, overlay) = review.readability.view, tells.readability(review.readability, t)
    return board.illustrated(text, GAME, view, overlay, medium, t).with_rows(rows)


def _last_page(review: Review) -> int:
    return len(review.points) + (2 if review.disclosure else 1)


def _turning(table_id: int, review: Review, page: int, t: Translator) -> Rows:
    last = _last_page(review)
    buttons = [
        Button(label, in_reply(table_id, "review", name, max(to, 0)), enabled=0 <= to <= last)
        for label, name, to in ((t("Back"), "back", page - 1), (t("Next"), "next", page + 1))
    ]
    return [buttons]


def _again(table_id: int, point: TurningPoint, t: Translator) -> Rows:
    """Only a proof makes an exercise, and only if the move that was played does not solve it."""
    if not (isinstance(proof := point.verdict, Proof) and proof.better):
        return []
    task = Task(Point(table_id, point.view.moves_played, proof.claim, proof.moves))
    return [[Button(t("Try it again from here"), task.button(), style=Style.BLUE)]]


def _chances_in_words(review: Review, t: Translator) -> str:
    *course, (_, last) = review.chances
    told = [
        t("move {number}: {chance}", number=played + 1, chance=percent(chance))
        for played, chance in course[:: ceil(len(review.chances) / _MOST_CHANCES)]
    ]
    return t(", ").join([*told, t("at the end: {chance}", chance=percent(last))])


def _summary(number: int, point: TurningPoint, t: Translator) -> str:
    parts = []
    if point.fall:
        parts.append(f"{percent(point.fall.before)} → {percent(point.fall.after)}")
    if isinstance(point.verdict, Proof):
        parts.append(t(_CLAIMS[point.verdict.claim]))
    elif point.answer and point.answer.captured is Kind.GOOD:
        parts.append(t("lost a good ghost"))
    elif point.captured is Kind.BAD:
        parts.append(t("took a bad ghost"))
    move = point.view.moves_played + 1
    told = t("Move {number}: {what}", number=move, what=t(", ").join(parts))
    return f"{number}\N{VARIATION SELECTOR-16}\N{COMBINING ENCLOSING KEYCAP} {told}"


def _third_bad(move: int, t: Translator) -> str:
    return t(
        "By move {number} you had captured three bad ghosts. After that, a capture can lose.",
        number=move,
    )


def _showing(point: TurningPoint) -> Overlay:
    verdict = point.verdict
    better = verdict.better if isinstance(verdict, Proof) else verdict.move
    return showing(better or point.played)


def _story(point: TurningPoint, t: Translator) -> Iterator[str]:
    verdict = point.verdict
    yield _proved(verdict, t) if isinstance(verdict, Proof) else _what_happened(point, t)
    if point.fall:
        before, after = map(percent, point.fall)
        yield t("Your chances, I think: {before} → {after}.", before=before, after=after)
    if isinstance(verdict, Advice):
        yield _alternative(verdict, point, t)


def _what_happened(point: TurningPoint, t: Translator) -> str:
    move = named(point.played, point.view, t)
    told = [t(_PLAYED[point.captured], move=move, chance=percent(point.suspicion or 0))]
    if (answer := point.answer) and (sentence := _ANSWERS.get(answer.captured or answer.deed)):
        told.append(t(sentence, enemy=answer.letter))
    return " ".join(told)


def _alternative(advice: Advice, point: TurningPoint, t: Translator) -> str:
    move = named(advice.move, point.view, t)
    if advice.odds and advice.odds.losing == advice.odds.arrangements:
        return t("By then, every move could lose, whatever the hidden ghosts were.")
    if advice.move == point.played:
        choice = t("I would have played the same.")
    else:
        choice = t("I would have played **{move}**.", move=move)
    if advice.finding is Finding.WIN:
        return " ".join([choice, t("It forces a win.")])
    return f"{choice} {reason(advice.purpose, advice.move, point.view, t)}"


def _proved(proof: Proof, t: Translator) -> str:
    played = named(proof.played, proof.view, t)
    better = named(proof.better or proof.played, proof.view, t)
    moves = {"played": played, "better": better}
    if proof.claim is Claim.MISSED_WIN:
        return t.plural(
            "You played {played}, but **{better}** would have won in {count} move.",
            "You played {played}, but **{better}** would have forced a win in {count} moves.",
            proof.moves,
            **moves,
        )
    if proof.claim is Claim.ALLOWED_LOSS:
        return t(
            "{played} let your opponent force a win, while **{better}** was safe for now.", **moves
        )
    if proof.claim is Claim.FOURTH_BAD:
        return t(
            "{played} captured the fourth bad ghost, while **{better}** was safe for now.", **moves
        )
    assert proof.odds
    told = [t("You had to guess."), odds(played, proof.odds, proof.moves, t)]
    if proof.better_odds:
        told.append(odds(better, proof.better_odds, proof.moves, t))
    else:
        told.append(t("That was as good a guess as any."))
    return " ".join(told)
