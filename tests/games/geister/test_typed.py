"""Moves and squares as people type them."""

from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.games.geister import typed
from engine.games.geister.board import NEIGHBOURS, OUT, SQUARES, Move
from engine.games.geister.state import Reason
from engine.games.geister.typed import read_setup
from engine.refusal import Refusal
from tests.games.geister.boards import GAME, opening, play
from tests.games.refusals import refusal

DASHES = "-\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe63\uff0d\u30fc\uff70\u301c\uff5e\u2500"
SPACES = " \t\n\u00a0\u2009\u202f\u200b\u3000"
MARKS = ",;/.:+_、。・，×→"
OPENING = opening()


def read_move(text, seat, state=OPENING):
    return typed.read_move(text, GAME.view(state, seat))


@pytest.mark.parametrize(
    "text",
    [
        *("b2b3", "B2-B3", "b2 b3", "b2 to b3", "b2→b3", "b2xb3", " b2, b3 ", "b2 up"),
        *("B2 TO B3", "b2tob3", "B2XB3", "b2 -> b3", "b2 => b3", "b2 ➡\ufe0f b3", "`b2b3`"),
        *("B2 b3.", "<b2b3>", "b2up", "b2 ↑", "b2 ⬆\ufe0f", "b2 nach b3", "b2 nach oben"),
        *(
            "ｂ２ｂ３",
            "Ｂ２－Ｂ３",
            "ｂ２ｘｂ３",
            "ｂ２\u3000ｕｐ",
            "b2からb3へ",
            "ｂ２上",
            "b2￫b3",
        ),
    ],
)
def test_every_form_names_the_same_move(text):
    assert read_move(text, 0) == "b2b3"


@pytest.mark.parametrize("separator", DASHES + SPACES + MARKS, ids=ascii)
def test_any_dash_space_or_mark_separates_squares(separator):
    assert read_move(f"b2{separator}b3", 0) == "b2b3"
    assert read_move(f"Ｂ２ {separator} Ｂ３", 1) == "b2b3"
    assert read_setup(separator.join(["e2", "B1", "ｄ２", "c1"])) == "setup b1 c1 d2 e2"


def test_the_kana_that_japanese_input_makes_of_a_and_e_are_files():
    assert read_move("あ２ーあ３", 0) == "a2a3"
    assert read_move("え２からｄ２へ", 0) == "e2d2"
    assert read_setup("ｂ１、ｃ１、ｄ２、え２") == "setup b1 c1 d2 e2"


@pytest.mark.parametrize(
    ("words", "first", "second"),
    [
        ("up Forward hoch oben vor 上 前 ↑ ⬆", "c4", "c2"),
        ("down back runter unten ZURÜCK zuru\u0308ck 下 後 ↓ ⬇", "c2", "c4"),
        ("left links 左 ← ⬅", "b3", "d3"),
        ("right rechts 右 → ➡", "d3", "b3"),
    ],
    ids=["up", "down", "left", "right"],
)
def test_directions_are_as_the_player_sees_the_board(words, first, second):
    for word in words.split():
        assert [read_move(f"c3 {word}", seat) for seat in (0, 1)] == ["c3" + first, "c3" + second]


@pytest.mark.parametrize(
    "text", ["a6out", "A6 OUT", "a6-exit", "a6 off", "a6→out", "a6 raus", "ａ６脱出", "a6 to exit"]
)
def test_every_form_of_stepping_off(text):
    assert read_move(text, 0) == "a6out"


@pytest.mark.parametrize(
    "text", ["A up", "a UP", "A auf", "Ａ上", "あ↑", "A b3", "A to b3", "`A up`"]
)
def test_a_ghost_may_be_named_by_its_letter(text):
    assert read_move(text, 0) == "b2b3"


def test_a_letter_follows_its_ghost_and_must_be_one_of_the_player_s():
    state = play(OPENING, "c2c3", "c5c4", "c3c4")
    assert read_move("B left", 0, state) == "c4b4"
    assert read_move("X up", 1, state) == "d6d5"
    for letter in "UB":
        refused = refusal(read_move, f"{letter} up", 1, state)
        assert refused == (Reason.NO_SUCH_GHOST, {"letter": letter})


def test_the_games_own_notation_reads_as_itself_for_both_players():
    for move in (origin + target for origin in SQUARES for target in (*NEIGHBOURS[origin], OUT)):
        assert read_move(move, 0) == read_move(move, 1) == move


@pytest.mark.parametrize(
    "text",
    [
        *("", "  ", "b2", "b2 to", "up", "out", "up b2", "2b3b", "b2 3", "b2 sideways", "23 24"),
        *("b2 b3 b4", "b2 or b3", "b2 up left", "b2 up 2", "b2 up b3", "b2b3 c2c3", "b2 b3 out"),
        *("b2←b3", "b2<-b3", "b2＜ーb3", "b2 <-> b3", "b2⇐b3", "b2↔b3", "b2⟵b3", "b2 ↖ up"),
    ],
)
def test_an_incomplete_or_ambiguous_move_is_unreadable(text):
    assert refusal(read_move, text, 0) == (Reason.UNREADABLE_MOVE, {})


@pytest.mark.parametrize(
    ("text", "square"),
    [("g2g3", "g2"), ("b6b7", "b7"), ("b0 up", "b0"), ("b22b3", "b22"), ("Ｚ９ out", "z9")],
)
def test_a_square_that_does_not_exist_is_named(text, square):
    assert refusal(read_move, text, 0) == (Reason.NO_SUCH_SQUARE, {"square": square})


@pytest.mark.parametrize(
    ("text", "seat"), [("a3 left", 0), ("a3 right", 1), ("c6 up", 0), ("c6 down", 1)]
)
def test_a_direction_that_leaves_the_board_is_refused(text, seat):
    assert refusal(read_move, text, seat) == (Reason.OFF_THE_BOARD, {"square": text[:2]})


def test_a_setup_takes_its_squares_in_any_order():
    for squares in permutations(["b1", "C1", "d2", "E2"]):
        assert read_setup("".join(squares)) == "setup b1 c1 d2 e2"


@pytest.mark.parametrize(
    "text", ["b1, c1, d2 and e2", "b1 c1 d2 und e2", "b1とc1とd2とe2", "<b1> <c1> <d2> <e2>"]
)
def test_a_setup_may_be_written_as_a_list(text):
    assert read_setup(text) == "setup b1 c1 d2 e2"


@pytest.mark.parametrize(
    ("text", "reason", "details"),
    [
        ("", Reason.NOT_FOUR_GOOD, {"count": 0}),
        ("b1-e1", Reason.NOT_FOUR_GOOD, {"count": 2}),
        ("b1 B1 c1 d1", Reason.NOT_FOUR_GOOD, {"count": 3}),
        ("b1 c1 d1 e1 b2", Reason.NOT_FOUR_GOOD, {"count": 5}),
        ("b1 b1 c1 d1 e1", Reason.UNREADABLE_SQUARES, {}),
        ("bad b1 c1 d1 e1", Reason.UNREADABLE_SQUARES, {}),
        ("1 2 3 4", Reason.UNREADABLE_SQUARES, {}),
        ("b1 c1 d1 h1", Reason.NO_SUCH_SQUARE, {"square": "h1"}),
    ],
)
def test_an_ambiguous_setup_is_refused_with_its_reason(text, reason, details):
    assert refusal(read_setup, text) == (reason, details)


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(
    st.lists(st.sampled_from([*"abgx1267 -→←<@*`ー上２٣", "a6", "b2", "out", "up"]), max_size=5),
    st.sampled_from([0, 1]),
)
def test_any_text_gives_a_well_formed_move_or_a_refusal_that_quotes_no_markup(pieces, seat):
    try:
        move = Move.of(read_move("".join(pieces), seat))
    except Refusal as refused:
        quoted = "".join(refused.details.values())
    else:
        assert move.origin in SQUARES
        assert move.target in {*SQUARES, OUT}
        return
    assert set(quoted) <= set("abgx1267outpABGX")
