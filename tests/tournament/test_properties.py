"""Seeded tournaments, held to the pairing rules as worked out here from their history alone."""

import json
from collections import Counter
from functools import cache
from itertools import combinations

import pytest

from engine.tournament.rounds import next_round
from engine.tournament.state import System, TournamentEnding, dump, load
from tests.tournament.tournaments import pairs, points, random_steps, small_tournament

BYE = None


def meetings(rounds):
    found = [frozenset(pair) for paired in rounds for pair in pairs(paired)]
    return found + [frozenset((paired.bye, BYE)) for paired in rounds if paired.bye is not None]


def sides(tournament):
    """For each entrant, a 1 for each game that they began and a 2 for each of the others."""
    found = {entrant.number: "" for entrant in tournament.entrants}
    for paired in tournament.rounds:
        for first, second in pairs(paired):
            found[first] += "1"
            found[second] += "2"
    return found


def balanced(own):
    return abs(own.count("1") - own.count("2")) <= 2 and own[-3:] not in ("111", "222")


@cache
def clash(one, other):
    """Whether a game between players with these sides unbalances one of them, whoever begins."""
    return not any(balanced(one + x) and balanced(other + y) for x, y in ("12", "21"))


def legal_rounds(field, met):
    """Every way to pair the field, by brute force."""
    if not field:
        yield []
        return
    one, *others = field
    for other in others:
        if frozenset((one, other)) not in met:
            for rest in legal_rounds([n for n in others if n != other], met):
                yield [frozenset((one, other)), *rest]


def field_of(tournament):
    return [*tournament.active, *[BYE] * (len(tournament.active) % 2)]


def can_go_on(field, met, rounds):
    return not rounds or any(
        can_go_on(field, met | set(option), rounds - 1) for option in legal_rounds(field, met)
    )


def faults(option, scores, history):
    """In the order of their weight: clashes, the bye's score, and unequal scores."""
    games = [tuple(pair) for pair in option if BYE not in pair]
    return (
        sum(clash(history[a], history[b]) for a, b in games),
        sum(scores[n] for pair in option if BYE in pair for n in pair - {BYE}),
        sum((scores[a] - scores[b]) ** 2 for a, b in games),
    )


def check_the_round(before, after):
    """Everyone who is still in has one game or the bye, and nothing happens a second time."""
    assert after.rounds[:-1] == before.rounds
    seated = [number for pair in meetings(after.rounds[-1:]) for number in pair]
    assert Counter(seated) == Counter(field_of(before))
    assert max(Counter(meetings(after.rounds)).values()) == 1
    assert after.rounds[-1].pending


def check_that_no_round_is_better(before, after):
    scores, history = points(before), sides(before)
    if not all(balanced(own[:end]) for own in history.values() for end in range(len(own) + 1)):
        return
    field, met = field_of(before), set(meetings(before.rounds))
    chosen = faults(meetings(after.rounds[-1:]), scores, history)
    assert sum(not balanced(own) for own in sides(after).values()) == chosen[0]
    fewest_unmet = min(
        sum(frozenset((one, other)) not in met for other in field if other != one) for one in field
    )
    later = min(before.rounds_left, fewest_unmet) - 1
    for option in legal_rounds(field, met):
        if faults(option, scores, history) < chosen:
            assert not can_go_on(field, met | set(option), later)


def check_the_ending(before, after):
    assert after.rounds == before.rounds
    if len(after.rounds) == after.planned_rounds:
        assert after.ending is TournamentEnding.COMPLETED
    elif len(after.active) < 2:
        assert after.ending is TournamentEnding.TOO_FEW_LEFT
    else:
        assert after.ending is TournamentEnding.NO_PAIRING_LEFT
        assert not can_go_on(field_of(after), set(meetings(after.rounds)), 1)


def test_small_swiss_tournaments_hold_the_pairing_rules_and_end():
    endings = Counter()
    for seed in range(2000):
        *steps, last = small_tournament(seed, System.SWISS)
        for step in steps:
            check_the_round(*step)
            if len(step[0].active) <= 8:
                check_that_no_round_is_better(*step)
        check_the_ending(*last)
        endings[last[1].ending] += 1
    assert len(endings) == 3
    assert min(endings.values()) > 50


@pytest.mark.parametrize(("count", "planned"), [(64, None), (77, 4), (128, 2)])
def test_large_swiss_tournaments_hold_the_pairing_rules(count, planned):
    *steps, (_, end) = random_steps(count, System.SWISS, count, mishaps=0.1, planned=planned)
    for before, after in steps:
        check_the_round(before, after)
        assert all(map(balanced, sides(after).values()))
        scores = points(before)
        unequal = sum(scores[a] != scores[b] for a, b in pairs(after.rounds[-1]))
        assert unequal <= len(set(scores.values()))
    assert end.ending is TournamentEnding.COMPLETED


@pytest.mark.parametrize("count", range(3, 13))
def test_a_swiss_whose_field_stays_the_same_plays_all_of_its_rounds(count):
    for planned in (None, count - 1, count - 1 + count % 2):
        for seed in range(4):
            *_, (_, end) = random_steps(seed, System.SWISS, count, mishaps=0, planned=planned)
            assert end.ending is TournamentEnding.COMPLETED


def test_in_a_round_robin_every_pair_gets_one_result_whoever_drops_out():
    for seed in range(500):
        *steps, (_, end) = small_tournament(seed, System.ROUND_ROBIN)
        for _, after in steps:
            awaited = after.rounds[-1].pending.values()
            assert awaited
            assert all({p.first, p.second} <= set(after.active) for p in awaited)
        games = [pairing for paired in end.rounds for pairing in paired.pairings]
        assert all(game.result for game in games)
        assert sorted(tuple(sorted(game[:2])) for game in games) == list(
            combinations(range(len(end.entrants)), 2)
        )


@pytest.mark.parametrize("system", System)
def test_a_tournament_goes_on_the_same_way_from_its_json(system):
    for seed in range(30):
        for before, after in small_tournament(seed, system):
            assert load(json.loads(dump(after))) == after
            assert next_round(load(json.loads(dump(before)))) == after
