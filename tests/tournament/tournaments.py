"""Builds and plays tournaments for the tests."""

from dataclasses import replace
from functools import reduce
from random import Random

from engine.tournament import entry, rounds
from engine.tournament.round_robin import rounds_for
from engine.tournament.standings import standings
from engine.tournament.state import Pairing, PairingResult, Round, System, TournamentPhase

PLAYED = (PairingResult.FIRST_WON, PairingResult.SECOND_WON, PairingResult.DRAW)


def entered(count, system=System.SWISS, planned=None, **options):
    return reduce(entry.enter, range(count), entry.create(system, planned, **options))


def under_way(count, system=System.SWISS, planned=None):
    """In its first round, and seeded by number."""
    return rounds.next_round(entry.start(entered(count, system, planned), range(count)))


def after(count, *history, planned=None):
    """A Swiss whose rounds so far are given as lists of (first, second, result)."""
    past = tuple(Round(tuple(Pairing(*game) for game in games)) for games in history)
    return replace(entry.start(entered(count, planned=planned), range(count)), rounds=past)


def with_results(tournament, result=PairingResult.FIRST_WON):
    """Every game under way ends the same way."""
    for board in tournament.rounds[-1].pending:
        tournament = rounds.record(tournament, len(tournament.rounds), board, result)
    return tournament


def a_round_later(tournament, result=PairingResult.FIRST_WON):
    return rounds.next_round(with_results(tournament, result))


def finished(tournament):
    for _ in range(tournament.planned_rounds):
        tournament = a_round_later(tournament)
    return tournament


def pairs(paired):
    return [(pairing.first, pairing.second) for pairing in paired.pairings]


def points(tournament):
    return {standing.number: standing.points for standing in standings(tournament)}


def random_steps(seed, system, count, *, mishaps, planned=None):
    """Plays a tournament to its end, and yields the states before and after each `next_round`.

    `mishaps` is about how likely a game is to bring a no-show, a withdrawal, an entry or a void.
    """
    chance = Random(seed)
    tournament = entry.start(entered(count, system, planned), chance.sample(range(count), count))
    for _ in range(tournament.planned_rounds + 1):
        before, tournament = tournament, rounds.next_round(tournament)
        yield before, tournament
        if tournament.phase is TournamentPhase.OVER:
            return
        for board in tournament.rounds[-1].pending:
            if chance.random() < mishaps:
                tournament = _mishap(tournament, board, chance)
            [result] = chance.choices(PLAYED, (3, 3, 1))
            tournament = rounds.record(tournament, len(tournament.rounds), board, result)
    raise AssertionError(f"The tournament of seed {seed} does not end")


def small_tournament(seed, system):
    """The steps of one with 3 to 8 entrants. Half of the Swiss ones name their rounds."""
    chance = Random(f"field {seed}")
    count, planned = chance.randint(3, 8), None
    if system is System.SWISS and chance.random() < 0.5:
        planned = chance.randint(1, rounds_for(count))
    mishaps = chance.choice((0, 0.2, 0.4, 0.9))
    return list(random_steps(seed, system, count, mishaps=mishaps, planned=planned))


def _mishap(tournament, board, chance):
    match chance.choice(("unplayed", "withdrawal") * 2 + ("entry", "void")):
        case "unplayed":
            result = chance.choice([result for result in PairingResult if result not in PLAYED])
            return rounds.record(tournament, len(tournament.rounds), board, result)
        case "withdrawal" if tournament.active:
            return entry.withdraw(tournament, chance.choice(tournament.active))
        case "entry" if tournament.open_for_entry:
            numbers = [entrant.number for entrant in tournament.entrants if entrant.withdrawn]
            if len(tournament.entrants) < entry.MOST_ENTRANTS:
                numbers.append(tournament.next_number)
            return entry.enter(tournament, chance.choice(numbers)) if numbers else tournament
        case "void":
            return rounds.void(tournament, chance.randint(1, len(tournament.rounds)), 1)
    return tournament
