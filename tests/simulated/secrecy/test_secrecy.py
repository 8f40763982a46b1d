"""The same moves over set-ups that differ only in survivors must look the same to everyone else."""

import pytest
from pydantic import TypeAdapter

from bot.delivery import responder
from engine.games.geister.state import State
from tests import en
from tests.catalogue import says
from tests.games.geister import boards
from tests.simulated.secrecy.evening import (
    ANN,
    ANN_OTHERWISE,
    BOB,
    BOB_OTHERWISE,
    MOVES,
    Terms,
    spend_evening,
)
from tests.simulated.world import buttons

BOTH = ("ann", "bob")
DEFERRED_REPLY, DEFERRED_UPDATE, SUGGESTIONS = 5, 6, 8


def assert_secret(owner, opponent, one, other):
    assert one.received_by(opponent) == other.received_by(opponent)
    assert one.received_by("cem") == other.received_by("cem")
    assert one.received_by(owner) != other.received_by(owner)
    for _, _, text in one.in_public():
        assert '"is a reply": false' in text
        assert "(you)" not in text


def last_in_public(witness):
    return next(text for _, deed, text in reversed(witness.in_public()) if deed == "send")


async def test_with_no_consent_nobody_learns_a_survivor(tmp_path):
    terms = Terms(arrange_by_taps=True, reviews=True)
    usual, _ = await spend_evening(tmp_path, terms)
    ann_differs, _ = await spend_evening(tmp_path, terms, (ANN_OTHERWISE, BOB))

    assert en.ESCAPED in last_in_public(usual)
    for shown in ("chances.png", en.TRY_IT_AGAIN_FROM_HERE, en.MY_GUESSES):
        assert any(shown in text for _, _, text in usual.received_by("bob"))
    assert_secret("ann", "bob", usual, ann_differs)


async def test_marks_reach_nobody_but_their_maker(tmp_path):
    usual, _ = await spend_evening(tmp_path, Terms())
    otherwise, _ = await spend_evening(tmp_path, Terms(anns_guess=en.MARK_BAD))

    assert_secret("ann", "bob", usual, otherwise)


async def test_one_consent_discloses_nothing_on_text_boards_or_with_closed_dms(tmp_path):
    terms = Terms(
        consents=("bob",), closed_dms="bob", text_board=True, exit_rule="classic", reviews=True
    )
    usual, _ = await spend_evening(tmp_path, terms)
    bob_differs, _ = await spend_evening(tmp_path, terms, (ANN, BOB_OTHERWISE))

    assert en.ESCAPED in last_in_public(usual)
    assert_secret("bob", "ann", usual, bob_differs)


async def test_deferred_answers_keep_every_secret_and_stay_private(tmp_path, monkeypatch):
    monkeypatch.setattr(responder, "DEFER_AFTER", 0)
    terms = Terms(consents=("bob",), closed_dms="bob", slow_database=True)
    usual, answers = await spend_evening(tmp_path, terms)
    ann_differs, _ = await spend_evening(tmp_path, terms, (ANN_OTHERWISE, BOB))

    assert answers == {DEFERRED_REPLY, DEFERRED_UPDATE, SUGGESTIONS}
    assert en.ESCAPED in last_in_public(usual)
    assert_secret("ann", "bob", usual, ann_differs)


async def test_an_aborted_game_discloses_nothing_despite_both_consents(tmp_path):
    terms = Terms(consents=BOTH, ending="abort", reviews=True)
    usual, _ = await spend_evening(tmp_path, terms)
    bob_differs, _ = await spend_evening(tmp_path, terms, (ANN, BOB_OTHERWISE))

    assert en.ABORTED in last_in_public(usual)
    assert_secret("bob", "ann", usual, bob_differs)


async def test_with_both_consents_the_survivors_are_shown_but_only_at_the_end(tmp_path):
    witness, _ = await spend_evening(tmp_path, Terms(consents=BOTH, ending="draw"))

    assert (
        f"Blue: {en.GOOD_ON(squares='b1 b5 c1 c2')}, {en.BAD_ON(squares='d1 d2 e1')}."
        in last_in_public(witness)
    )
    assert (
        f"Orange: {en.GOOD_ON(squares='b6 c6 e2')}, {en.BAD_ON(squares='c5 d5 d6 e6')}."
        in last_in_public(witness)
    )
    end = witness.in_public()[-1][0]
    for name in ("ann", "bob", "cem"):
        boards = [
            (step, text)
            for step, deed, text in witness.received_by(name)
            if deed != "delete" and ".png" in text
        ]
        assert {(says(text, en.HIDDEN_ON), step < end) for step, text in boards} == {
            (True, True),
            (False, False),
        }


@pytest.mark.parametrize(
    ("moves", "text_board"),
    [([], False), (MOVES[:6], True), ([*MOVES[:6], "b5c5", "e2f2"], False)],
    ids=["at the start", "after captures, as text", "with a hidden ghost about to escape"],
)
async def test_a_hint_is_the_same_whatever_the_computers_ghosts_are(world, moves, text_board):
    ann = world.ann
    await ann.slash("settings", text_board=text_board)
    await ann.slash("computer", level="easy")
    await ann.slash("option first", player=ann.member)
    await ann.slash("start")
    await ann.slash("setup", good=ANN)
    hints = set()

    for good in (BOB, "b5 d5 d6 e6"):
        state = boards.play(boards.opening([ANN.split(), good.split()]), *moves)
        stored = TypeAdapter(State).dump_json(state).decode()
        world.sql(f"UPDATE games SET session = json_set(session, '$.state', json('{stored}'))")
        board = await ann.tap(await ann.slash("board"), en.HINT)
        styles = tuple((one.label, one.style) for one in buttons(board))
        pictures = tuple(
            (one.description, world.env.backend.cdn.get(one.url)) for one in board.attachments
        )
        hints.add((board.content, styles, pictures))

    ((hint, _, pictures),) = hints
    assert "💡" in hint
    assert bool(pictures) != text_board
