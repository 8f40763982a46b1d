"""A second solver, which shares no code with the engine's.

It assumes nothing about hidden ghosts: whenever one is captured it tries each kind that the counts
allow. It leaves out a line only if the moves cannot be enough, by distance and by numbers.
"""

from functools import cache
from itertools import combinations
from typing import NamedTuple

SQUARES = [file + rank for rank in "654321" for file in "abcdef"]
EXITS = ({"a6", "f6"}, {"a1", "f1"})


def distance(one, other):
    return abs(ord(one[0]) - ord(other[0])) + abs(ord(one[1]) - ord(other[1]))


BESIDE = {one: [other for other in SQUARES if distance(one, other) == 1] for one in SQUARES}
TO_EXIT = [{one: min(distance(one, way) for way in ways) for one in SQUARES} for ways in EXITS]


class Team(NamedTuple):
    """Sets of squares. Its owner chooses the kinds of the hidden ghosts as late as it likes."""

    seat: int
    good: frozenset
    bad: frozenset
    hidden: frozenset = frozenset()
    hidden_good: int = 0


@cache
def squares_of(team):
    return team.good | team.bad | team.hidden


def may_be_good(team):
    return team.good | team.hidden if team.hidden_good else team.good


def good_left(team):
    return len(team.good) + team.hidden_good


def bad_left(team):
    return len(team.bad) + len(team.hidden) - team.hidden_good


@cache
def nearest(team):
    return min(TO_EXIT[team.seat][square] for square in may_be_good(team))


def hiding(team, shown_bad=frozenset()):
    """A team of known kinds, as its opponent knows it."""
    bad = team.bad & shown_bad
    return Team(team.seat, frozenset(), bad, squares_of(team) - bad, len(team.good))


def arrangements(team):
    for good in map(frozenset, combinations(team.hidden, team.hidden_good)):
        yield Team(team.seat, team.good | good, team.bad | team.hidden - good)


def teams_of(board, good):
    own_good, own_bad, hidden = (
        frozenset(square for square, one in zip(SQUARES, board, strict=True) if one == letter)
        for letter in "BRu"
    )
    return Team(0, own_good, own_bad), Team(1, frozenset(), frozenset(), hidden, good)


@cache
def moves_of(team, classic):
    """For each move: its target, the team afterwards, and whether the ghost may escape by it."""
    found = {}
    for origin in sorted(squares_of(team), key=lambda one: (TO_EXIT[team.seat][one], one)):
        runs = origin in may_be_good(team)
        if classic and runs and origin in EXITS[team.seat]:
            found[origin + "out"] = None, team, True
        for target in BESIDE[origin]:
            if target not in squares_of(team):
                sets = (one ^ {origin, target} if origin in one else one for one in team[1:4])
                escapes = runs and not classic and target in EXITS[team.seat]
                found[origin + target] = target, Team(team.seat, *sets, team.hidden_good), escapes
    return found


@cache
def without(team, square):
    """Each team that can be left when the ghost on a square is captured."""
    if square not in team.hidden:
        return [team._replace(good=team.good - {square}, bad=team.bad - {square})]
    hidden = team.hidden - {square}
    counts = (team.hidden_good, team.hidden_good - 1)
    return [team._replace(hidden=hidden, hidden_good=n) for n in counts if 0 <= n <= len(hidden)]


def results(option, other):
    """What can come of a move: "won" or "lost" for the mover, or the other team playing on."""
    target, _, escapes = option
    if target not in squares_of(other):
        return ["won" if escapes else other]
    return [
        "lost" if not bad_left(left) else "won" if escapes or not good_left(left) else left
        for left in without(other, target)
    ]


class BruteForce:
    def __init__(self, classic=False):
        self.classic = classic
        self.known = {}
        for cached in (squares_of, nearest, moves_of, without):
            cached.cache_clear()

    def moves(self, team):
        return moves_of(team, self.classic)

    def wins(self, own, enemy, moves):
        """Whether `own`, on turn, can force a win in so many moves."""
        if self.hopeless(own, enemy, moves):
            return False
        key = own, enemy, moves
        if key not in self.known:
            self.known[key] = any(self.wins_by(own, enemy, one, moves) for one in self.moves(own))
        return self.known[key]

    def wins_by(self, own, enemy, move, moves):
        option = self.moves(own)[move]
        for left in results(option, enemy):
            if left == "lost" or (left != "won" and not self.holds(option[1], left, moves - 1)):
                return False
        return True

    def holds(self, own, enemy, moves):
        if self.hopeless(own, enemy, moves) and not (moves and own.hidden):
            return False
        replies = self.moves(enemy).values()
        captures = [option for option in replies if option[2] or option[0] in squares_of(own)]
        return all(self.wins_after(own, option, moves) for option in [*captures, *replies])

    def wins_after(self, own, option, moves):
        for left in results(option, own):
            if left == "lost" or (left != "won" and self.wins(left, option[1], moves)):
                return True
        return False

    def hopeless(self, own, enemy, moves):
        if moves < 1:
            return True
        if nearest(own) + self.classic <= moves:
            return False
        # The enemy would give up its hidden bad ghosts first, and win with the last one.
        if enemy.bad and len(enemy.good | enemy.hidden) <= moves:
            return False
        # An enemy that is walled in has to capture, which takes a wall of three.
        return not (len(own.hidden) >= 3 and bad_left(own) < moves)

    def winning_moves(self, own, enemy, moves):
        return [move for move in self.moves(own) if self.wins_by(own, enemy, move, moves)]

    def loses(self, own, enemy, move, moves):
        """Whether a move loses at once, or lets the enemy force a win in so many moves."""
        return self.wins_after(enemy, self.moves(own)[move], moves)
