"""A game's earlier positions, worked out from one viewer's last view and the public moves."""

from collections.abc import Sequence
from typing import overload

from engine.games.game import Action
from engine.games.geister.letters import LETTERS, captures, letters_after
from engine.games.geister.state import Kind, Options, Side, State
from engine.games.geister.view import View, view_of


class Past(Sequence[View]):
    """The viewer's view at the start of play and after each move. Each is made on demand."""

    def __init__(self, view: View, moves: tuple[Action, ...], *, disclosed: bool) -> None:
        self._view, self._moves, self._disclosed = view, moves, disclosed
        self._captures = captures(moves)
        self.kinds = {view.letters[ghost.square]: ghost.kind for ghost in view.ghosts}
        """Each ghost's kind by its letter, or None if the viewer has never seen it."""
        for own, graveyard in zip(LETTERS, view.graveyards, strict=True):
            lost = (letter for letter in self._captures.values() if letter in own)
            self.kinds.update(zip(lost, graveyard, strict=True))

    def __len__(self) -> int:
        return len(self._moves) + 1

    @overload
    def __getitem__(self, index: int) -> View: ...

    @overload
    def __getitem__(self, index: slice) -> list[View]: ...

    def __getitem__(self, index: int | slice) -> View | list[View]:
        steps = range(len(self))[index]
        if isinstance(steps, range):
            return [self[step] for step in steps]
        if steps == len(self._moves):
            return self._view
        return view_of(self.state_after(steps), self._view.seat, disclosed=self._disclosed)

    def state_after(self, step: int) -> State:
        """Rebuilds the state at a step.

        A kind that the viewer never learnt is given as bad, and their view hides it again.
        """
        view, moves = self._view, self._moves[:step]
        letters, sides = letters_after(moves), []
        for own, graveyard in zip(LETTERS, view.graveyards, strict=True):
            ghosts = {at: self.kinds[one] or Kind.BAD for at, one in letters.items() if one in own}
            lost = graveyard[: len(own) - len(ghosts)]
            sides.append(Side(ghosts=ghosts, graveyard=lost, ready=True))
        return State(
            options=Options(exit=view.exit_rule, limit=view.limit),
            sides=(sides[0], sides[1]),
            moves=moves,
            last_capture=self.kinds[self._captures[step]] if step in self._captures else None,
        )
