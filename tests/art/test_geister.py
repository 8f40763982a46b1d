from dataclasses import replace
from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageChops

from bot.art.geister.board import draw
from bot.art.geister.rules import rules_picture
from bot.art.overlay import Overlay
from engine.games.geister import Geister
from engine.games.geister.board import SQUARES, Move
from engine.games.geister.state import ExitRule, Kind, Options
from engine.games.geister.view import Ghost

GAME = Geister()
LARGEST = 35_000
OPENING = "b2b3 b5b4 b3b4 c5c4 e2e3 c4c3"
RUN_TO_THE_EXIT = "b2a2 e5e4 a2a3 e4e5 a3a4 e5e4 a4a5 e4e5 a5a6"


def played(moves, *, orange="b5 c6 d6 e6", rule=ExitRule.ARROW):
    chance = Random(0)
    state = GAME.start([True, True], Options(exit=rule), chance)
    for index, action in enumerate(["setup b1 b2 c1 d2", f"setup {orange}", *moves.split()]):
        state = GAME.apply(state, index % 2, action, chance)
    return state


def opened(view):
    return Image.open(BytesIO(draw(view)))


def changed_area(one, other):
    return ImageChops.difference(opened(one).convert("RGB"), opened(other).convert("RGB")).getbbox()


VIEW = GAME.view(played(OPENING), 0)


@pytest.mark.parametrize("viewer", [0, None])
def test_the_kinds_of_hidden_ghosts_change_no_byte(viewer):
    one, other = played(OPENING), played(OPENING, orange="b5 b6 c5 d5")
    assert draw(GAME.view(one, viewer)) == draw(GAME.view(other, viewer))
    assert draw(GAME.view(one, 1)) != draw(GAME.view(other, 1))


def test_every_visible_fact_changes_the_picture():
    changes = [
        {},
        {"seat": 1},
        {"on_turn": (1,)},
        {"on_turn": ()},
        {"arranging": True},
        {"last_move": None},
        {"last_move": Move("d3", "c3")},
        {"last_capture": Kind.GOOD},
        {"graveyards": ((), (Kind.BAD,))},
        {"graveyards": ((Kind.GOOD,), ())},
        {"escaped": "a6"},
        {"letters": VIEW.letters | {"c2": "C", "d2": "B"}},
        {"letters": VIEW.letters | {"d5": "S", "e5": "T"}},
    ]
    assert len({draw(replace(VIEW, **change)) for change in changes}) == len(changes)


def test_every_part_of_an_overlay_changes_the_picture_and_none_tells_a_hidden_kind():
    overlays = [
        Overlay(),
        Overlay(winners=(0,)),
        Overlay(winners=(1,)),
        Overlay(picked="b4"),
        Overlay(picked="b4", targets=("a4",)),
        Overlay(picked="b4", targets=("a4", "b5")),
        Overlay(picked="c3", path=("c5", "c4", "c3")),
        Overlay(picked="c3", path=("c4", "c3")),
        Overlay(marks=(("U", "good"),)),
        Overlay(marks=(("U", "bad"),)),
        Overlay(marks=(("S", "bad"),)),
    ]
    other = GAME.view(played(OPENING, orange="b5 b6 c5 d5"), 0)
    pictures = [draw(VIEW, overlay) for overlay in overlays]
    assert len(set(pictures)) == len(overlays)
    assert pictures == [draw(other, overlay) for overlay in overlays]


def test_sides_and_kinds_differ_without_colour():
    ghosts = [Ghost("c3", seat, kind) for seat in (0, 1) for kind in (*Kind, None)]
    greys = [opened(replace(VIEW, ghosts=(ghost,))).convert("L") for ghost in ghosts]
    for index, one in enumerate(greys):
        for other in greys[:index]:
            clearly_different_pixels = sum(ImageChops.difference(one, other).histogram()[48:])
            assert clearly_different_pixels > 300


@pytest.mark.parametrize(("viewer", "at_the_bottom"), [(0, True), (None, True), (1, False)])
def test_the_viewers_side_is_at_the_bottom(viewer, at_the_bottom):
    empty = replace(VIEW, seat=viewer, ghosts=())
    left, top, _, _ = changed_area(empty, replace(empty, ghosts=(Ghost("b1", 0, None),)))
    width, height = opened(empty).size
    assert (top > height / 2) == (left < width / 2) == at_the_bottom


def test_a_captured_ghost_is_lit_in_its_own_graveyard():
    view = GAME.view(played("b2b3 b5b4 b3b4"), 0)
    _, top, _, _ = changed_area(view, replace(view, last_capture=None))
    assert top < 40


@pytest.mark.parametrize(
    ("rule", "more"), [(ExitRule.ARROW, ""), (ExitRule.CLASSIC, " e5e4 a6out")]
)
def test_an_escape_shows_under_both_exit_rules(rule, more):
    view = GAME.view(played(RUN_TO_THE_EXIT + more, rule=rule), None)
    assert draw(view) != draw(replace(view, escaped=None))


@pytest.mark.parametrize("seed", range(10))
def test_the_busiest_board_is_a_small_palette_png(seed):
    *squares, origin = Random(seed).sample(sorted(SQUARES), 13)
    ghosts = [Ghost(square, n % 2, list(Kind)[n // 2 % 2]) for n, square in enumerate(squares)]
    view = replace(
        VIEW,
        ghosts=tuple(ghosts),
        graveyards=(tuple(Kind), tuple(Kind)),
        last_move=Move(origin, squares[0]),
        last_capture=Kind.BAD,
        escaped=squares[0],
    )
    assert opened(view).mode == "P"
    assert len(draw(view)) <= LARGEST


def test_the_rules_picture_is_small():
    assert Image.open(BytesIO(rules_picture())).format == "PNG"
    assert len(rules_picture()) <= LARGEST
