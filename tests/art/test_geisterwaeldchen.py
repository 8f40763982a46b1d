import math
from dataclasses import replace
from io import BytesIO
from itertools import combinations
from random import Random

import pytest
from PIL import Image

from bot.art.geisterwaeldchen.board import draw
from bot.art.geisterwaeldchen.layout import WIDTH, lay_out
from bot.art.geisterwaeldchen.rules import rules_picture
from engine.games.geisterwaeldchen import Geisterwaeldchen
from engine.games.geisterwaeldchen.state import (
    CHILDREN,
    Child,
    Happening,
    NewsItem,
    Options,
    TurnTask,
)
from engine.games.geisterwaeldchen.track import GHOST, TRACK
from engine.games.geisterwaeldchen.view import WoodGhost

GAME = Geisterwaeldchen()
LARGEST = 60_000
START = GAME.start([True] * 6, Options(), Random(0))
VIEW = GAME.view(START, None)
CROWD = replace(
    VIEW,
    dwarf=16,
    spaces=dict.fromkeys(CHILDREN, 16),
    ghosts=(WoodGhost(1, 16, None), WoodGhost(2, 16, None)),
)


def with_catches(*children):
    catches = [
        NewsItem(what=Happening.CAUGHT, turn=ghost, seat=0, ghost=ghost, children=(child,))
        for ghost, child in enumerate(children, 1)
    ]
    return replace(START, caught={catch.ghost: catch for catch in catches}, news=tuple(catches))


def test_who_is_under_which_ghost_shows_only_once_disclosed():
    states = with_catches(Child.RED, Child.BLUE), with_catches(Child.BLUE, Child.RED)
    assert len({draw(GAME.view(state, None)) for state in states}) == 1
    assert len({draw(GAME.view(state, None, disclosed=True)) for state in states}) == 2


def test_the_news_changes_no_byte():
    view = GAME.view(with_catches(Child.RED), None)
    assert view.news
    assert draw(view) == draw(replace(view, news=()))


def test_every_visible_fact_changes_the_picture():
    changes = [
        {},
        {"dwarf": 2},
        {"spaces": VIEW.spaces | {Child.RED: 1}},
        {"spaces": VIEW.spaces | {Child.BLUE: 1}},
        {"owners": VIEW.owners | {Child.ORANGE: None}},
        {"ghosts": (WoodGhost(1, 0, None), WoodGhost(2, None, None))},
        {"ghosts": (WoodGhost(1, None, None), WoodGhost(2, 0, None))},
        {"in_hand": 1},
        {"in_hand": 2},
        {"freed": Child.GREEN},
        {"jokers": (0, 1, 2, 3, 4)},
        {"on_turn": 1},
        {"on_turn": None},
        {"face": 3, "task": TurnTask.MOVE},
        *({"face": face} for face in (1, 2, 3, GHOST)),
    ]
    assert len({draw(replace(VIEW, **change)) for change in changes}) == len(changes)


def test_no_child_is_lost_in_a_crowd():
    others = [{one: 16 for one in CHILDREN if one != child} for child in CHILDREN]
    assert len({draw(replace(CROWD, spaces=spaces)) for spaces in others}) == len(CHILDREN)


def test_a_stored_game_is_drawn_on_its_own_track():
    longer = TRACK.but(far_bank=14, sun=20, goal=33)
    usual, stored = (Image.open(BytesIO(draw(replace(VIEW, track=t)))) for t in (TRACK, longer))
    assert stored.height > usual.height


@pytest.mark.parametrize("far_bank", range(2, 20))
def test_spaces_keep_apart_and_dry_wherever_the_trunk_lies(far_bank):
    layout = lay_out(TRACK.but(far_bank=far_bank, sun=22))
    assert len(layout.spaces) == TRACK.goal + 1
    assert all(0 < x < WIDTH and 0 < y < layout.height for x, y in layout.spaces)
    assert min(math.dist(*pair) for pair in combinations(layout.spaces, 2)) > 110
    assert min(math.dist(space, water) for space in layout.spaces for water in layout.river) > 45


@pytest.mark.parametrize("seed", range(10))
def test_the_busiest_board_is_a_small_palette_png(seed):
    dwarf, ghost, *spaces = Random(seed).sample(range(TRACK.goal + 1), 8)
    view = replace(
        VIEW,
        dwarf=dwarf,
        spaces=dict(zip(CHILDREN[1:], spaces, strict=False)),
        ghosts=(WoodGhost(1, ghost, None), WoodGhost(2, None, None)),
        face=GHOST,
        task=TurnTask.CATCH,
        in_hand=2,
        freed=Child.BLUE,
    )
    png = draw(view)
    assert Image.open(BytesIO(png)).mode == "P"
    assert len(png) <= LARGEST


def test_the_rules_picture_is_small():
    assert Image.open(BytesIO(rules_picture())).format == "PNG"
    assert len(rules_picture()) <= LARGEST
