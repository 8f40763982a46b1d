"""The points that the rulebook of Geisterwäldchen leaves open, as we decided them."""

from dataclasses import replace

import pytest
from pydantic import TypeAdapter

from engine.games.geisterwaeldchen.state import Ending, Happening, State
from engine.games.geisterwaeldchen.track import TRACK, Track
from tests.games.geisterwaeldchen.scenes import (
    GAME,
    choices,
    places,
    play,
    result,
    scene,
    told,
    under,
    view,
)


def one_neutral_waiting(**others):
    return play(scene(2, dwarf=27, green=27, **others), 1, "move green")


def test_the_figures_of_the_track_and_the_die():
    die = (1, 2, 3, 3, "ghost", "ghost")
    assert scene().track == Track(die=die, dwarf_start=1, far_bank=10, sun=14, goal=28)


def test_a_stored_game_keeps_the_track_it_started_with():
    old = replace(scene(dwarf=19, red=19), track=TRACK.but(goal=20))
    codec = TypeAdapter(State)
    state = play(codec.validate_json(codec.dump_json(old)), 3, "move red")
    assert (state.dwarf, result(state)) == (20, ((0,), Ending.GOAL))


def test_whoever_begins_plays_red_and_the_colours_follow_the_order_of_play():
    owners = view(scene(6)).owners
    assert owners == {"red": 0, "blue": 1, "green": 2, "yellow": 3, "purple": 4, "orange": 5}


def test_a_player_whose_child_is_caught_still_takes_turns():
    state = play(scene(), "ghost", "catch blue")
    assert (GAME.turn(state).seats, choices(state)) == ((1,), ["roll"])


def test_a_space_holds_any_number_of_children():
    state = scene(6, dwarf=8)
    for child in state.spaces:
        state = play(state, 2, f"move {child}")
    assert list(view(state).spaces.values()) == [2] * 6


def test_a_child_who_only_just_reaches_the_dwarf_is_the_only_one_said_to_walk():
    state = play(scene(dwarf=5, red=3, blue=5), 2, "move red")
    assert told(state, Happening.WALKED) == [("red",)]
    assert told(state, Happening.WALKED_WITH_DWARF) == []


def test_a_child_freed_on_the_dwarfs_space_is_attached():
    state = scene(dwarf=5, red=5, green=5, under=["red", "blue"])
    state = play(state, "ghost", "lift 1", "catch yellow", 2)
    assert places(state) == {"dwarf": 7, "red": 7, "green": 7}


def test_children_freed_by_the_sun_stay_where_they_are():
    state = scene(dwarf=13, red=13, blue=13, green=6, under=["blue", "green"])
    state = play(state, 1, "move red")
    assert view(state).spaces == {"red": 14, "blue": 13, "green": 6, "yellow": 0}


@pytest.mark.parametrize(("start", "end"), [(14, 17), (13, 16), (11, 14)])
def test_the_sun_stops_the_dwarf_and_drives_off_the_ghosts_only_once(start, end):
    state = play(scene(dwarf=14, red=start, blue=14, under=["green"]), 3, "move red")
    assert places(state) == {"dwarf": end, "red": end, "blue": end}
    assert under(state) == ["green", None]


@pytest.mark.parametrize(("pips", "end"), [(1, 14), (3, 16)])
def test_a_child_walking_alone_ignores_the_sun(pips, end):
    state = play(scene(dwarf=20, red=13, under=["green"]), pips, "move red")
    assert places(state) == {"dwarf": 20, "red": end}
    assert under(state) == ["green", None]


def test_a_child_who_joins_the_dwarf_on_the_far_bank_does_not_fall():
    state = play(scene(dwarf=10, red=9, blue=10), 1, "move red")
    assert places(state) == {"dwarf": 10, "red": 10, "blue": 10}


def test_a_child_in_the_tower_can_be_caught():
    assert view(play(scene(), "ghost", "catch green")).ghosts[0].space == 0


def test_ghost_one_leaves_the_corner_first():
    state = play(scene(), "ghost", "catch green", "ghost", "catch red")
    assert under(state) == ["green", "red"]


def test_one_caught_child_is_enough_for_a_joker_which_lifts_the_ghost_that_is_out():
    state = play(scene(dwarf=15, under=["blue"]), "joker")
    assert choices(state) == ["catch red", "catch green", "catch yellow"]
    assert under(play(state, "catch red")) == ["red", None]


def test_a_move_needs_no_choice_when_every_free_child_is_on_the_dwarf():
    state = play(scene(dwarf=4, red=4, blue=4, green=4, under=["yellow"]), 2)
    assert (state.dwarf, GAME.turn(state)) == (6, (2, 1, (1,)))


def test_a_catch_needs_no_choice_when_one_child_is_left_to_catch():
    state = play(one_neutral_waiting(under=["red", "blue"]), "ghost", "lift 1")
    assert (under(state), choices(state)) == (["yellow", "blue"], ["roll", "joker"])


@pytest.mark.parametrize(("face", "verb"), [(1, "move"), ("ghost", "catch")])
def test_the_child_waiting_at_the_goal_is_neither_moved_nor_caught(face, verb):
    state = play(one_neutral_waiting(), face)
    assert choices(state) == [f"{verb} {child}" for child in ("red", "blue", "yellow")]


def test_the_waiting_child_shares_a_players_win_which_needs_no_exact_roll():
    state = play(one_neutral_waiting(blue=26), 3, "move blue")
    assert (result(state), view(state).arrived) == (((1,), Ending.GOAL), ("green", "blue"))


def test_two_neutral_children_arriving_together_are_a_win_for_the_ghosts():
    state = play(scene(2, dwarf=27, green=27, yellow=27), 1, "move green")
    assert result(state) == ((), Ending.GHOSTS)


def test_two_neutral_children_arriving_with_a_players_child_win_with_it():
    state = play(scene(2, dwarf=27, blue=27, green=27, yellow=27), 1, "move green")
    assert result(state) == ((1,), Ending.GOAL)


def test_a_child_caught_on_the_dwarf_does_not_share_the_win():
    state = play(scene(dwarf=27, red=27, blue=27, under=["blue"]), 1, "move red")
    assert result(state) == ((0,), Ending.GOAL)


def test_a_player_who_withdraws_takes_no_more_turns_and_loses_their_joker():
    state = play(GAME.withdraw(scene(), 1), 1, "move red")
    assert (GAME.turn(state).seats, view(state).jokers) == ((2,), (0, 2, 3))


def test_a_withdrawn_players_child_goes_on_as_a_neutral_one_and_cannot_win():
    state = play(GAME.withdraw(scene(dwarf=27, blue=27), 1), 1, "move blue")
    assert (view(state).owners["blue"], view(state).arrived) == (None, ("blue",))
    assert result(state) is None


@pytest.mark.parametrize("face", [3, "ghost"])
def test_a_withdrawn_players_unused_roll_lapses_and_their_buttons_go_stale(face):
    before = play(scene(), face)
    state = GAME.withdraw(before, 0)
    assert (state.seat, choices(state), view(state).face) == (1, ["roll"], None)
    assert (places(state), under(state)) == ({"dwarf": 1}, [None, None])
    assert GAME.turn(state).step > GAME.turn(before).step


def test_a_ghost_that_a_withdrawn_player_had_lifted_returns_to_the_corner():
    state = GAME.withdraw(play(scene(under=["red", "blue"]), "ghost", "lift 1"), 0)
    assert (under(state), view(state).in_hand) == ([None, "blue"], None)
    assert under(play(state, "ghost", "catch red")) == ["red", "blue"]


def test_another_players_withdrawal_does_not_disturb_the_turn():
    before = play(scene(), 3)
    state = GAME.withdraw(before, 2)
    assert (GAME.turn(state), choices(state)) == (GAME.turn(before), choices(before))


@pytest.mark.parametrize(("leavers", "winner"), [((0, 1), 2), ((2, 1), 0), ((2, 0), 1)])
def test_the_last_player_left_wins(leavers, winner):
    state = GAME.withdraw(scene(3), leavers[0])
    assert result(state) is None
    assert result(GAME.withdraw(state, leavers[1])) == ((winner,), Ending.LAST_PLAYER)
