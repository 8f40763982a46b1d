"""What is believed about the kinds of one side's ghosts, and how events change it."""

World = int
"""One way the kinds could be: bit i is set if ghost i is good."""


class Belief:
    """A chance for each world in which the game is still going.

    A search does not branch on what a capture shows. It settles the worlds in which the capture
    ends the game, and plays on in all the others at once.
    """

    def __init__(self, weights: dict[World, float], ghosts: list[int]) -> None:
        total = sum(weights.values())
        self.chances = {world: weight / total for world, weight in weights.items() if weight > 0}
        self.ghosts = ghosts
        """The numbers of the ghosts on the board."""
        self.present = sum(1 << ghost for ghost in ghosts)
        self.good = {
            ghost: sum([chance for world, chance in self.chances.items() if world >> ghost & 1])
            for ghost in ghosts
        }
        """For each of them, the chance that it is good."""

    def captured(self, ghost: int) -> "tuple[float, float, Belief | None]":
        """The chances that its owner has won and has lost, and the belief if play goes on."""
        left = self.present & ~(1 << ghost)
        won = lost = 0.0
        going: dict[World, float] = {}
        for world, chance in self.chances.items():
            if world & left == left:
                won += chance
            elif world & left == 0:
                lost += chance
            else:
                going[world] = chance
        ghosts = [other for other in self.ghosts if other != ghost]
        return won, lost, Belief(going, ghosts) if going else None

    def unmasked(self, ghost: int) -> "Belief | None":
        """The belief once a ghost has turned out bad; None if it cannot be."""
        going = {world: chance for world, chance in self.chances.items() if not world >> ghost & 1}
        return Belief(going, self.ghosts) if going else None
