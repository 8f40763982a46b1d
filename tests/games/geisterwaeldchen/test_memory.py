"""How long a catch is announced, and that nothing else tells who is under a ghost."""

import pytest

from engine.games.geisterwaeldchen.state import Happening
from tests.games.geisterwaeldchen.scenes import GAME, play, scene, told, under, view

QUIET_TURN = (1, "move yellow")


def announced(state):
    return [child for (child,) in told(state, Happening.CAUGHT)]


def blue_caught(players=4, **details):
    return play(scene(players, dwarf=20, **details), "ghost", "catch blue")


def test_a_catch_is_announced_at_once_with_its_ghost_and_its_player():
    catch = view(blue_caught()).news[-1]
    assert (catch.what, catch.children, catch.ghost, catch.seat) == ("caught", ("blue",), 1, 0)


@pytest.mark.parametrize("steps", [[2], ["ghost"], ["joker"]])
def test_a_catch_stays_announced_during_the_next_persons_turn(steps):
    assert announced(play(blue_caught(), *steps)) == ["blue"]


def test_a_catch_is_gone_when_the_next_persons_turn_has_ended():
    state = play(blue_caught(), *QUIET_TURN)
    assert [event.what for event in view(state).news] == [Happening.ROLLED, Happening.WALKED]


def test_a_catch_is_gone_when_that_turn_ends_without_a_choice():
    assert announced(play(blue_caught(red=20, green=20, yellow=20), 1)) == []


def test_the_next_persons_catch_replaces_the_last():
    assert announced(play(blue_caught(), "ghost", "catch green")) == ["green"]


@pytest.mark.parametrize("players", [2, 3, 6])
def test_a_catch_outlasts_any_number_of_computer_turns(players):
    state = play(blue_caught(players, computers=range(1, players)), *QUIET_TURN * (players - 1))
    assert (state.seat, announced(state)) == (0, ["blue"])
    assert announced(play(state, *QUIET_TURN)) == []


def test_the_catches_of_computers_are_all_announced_until_a_person_has_had_a_turn():
    state = play(blue_caught(computers=[1, 2]), "ghost", "catch red")
    state = play(state, "ghost", "lift 1", "catch green", 1)
    assert announced(state) == ["blue", "red", "green"]
    assert told(state, Happening.FREED) == [("blue",)]
    assert announced(play(state, "move yellow")) == []


@pytest.mark.parametrize("steps", [[], [2]], ids=["before rolling", "after rolling"])
def test_a_catch_stays_announced_if_the_next_person_withdraws_instead_of_finishing(steps):
    state = GAME.withdraw(play(blue_caught(), *steps), 1)
    assert announced(state) == ["blue"]
    assert announced(play(state, *QUIET_TURN)) == []


@pytest.mark.parametrize("seat", [0, 2])
def test_someone_elses_withdrawal_neither_shortens_nor_prolongs_an_announcement(seat):
    state = GAME.withdraw(blue_caught(), seat)
    assert announced(state) == ["blue"]
    assert announced(play(state, *QUIET_TURN)) == []


def test_news_does_not_pile_up_when_only_computers_are_left():
    state = GAME.withdraw(blue_caught(computers=[1, 2, 3]), 0)
    assert len(view(play(state, *QUIET_TURN * 6)).news) == 2


@pytest.mark.parametrize("viewer", [0, 1, 2, None])
@pytest.mark.parametrize("steps", [[], [3], ["ghost"], ["joker"]])
def test_games_that_differ_only_in_who_was_caught_where_look_alike_afterwards(viewer, steps):
    one = play(scene(dwarf=20, red=3, blue=7), "ghost", "catch red", "ghost", "catch blue")
    other = play(scene(dwarf=20, red=7, blue=3), "ghost", "catch blue", "ghost", "catch red")
    assert GAME.view(one, viewer) != GAME.view(other, viewer)
    one, other = (play(state, *QUIET_TURN, *steps) for state in (one, other))
    assert GAME.view(one, viewer) == GAME.view(other, viewer)


def test_the_order_in_which_the_ghosts_last_moved_leaves_no_trace():
    start = scene(dwarf=20, under=["green", "yellow"])
    one = play(start, "ghost", "lift 1", "catch red", "ghost", "lift 2", "catch blue")
    other = play(start, "ghost", "lift 2", "catch red", "ghost", "lift 1", "catch blue")
    assert under(one) != under(other)
    assert repr(view(play(one, *QUIET_TURN))) == repr(view(play(other, *QUIET_TURN)))


def test_the_children_under_the_ghosts_can_be_shown_when_the_game_is_over():
    state = GAME.withdraw(scene(2, under=["green", "red"]), 0)
    assert GAME.view(state, None, disclosed=True).ghosts == ((1, 0, "green"), (2, 0, "red"))


def test_history_remembers_the_present_catches_oldest_first():
    state = play(blue_caught(), "ghost", "catch red", "ghost", "lift 1", "catch green")
    history = GAME.history(play(state, *QUIET_TURN))
    assert [(catch.ghost, catch.children) for catch in history] == [(2, ("red",)), (1, ("green",))]
