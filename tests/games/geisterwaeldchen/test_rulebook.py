"""The rulebook of Geisterwäldchen, a test for each sentence, in the rulebook's order."""

import pytest

from engine.games.geisterwaeldchen.state import CHILDREN, Ending, Happening, Reason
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
from tests.games.refusals import refusal

NOT_A_CHOICE = (Reason.NOT_A_CHOICE, {})


class TestSetUp:
    def test_two_to_six_may_play(self):
        assert list(GAME.seats) == [2, 3, 4, 5, 6]

    def test_the_board_has_a_trunk_then_a_sun_then_a_goal(self):
        track = view(scene()).track
        assert track.dwarf_start < track.far_bank < track.sun < track.goal

    @pytest.mark.parametrize("players", [4, 5, 6])
    def test_from_four_players_up_each_has_one_child_and_one_joker(self, players):
        start = view(scene(players))
        assert list(start.owners.values()) == list(start.jokers) == list(range(players))

    def test_the_children_start_in_the_tower(self):
        assert view(scene(6)).spaces == dict.fromkeys(CHILDREN, 0)

    @pytest.mark.parametrize("viewer", [0, 3, None])
    def test_everyone_knows_whose_child_is_whose(self, viewer):
        assert GAME.view(scene(), viewer).owners == {"red": 0, "blue": 1, "green": 2, "yellow": 3}

    def test_spare_children_stay_out_of_the_game(self):
        assert refusal(play, scene(5), 1, "move orange") == NOT_A_CHOICE

    @pytest.mark.parametrize("players", [2, 3])
    def test_a_small_table_still_has_four_children(self, players):
        assert list(view(scene(players)).spaces) == ["red", "blue", "green", "yellow"]

    def test_a_child_without_a_player_takes_part_and_can_share_a_win(self):
        state = play(scene(2, dwarf=27, red=27, green=27), 1, "move green")
        assert result(state) == ((0,), Ending.GOAL)
        assert view(state).arrived == ("red", "green")

    def test_neutral_children_have_no_joker(self):
        assert view(scene(2)).jokers == (0, 1)

    def test_both_ghosts_start_in_their_corner(self):
        assert view(scene()).ghosts == ((1, None, None), (2, None, None))

    def test_the_dwarf_starts_just_outside_the_tower(self):
        assert view(GAME.start([True, True], GAME.options_type(), None)).dwarf == 1


class TestPips:
    def test_the_die_goes_round_the_table(self):
        state, seats = scene(3, dwarf=20), []
        for _ in range(5):
            seats += GAME.turn(state).seats
            state = play(state, 1, "move red")
        assert seats == [0, 1, 2, 0, 1]

    def test_the_starting_player_opens_with_a_roll(self):
        assert GAME.turn(scene()) == (1, 0, (0,))
        assert choices(scene()) == ["roll"]

    @pytest.mark.parametrize("pips", [1, 2, 3])
    @pytest.mark.parametrize("child", ["red", "blue"])
    def test_pips_move_ones_own_child_or_anothers_that_many_spaces(self, pips, child):
        assert places(play(scene(dwarf=8), pips, f"move {child}")) == {"dwarf": 8, child: pips}

    def test_pips_have_to_be_used(self):
        assert choices(play(scene(), 2)) == ["move red", "move blue", "move green", "move yellow"]

    def test_a_child_who_meets_the_dwarf_sticks_to_him(self):
        state = play(scene(dwarf=2), 2, "move red", 3, "move red")
        assert places(state) == {"dwarf": 5, "red": 5}

    def test_the_worked_example_a_three_is_two_spaces_alone_and_one_with_the_dwarf(self):
        state = play(scene(dwarf=5, red=3), 3, "move red")
        assert places(state) == {"dwarf": 6, "red": 6}
        assert told(state, Happening.WALKED_WITH_DWARF) == [("red",)]

    def test_children_already_on_the_dwarf_come_along(self):
        state = play(scene(dwarf=5, red=3, blue=5, green=5, yellow=4), 3, "move red")
        assert places(state) == {"dwarf": 6, "red": 6, "blue": 6, "green": 6, "yellow": 4}

    def test_the_dwarf_cannot_be_moved_by_himself(self):
        assert refusal(play, scene(), 2, "move dwarf") == NOT_A_CHOICE


class TestGhosts:
    @pytest.mark.parametrize("child", ["red", "blue"])
    def test_a_ghost_roll_catches_any_child_even_ones_own(self, child):
        state = play(scene(dwarf=8, **{child: 4}), "ghost", f"catch {child}")
        assert under(state) == [child, None]
        assert view(state).ghosts[0].space == 4

    def test_a_caught_child_cannot_move(self):
        assert refusal(play, scene(under=["blue"]), 2, "move blue") == NOT_A_CHOICE

    def test_the_dwarf_goes_on_without_a_child_who_was_caught_on_him(self):
        state = play(scene(dwarf=4, red=4, blue=4), "ghost", "catch blue", 2, "move red")
        assert places(state) == {"dwarf": 6, "red": 6, "blue": 4}

    def test_catching_ones_own_child_keeps_it_out_of_the_river(self):
        state = play(scene(dwarf=9, red=9, blue=9), "ghost", "catch red", 2, "move blue")
        assert places(state) == {"dwarf": 10, "red": 9}

    def test_with_both_ghosts_out_a_ghost_roll_has_to_move_one(self):
        assert choices(play(scene(under=["red", "blue"]), "ghost")) == ["lift 1", "lift 2"]

    def test_moving_a_ghost_frees_one_child_and_catches_another(self):
        state = play(scene(under=["red", "blue"]), "ghost", "lift 2", "catch green")
        assert under(state) == ["red", "green"]
        assert view(state).free == ("blue", "yellow")

    def test_a_ghost_is_picked_from_memory_and_only_then_shows_its_child(self):
        one, other = (
            play(scene(under=order), "ghost") for order in (["red", "blue"], ["blue", "red"])
        )
        assert view(one) == view(other)
        assert [view(play(state, "lift 1")).freed for state in (one, other)] == ["red", "blue"]

    def test_a_lifted_ghost_has_to_go_to_another_child(self):
        state = play(scene(under=["red", "blue"]), "ghost", "lift 1")
        assert choices(state) == ["catch green", "catch yellow"]

    def test_it_is_too_late_to_change_to_the_other_ghost(self):
        state = play(scene(under=["red", "blue"]), "ghost", "lift 1")
        assert refusal(play, state, "lift 2") == NOT_A_CHOICE

    @pytest.mark.parametrize("viewer", [0, 1, 2, None])
    def test_nobody_may_peek_under_a_ghost(self, viewer):
        seen = GAME.view(scene(under=["red", "blue"]), viewer)
        assert [ghost.child for ghost in seen.ghosts] == [None, None]
        assert list(seen.spaces) == ["green", "yellow"]


class TestRiver:
    def test_the_trunk_does_not_bear_even_one_child_with_the_dwarf(self):
        assert places(play(scene(dwarf=9, red=9), 1, "move red")) == {"dwarf": 10}

    def test_everyone_on_the_dwarf_falls_in(self):
        state = play(scene(dwarf=9, red=7, blue=9, green=9, yellow=8), 3, "move red")
        assert told(state, Happening.FELL) == [("red", "blue", "green")]
        assert places(state) == {"dwarf": 10, "yellow": 8}

    def test_those_who_fell_start_again_from_the_tower(self):
        state = play(scene(dwarf=9, red=9), 1, "move red", 2, "move red")
        assert places(state) == {"dwarf": 10, "red": 2}

    def test_the_dwarf_waits_on_the_far_bank_and_loses_spare_pips(self):
        assert play(scene(dwarf=9, red=9), 3, "move red").dwarf == 10

    def test_the_trunk_takes_no_pip(self):
        assert places(play(scene(dwarf=13, red=9), 1, "move red")) == {"dwarf": 13, "red": 10}

    @pytest.mark.parametrize(("dwarf", "after"), [(13, 13), (10, 12)])
    def test_a_child_alone_crosses_with_all_its_pips(self, dwarf, after):
        assert places(play(scene(dwarf=dwarf, red=9), 3, "move red")) == {"dwarf": after, "red": 12}


class TestSun:
    @pytest.mark.parametrize("pips", [1, 2, 3])
    def test_the_dwarf_and_his_children_stop_on_the_sun(self, pips):
        state = play(scene(dwarf=13, red=13, blue=13), pips, "move red")
        assert places(state) == {"dwarf": 14, "red": 14, "blue": 14}

    def test_the_ghosts_are_dazzled_at_that_moment_and_no_sooner(self):
        state = play(scene(dwarf=12, red=12, under=["blue", "green"]), 1, "move red")
        assert under(state) == ["blue", "green"]
        assert told(play(state, 1, "move red"), Happening.SUN) == [("red",)]

    def test_both_ghosts_flee_to_their_corner(self):
        state = play(scene(dwarf=13, red=13, under=["blue", "green"]), 1, "move red")
        assert [ghost.space for ghost in view(state).ghosts] == [None, None]

    def test_all_are_free_until_the_next_ghost_roll(self):
        state = play(scene(dwarf=13, red=13, under=["blue", "green"]), 1, "move red")
        assert len(view(state).free) == 4
        assert len(view(play(state, "ghost", "catch blue")).free) == 3

    def test_after_the_sun_both_ghosts_come_out_before_one_is_moved(self):
        state = play(scene(dwarf=13, red=13, under=["blue", "green"]), 1, "move red")
        state = play(state, "ghost", "catch red", "ghost")
        assert choices(state) == ["catch blue", "catch green", "catch yellow"]
        assert choices(play(state, "catch blue", "ghost")) == ["lift 1", "lift 2"]


class TestJoker:
    @pytest.mark.parametrize(("dwarf", "offered"), [(13, False), (14, False), (15, True)])
    def test_jokers_open_once_the_dwarf_has_left_the_sun(self, dwarf, offered):
        assert ("joker" in choices(scene(dwarf=dwarf, under=["red", "blue"]))) is offered

    def test_a_joker_needs_a_caught_child(self):
        assert refusal(play, scene(dwarf=15), "joker") == NOT_A_CHOICE

    def test_each_player_has_one_joker_for_the_whole_game(self):
        state = play(scene(2, dwarf=15, under=["red", "blue"]), "joker", "lift 1", "catch green")
        assert choices(state) == ["roll", "joker"]
        assert choices(play(state, 1, "move red")) == ["roll"]

    def test_a_joker_replaces_the_roll_frees_one_child_and_catches_another(self):
        start = scene(dwarf=15, under=["red", "blue"])
        state = play(start, "joker", "lift 1", "catch green")
        assert under(state) == ["green", "blue"]
        assert (state.seat, view(state).face) == (1, None)
        assert refusal(play, start, 1, "joker") == NOT_A_CHOICE

    def test_small_children_can_play_without_jokers(self):
        state = scene(jokers=False, dwarf=15, under=["red", "blue"])
        assert (view(state).jokers, choices(state)) == ((), ["roll"])


class TestEnd:
    @pytest.mark.parametrize("pips", [1, 3])
    def test_the_game_ends_when_the_dwarf_brings_a_child_to_the_goal(self, pips):
        state = play(scene(dwarf=27, blue=27), pips, "move blue")
        assert result(state) == ((1,), Ending.GOAL)
        assert places(state) == {"dwarf": 28, "blue": 28}
        assert choices(state) == []

    def test_children_who_arrive_together_win_together(self):
        state = play(scene(dwarf=27, red=25, blue=27, green=26, yellow=27), 3, "move red")
        assert result(state) == ((0, 1, 3), Ending.GOAL)


class TestTwoOrThreePlayers:
    @pytest.mark.parametrize(("players", "owners"), [(2, [0, 1, None, None]), (3, [0, 1, 2, None])])
    def test_of_the_four_children_one_or_two_are_neutral(self, players, owners):
        assert list(view(scene(players)).owners.values()) == owners

    def test_neutral_children_walk_fall_and_are_caught_like_any_other(self):
        steps = (3, "move yellow", "ghost", "catch green", 2, "move yellow")
        small, full = (play(scene(players, dwarf=8, yellow=6), *steps) for players in (2, 4))
        assert places(small) == places(full) == {"dwarf": 10}
        assert under(small) == under(full) == ["green", None]

    def test_after_one_neutral_child_play_goes_on_until_the_next_arrives(self):
        state = play(scene(2, dwarf=27, green=27, red=26), 1, "move green", 1, "move red")
        assert result(state) is None
        assert result(play(state, 1, "move red")) == ((0,), Ending.GOAL)

    def test_if_the_next_is_neutral_too_the_ghosts_win(self):
        state = play(scene(2, dwarf=27, green=27, yellow=26), 1, "move green", 2, "move yellow")
        assert result(state) == ((), Ending.GHOSTS)
        assert not state.outcome.drawn
