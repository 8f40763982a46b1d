import pytest

from engine.games.game import TIME, Outcome
from engine.refusal import Reason
from engine.session import clock, commands
from engine.session.clock import DAY, HOUR, MINUTE
from engine.session.commands import (
    ClaimTimeout,
    Closure,
    Consent,
    Leave,
    OfferDraw,
    Resign,
    TakeOver,
    VoteAbort,
)
from tests.engine.sessions import ANN, BOB, CEM, Sitting, geister_under_way


def against_computer():
    sitting = Sitting(members=1)
    sitting.do(ANN, commands.SeatComputer(level="easy"))
    sitting.start()
    return sitting


def test_an_action_counts_only_on_turn_and_at_the_step_that_was_seen():
    sitting = geister_under_way()
    assert sitting.refusal(BOB, commands.Act(action="b5b4", step=0)) is Reason.NOT_YOUR_TURN
    sitting.act(ANN, "b2b3")
    sitting.act(BOB, "b5b4")
    assert sitting.refusal(ANN, commands.Act(action="c2c3", step=0)) is Reason.STALE


@pytest.mark.parametrize(
    ("consenting", "ending", "disclosed"),
    [
        ([], Resign(), False),
        ([ANN], Resign(), False),
        ([ANN, BOB], Resign(), True),
        ([ANN, BOB], commands.Close(why=Closure.ABORTED), False),
    ],
)
def test_survivors_are_disclosed_only_with_a_result_and_every_consent(
    consenting, ending, disclosed
):
    sitting = Sitting(members=2)
    for number in consenting:
        sitting.do(number, Consent(given=True))
    assert not any(ghost.kind for ghost in sitting.start().view(None).ghosts)
    kinds = [ghost.kind for ghost in sitting.do(ANN, ending).view(None).ghosts]
    assert all(kinds) if disclosed else not any(kinds)


def test_only_a_player_who_is_not_ready_may_still_leave():
    sitting = Sitting(members=2)
    sitting.start()
    sitting.act(ANN, "ready")
    assert sitting.refusal(ANN, Leave()) is Reason.TOO_LATE_TO_LEAVE
    assert sitting.do(BOB, Leave()).outcome is None
    assert sitting.refusal(ANN, Resign()) is Reason.GAME_OVER


def test_a_draw_offer_outlasts_the_offerers_move_but_not_the_opponents():
    sitting = geister_under_way()
    sitting.do(ANN, OfferDraw(), VoteAbort())
    assert sitting.refusal(ANN, OfferDraw()) is Reason.ALREADY_ASKED
    assert sitting.act(ANN, "b2b3").draw_offers == (ANN,)
    sitting.act(BOB, "b5b4")
    assert sitting.do(BOB, OfferDraw(), VoteAbort()).ended_at is None
    assert sitting.do(ANN, OfferDraw()).outcome.drawn


def test_the_computer_declines_a_draw_and_agrees_to_abort():
    sitting = against_computer()
    assert sitting.refusal(ANN, OfferDraw()) is Reason.COMPUTER_PLAYS_ON
    assert sitting.do(ANN, VoteAbort()).closure is Closure.ABORTED


def test_a_member_resigns_for_their_guests_too():
    sitting = Sitting("geisterwaeldchen", 2)
    sitting.do(ANN, commands.SeatGuest())
    sitting.start()
    assert sitting.do(ANN, Resign()).outcome.winners == (1,)


def test_a_member_who_holds_every_seat_resigns_to_no_result():
    sitting = Sitting("geisterwaeldchen", 1)
    sitting.do(ANN, commands.SeatGuest())
    sitting.start()
    assert sitting.do(ANN, Resign()).closure is Closure.LEFT


def test_nobody_loses_on_time_until_the_other_claims():
    sitting = geister_under_way()
    sitting.wait(DAY - 1)
    assert sitting.refusal(BOB, ClaimTimeout()) is Reason.TIME_NOT_UP
    assert sitting.wait(1).ended_at is None
    assert sitting.refusal(ANN, ClaimTimeout()) is Reason.NOTHING_TO_CLAIM
    assert sitting.do(BOB, ClaimTimeout()).outcome.winners == (1,)


def test_a_late_move_still_counts_and_gives_the_next_turn_its_full_time():
    sitting = geister_under_way()
    sitting.wait(DAY + HOUR)
    session = sitting.act(ANN, "b2b3")
    assert not session.overdue
    assert clock.deadline(session) == sitting.now + DAY


def test_arranging_does_not_put_the_deadline_off():
    sitting = Sitting(members=2)
    deadline = clock.deadline(sitting.start())
    sitting.wait(HOUR)
    assert clock.deadline(sitting.act(ANN, "shuffle")) == deadline


def test_a_claim_in_geisterwaeldchen_drops_one_player_and_the_game_goes_on():
    sitting = Sitting("geisterwaeldchen", 3)
    sitting.start()
    sitting.wait(5 * MINUTE)
    session = sitting.do(CEM, ClaimTimeout())
    assert (session.awaited, session.overdue, session.outcome) == ((BOB,), False, None)
    assert sitting.refusal(ANN, Resign()) is Reason.NOT_A_PLAYER


def test_a_turn_that_ran_out_during_an_outage_starts_afresh():
    sitting = geister_under_way()
    session = sitting.wait(9 * DAY, credit=9 * DAY)
    assert (session.overdue, session.ended_at) == (False, None)
    assert clock.deadline(session) == sitting.now + DAY


@pytest.mark.parametrize(
    ("make", "after"), [(geister_under_way, 2 * DAY), (against_computer, HOUR)]
)
def test_an_abandoned_game_can_be_taken_over(make, after):
    sitting = make()
    sitting.wait(after - 1)
    assert sitting.refusal(None, TakeOver()) is Reason.CHANNEL_BUSY
    sitting.wait(1)
    assert sitting.do(None, TakeOver()).closure is Closure.TAKEN_OVER


@pytest.mark.parametrize(
    ("make", "after", "outcome"),
    [
        (lambda: Sitting(members=1), 3 * DAY, None),
        (geister_under_way, 7 * DAY, Outcome(winners=(1,), ending=TIME)),
    ],
)
def test_an_idle_session_closes_and_is_won_by_whoever_was_kept_waiting(make, after, outcome):
    sitting = make()
    session = sitting.wait(after - 1)
    assert clock.next_timer(session) == sitting.now + 1
    session = sitting.wait(1)
    assert (session.closure, session.outcome) == (Closure.IDLE, outcome)
    assert clock.next_timer(session) is None
