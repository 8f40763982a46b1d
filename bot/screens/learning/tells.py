"""A review's pages on bluffing: how readable the viewer was, and how the opponent bluffed."""

from collections.abc import Iterable

from bot.art.overlay import PLAIN, Overlay
from bot.locales import Translator, phrase
from bot.screens.geister.position import KIND_MARKS
from bot.screens.learning.moves import showing
from bot.screens.screen import lines, percent, small
from engine.games.geister.state import Kind
from engine.learning.deeds import Deed
from engine.learning.tells import SURE, Disclosure, Guess, Readability, Tell

_DEEDS = {
    Deed.CAPTURED: phrase("{ghost} made a capture."),
    Deed.ARRIVED: phrase("{ghost} entered an exit."),
    Deed.APPROACHED: phrase("{ghost} attacked."),
    Deed.FLED: phrase("{ghost} fled."),
    Deed.RAN: phrase("{ghost} ran for an exit."),
    Deed.GUARDED: phrase("{ghost} went to guard a corner."),
    Deed.COVERED: phrase("{ghost} backed up a friend."),
    Deed.ADVANCED: phrase("{ghost} went forward."),
    Deed.MOVED: phrase("{ghost} moved aside."),
    Deed.STAYED: phrase("{ghost} stood its ground."),
    Deed.WAITED: phrase("{ghost} passed up an exit."),
}
_SHIFTS = {
    Kind.GOOD: phrase("Its chance to be good: {before} → {after}."),
    Kind.BAD: phrase("Its chance to be bad: {before} → {after}."),
}


def readability(found: Readability, t: Translator) -> tuple[str, Overlay]:
    """The text, and what the picture of `found.view` shows."""
    guesses = sorted(found.guesses, key=lambda guess: -abs(guess.right - 0.5))
    right = _listed((one for one in guesses if one.right >= SURE), t)
    wrong = _listed((one for one in guesses if one.right <= 1 - SURE), t)
    unsure = (one for one in found.guesses if 1 - SURE < one.right < SURE)
    neither = " ".join(_ghost(one.letter, one.kind) for one in unsure)
    text = lines(
        small(t("My guesses at your ghosts")),
        right and t("**Right:** {ghosts}", ghosts=right),
        wrong and t("**Fooled by:** {ghosts}", ghosts=wrong),
        neither and t("**Unsure of:** {ghosts}", ghosts=neither),
    )
    if (tell := found.giveaway) is None:
        return lines(text, t("I think no single move gave a ghost away.")), PLAIN
    told = (
        t("**I think move {number} gave one away:**", number=tell.moves_played + 1),
        _deed(tell, t),
        t(_SHIFTS[tell.kind], before=percent(tell.before), after=percent(tell.after)),
    )
    return lines(text, " ".join(told)), _showing(tell)


def disclosure(found: Disclosure, t: Translator) -> tuple[str, Overlay]:
    """The text, and what the picture of `found.view` shows."""
    good, bad = (
        " ".join(letter for letter, one in found.kinds.items() if one is kind) for kind in Kind
    )
    text = lines(
        small(t("Your opponent’s ghosts")),
        f"{KIND_MARKS[Kind.GOOD]} **{good}** · {KIND_MARKS[Kind.BAD]} **{bad}**",
    )
    if not found.bluffs:
        return lines(text, t("None of their moves looks like a bluff to me.")), PLAIN
    bluffs = (
        t("Move {number}: {what}", number=tell.moves_played + 1, what=_deed(tell, t))
        for tell in found.bluffs
    )
    heading = t("**I think these were bluffs:**")
    shown = small(t("The board is at move {number}.", number=found.view.moves_played + 1))
    return lines(text, heading, *bluffs, shown), _showing(found.bluffs[0])


def _listed(guesses: Iterable[Guess], t: Translator) -> str:
    """Lists the ghosts, each with how sure the computer was, rightly or not."""
    return t(", ").join(
        f"{_ghost(letter, kind)}\N{NO-BREAK SPACE}{percent(max(right, 1 - right))}"
        for letter, kind, right in guesses
    )


def _ghost(letter: str, kind: Kind) -> str:
    return f"{KIND_MARKS[kind]}\N{WORD JOINER}{letter}"


def _deed(tell: Tell, t: Translator) -> str:
    return t(_DEEDS[tell.deed], ghost=_ghost(tell.letter, tell.kind))


def _showing(tell: Tell) -> Overlay:
    moved = tell.square == tell.move.origin
    return showing(tell.move) if moved else Overlay(picked=tell.square)
