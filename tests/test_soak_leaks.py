"""The soak's search for leaks tells a player's own ghosts from somebody else's."""

from dataclasses import replace

from benchmarks.soak.leaks import Eavesdropper
from bot.screens.button_id import on_board
from fake_discord import Channel, Message, User

ANN, BEN = User(1, "ann"), User(2, "ben")
HALL = Channel(3, "hall")


def board(message_id, game, side, reader):
    text = f"{side} (you): good on b1 c1, bad on d1 e1. Lost: 2 good, 2 bad."
    row = {"type": 1, "components": [{"type": 2, "custom_id": on_board(game, "more")}]}
    return Message(message_id, HALL, text, (row,), ephemeral_for=reader)


def without_buttons(message):
    return replace(message, components=())


def leaks(*messages):
    eavesdropper = Eavesdropper()
    for message in messages:
        eavesdropper.hear(message)
    return eavesdropper.leaks


def test_an_old_board_may_lose_its_buttons_after_its_player_has_begun_the_next_game():
    old = board(10, 100, "Orange", ANN)
    assert leaks(old, board(11, 101, "Blue", ANN), without_buttons(old)) == []


def test_a_players_board_is_a_leak_if_the_opponent_gets_it():
    boards = board(10, 100, "Orange", ANN), board(11, 100, "Orange", BEN)
    assert leaks(*boards) == ["game 100: message 11 tells Orange's ghosts to someone else"]


def test_a_players_board_is_a_leak_in_the_channel():
    assert len(leaks(board(10, 100, "Orange", None))) == 1


def test_a_board_that_never_named_its_game_counts_as_a_leak():
    assert len(leaks(without_buttons(board(10, 100, "Orange", ANN)))) == 1
