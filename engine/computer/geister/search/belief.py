"""What is believed about the kinds of one side's ghosts, and how events change it."""

SetUp = int
"""Bit i is set if ghost i is good."""


class Belief:
    """A chance for each set-up in which the game is still going.

    A search does not branch on what a capture shows. It settles the set-ups in which the capture
    ends the game, and plays on in all the others at once.
    """

    def __init__(self, weights: dict[SetUp, float], ghosts: list[int]) -> None:
        total = sum(weights.values())
        self.chances = {set_up: weight / total for set_up, weight in weights.items() if weight > 0}
        self.ghosts = ghosts
        """These are the numbers of the ghosts on the board."""
        self.present = sum(1 << ghost for ghost in ghosts)
        self.good = {
            ghost: sum([chance for set_up, chance in self.chances.items() if set_up >> ghost & 1])
            for ghost in ghosts
        }
        """For each ghost on the board, this is the chance that it is good."""

    def captured(self, ghost: int) -> "tuple[float, float, Belief | None]":
        """Returns the chances that its owner has won and has lost, and the belief otherwise."""
        left = self.present & ~(1 << ghost)
        won = lost = 0.0
        going: dict[SetUp, float] = {}
        for set_up, chance in self.chances.items():
            if set_up & left == left:
                won += chance
            elif set_up & left == 0:
                lost += chance
            else:
                going[set_up] = chance
        ghosts = [other for other in self.ghosts if other != ghost]
        return won, lost, Belief(going, ghosts) if going else None

    def unmasked(self, ghost: int) -> "Belief | None":
        """Returns the belief once a ghost has turned out bad, or None if it cannot be bad."""
        going = {
            set_up: chance for set_up, chance in self.chances.items() if not set_up >> ghost & 1
        }
        return Belief(going, self.ghosts) if going else None
