"""The promises of `Game`, checked for every registered game over seeded random play."""

import json
from copy import deepcopy
from functools import cache
from itertools import cycle, islice, product
from random import Random
from typing import NamedTuple

import pytest
from pydantic import TypeAdapter, ValidationError

from engine.games import DEFAULT_GAME, GAMES
from engine.games.chance import Recorded, Replayed
from engine.refusal import Reason, Refusal
from tests.games.refusals import refusal
from tests.games.titles import TITLES

GAMES_OF_EACH_TITLE = 5
NONSENSE = ["", " ", "pass", "ROLL", "👻"]

pytestmark = pytest.mark.parametrize("name", GAMES)


class Transition(NamedTuple):
    seat: int
    action: str | None
    """None for a withdrawal."""
    draws: list[int]


class Played(NamedTuple):
    people: list[bool]
    options: object
    opening_draws: list[int]
    steps: list[Transition]
    states: list


def play_at_random(game, players, options, seed, withdraw_at):
    chooser, chance = Random(seed), Recorded(Random(-seed - 100))
    people = [seat % 3 != 1 for seat in range(players)]
    state = game.start(people, options, chance)
    played = Played(people, options, chance.draws, [], [state])
    while not game.outcome(state):
        chance = Recorded(chooser)
        seat = chooser.choice(game.turn(state).seats)
        if len(played.steps) == withdraw_at:
            action, state = None, game.withdraw(state, seat)
        else:
            action = choose(game.actions(game.view(state, seat), seat), chooser)
            state = game.apply(state, seat, action, chance)
        played.steps.append(Transition(seat, action, chance.draws))
        played.states.append(state)
    return played


def choose(actions, chooser):
    """The verb first, so that one with few forms, like `shuffle`, gets its share."""
    verb = chooser.choice(sorted({action.split()[0] for action in actions}))
    return chooser.choice([action for action in actions if action.split()[0] == verb])


@cache
def games_of(name):
    """Games at every player count and with each choice of options; one has a withdrawal."""
    game = GAMES[name]
    tables = zip(cycle(game.seats), cycle(TITLES[name].options))
    return [
        play_at_random(game, players, game.options_type(**options), seed, {3: 30}.get(seed))
        for seed, (players, options) in enumerate(islice(tables, GAMES_OF_EACH_TITLE))
    ]


def moments(name, every):
    """The first and last states of each game and a sample of the rest, with its seats."""
    for played in games_of(name):
        states = played.states
        for state in (*states[:6], *states[6:-2:every], *states[-2:]):
            yield state, range(len(played.people))


def accepts(game, state, seat, action):
    try:
        game.apply(state, seat, action, Random(0))
    except Refusal:
        return False
    return True


def test_a_game_is_registered_under_its_name_and_has_default_options(name):
    game = GAMES[name]
    assert (game.name, DEFAULT_GAME in GAMES) == (name, True)
    assert game.options_type.model_validate_json("{}") == game.options_type()


def test_each_listed_action_is_accepted_others_are_refused_and_the_state_is_untouched(name):
    game = GAMES[name]
    for state, _ in moments(name, every=9):
        saved = deepcopy(state)
        for seat in game.turn(state).seats:
            listed = game.actions(game.view(state, seat), seat)
            tried = {*listed, *TITLES[name].vocabulary, *NONSENSE}
            accepted = [action for action in tried if accepts(game, state, seat, action)]
            assert sorted(accepted) == sorted(listed)
        assert state == saved


def test_a_seat_that_is_not_on_turn_is_refused_whatever_it_tries(name):
    game = GAMES[name]
    for state, seats in moments(name, every=9):
        reason = Reason.GAME_OVER if game.outcome(state) else Reason.NOT_YOUR_TURN
        for seat in {*seats, -1, len(seats)} - set(game.turn(state).seats):
            for action in list(TITLES[name].vocabulary)[:20]:
                assert refusal(game.apply, state, seat, action, Random(0)) == (reason, {})


def test_changed_options_are_checked_like_new_ones(name):
    options = GAMES[name].options_type()
    for changes in ({"nonsense": True}, dict.fromkeys(dict(options), "nonsense")):
        with pytest.raises(ValidationError):
            options.but(**changes)


def test_exactly_the_seats_on_turn_have_actions_and_none_once_it_is_over(name):
    game = GAMES[name]
    for state, seats in moments(name, every=3):
        active = tuple(seat for seat in seats if game.actions(game.view(state, seat), seat))
        assert active == game.turn(state).seats
        assert bool(active) == (game.outcome(state) is None)


def test_every_action_of_play_advances_the_step(name):
    game = GAMES[name]
    for played in games_of(name):
        turns = [game.turn(state) for state in played.states]
        for step, before, after in zip(played.steps, turns, turns[1:], strict=False):
            assert after.number >= before.number
            if step.action:
                assert after.step == before.step + (1 if before.number else 0)


def test_a_seat_that_withdraws_is_not_waited_for_and_does_not_win(name):
    game = GAMES[name]
    for played in games_of(name):
        for state in (played.states[0], played.states[-2]):
            seat = game.turn(state).seats[0]
            state = game.withdraw(state, seat)
            assert seat not in game.turn(state).seats
            assert game.turn(state).seats or seat not in game.outcome(state).winners


@cache
def codec(game):
    return TypeAdapter(game.state_type)


def reloaded(game, state):
    """Through JSON with its keys reordered, as a database may do."""
    stored = json.dumps(json.loads(codec(game).dump_json(state)), sort_keys=True)
    return codec(game).validate_python(json.loads(stored))


def test_a_saved_game_loads_as_it_was(name):
    game = GAMES[name]
    for state, _ in moments(name, every=3):
        loaded = reloaded(game, state)
        assert loaded == state == codec(game).validate_json(codec(game).dump_json(state))
        assert repr(game.view(loaded, 0)) == repr(game.view(state, 0))
        assert game.history(loaded) == game.history(state)


def test_a_game_replays_from_its_actions_and_draws_though_reloaded_at_every_step(name):
    game = GAMES[name]
    for played in games_of(name):
        state = game.start(played.people, played.options, Replayed(played.opening_draws))
        for (seat, action, draws), expected in zip(played.steps, played.states[1:], strict=True):
            state, chance = reloaded(game, state), Recorded(Replayed(draws))
            state = (
                game.apply(state, seat, action, chance) if action else game.withdraw(state, seat)
            )
            assert (state, chance.draws) == (expected, draws)


def test_a_game_that_tells_its_own_past_gives_the_views_that_there_were(name):
    game = GAMES[name]
    for played in games_of(name):
        steps = {game.turn(one).step: one for one in played.states if game.turn(one).number}
        for viewer, disclosed in product((0, 1, None), (False, True)):
            last = game.view(played.states[-1], viewer, disclosed=disclosed)
            past = game.past(last, game.history(played.states[-1]), disclosed=disclosed)
            assert (past is not None) == game.open_history
            if past and steps:
                were = [game.view(one, viewer, disclosed=disclosed) for one in steps.values()]
                assert repr(past[:]) == repr(were)


def knowledge(name, state, viewer):
    """All that a viewer can learn, as text so that the order of things counts too."""
    game = GAMES[name]
    view = game.view(state, viewer)
    actions = () if viewer is None else game.actions(view, viewer)
    history = game.history(state) if TITLES[name].history_is_public else ()
    return repr((view, actions, history, game.turn(state), game.outcome(state)))


def test_nothing_that_a_viewer_gets_changes_when_hidden_facts_do(name):
    game, chance, disguises = GAMES[name], Random(0), 0
    for state, seats in moments(name, every=3):
        for viewer in (*seats, None):
            other = TITLES[name].disguise(state, viewer, chance)
            if other != state:
                disguises += 1
                assert knowledge(name, other, viewer) == knowledge(name, state, viewer)
                assert game.view(other, 0, disclosed=True) != game.view(state, 0, disclosed=True)
    assert disguises > 100


def test_seats_see_more_than_spectators_only_in_a_game_with_private_views(name):
    game = GAMES[name]
    for state, seats in moments(name, every=20):
        differ = {game.view(state, seat) != game.view(state, None) for seat in seats}
        assert differ == {game.private_views}
