from collections import Counter

import pytest

from engine.refusal import Reason
from engine.session import commands, lobby
from engine.session.commands import (
    Closure,
    Consent,
    Join,
    Leave,
    SeatGuest,
    SetFirst,
    SetOption,
    Start,
)
from tests.engine.sessions import ANN, BOB, CEM, Sitting, geister_under_way


def numbers(session):
    return [player.number for player in session.players]


def test_who_begins_is_drawn_and_the_others_follow_in_the_order_of_joining():
    orders = Counter(
        tuple(numbers(Sitting("geisterwaeldchen", 3, seed).do(ANN, Start()))) for seed in range(300)
    )
    assert orders.keys() == {(0, 1, 2), (1, 2, 0), (2, 0, 1)}
    assert min(orders.values()) > 70


def test_a_named_first_player_begins():
    assert numbers(Sitting(members=2).do(ANN, SetFirst(number=BOB), Start())) == [BOB, ANN]


def test_a_leaver_takes_their_consent_their_guests_and_the_first_move_along():
    sitting = Sitting(members=2)
    sitting.do(BOB, Consent(given=True), SetFirst(number=BOB), Leave())
    session = sitting.do(sitting.session.next_number, Join())
    assert session.first is None
    assert not any(player.discloses for player in session.players)

    party = Sitting("geisterwaeldchen", 2)
    assert numbers(party.do(BOB, SeatGuest(), SeatGuest(), Leave())) == [ANN]


def test_unseating_takes_back_computers_and_own_guests_latest_first():
    party = Sitting("geisterwaeldchen", 2)
    party.do(ANN, SeatGuest(), commands.SeatComputer(level="easy"))
    party.do(BOB, SeatGuest())
    assert numbers(party.do(ANN, commands.Unseat())) == [ANN, BOB, 2, 4]
    assert numbers(party.do(ANN, commands.Unseat())) == [ANN, BOB, 4]
    assert party.refusal(ANN, commands.Unseat()) is Reason.NOBODY_TO_UNSEAT


def test_a_lobby_closes_when_only_computers_are_left():
    session = Sitting(members=1).do(ANN, commands.SeatComputer(level="easy"), Leave())
    assert session.closure is Closure.LEFT


@pytest.mark.parametrize(
    ("game", "members", "by", "command", "reason"),
    [
        ("geister", 1, ANN, Join(), Reason.ALREADY_SEATED),
        ("geister", 2, CEM, Join(), Reason.LOBBY_FULL),
        ("geisterwaeldchen", 6, ANN, SeatGuest(), Reason.LOBBY_FULL),
        ("geister", 1, ANN, Start(), Reason.TOO_FEW_PLAYERS),
        ("geister", 2, CEM, Start(), Reason.NOT_A_PLAYER),
        ("geister", 2, CEM, Leave(), Reason.NOT_A_PLAYER),
        ("geister", 2, CEM, Consent(given=True), Reason.NOT_A_PLAYER),
        ("geister", 1, ANN, SeatGuest(), Reason.NO_SHARED_SCREEN),
        ("geister", 1, ANN, SetFirst(number=BOB), Reason.NOT_SEATED),
        ("geister", 1, ANN, SetOption(name="jokers", value="no"), Reason.NOT_OF_THIS_GAME),
        ("geister", 1, ANN, SetOption(name="limit", value="19"), Reason.BAD_VALUE),
        ("geister", 1, ANN, SetOption(name="limit", value="2001"), Reason.BAD_VALUE),
        ("geister", 1, ANN, SetOption(name="exit", value="door"), Reason.BAD_VALUE),
        ("geisterwaeldchen", 1, ANN, Consent(given=True), Reason.NOT_OF_THIS_GAME),
        ("geister", 2, ANN, commands.Resign(), Reason.NOT_STARTED),
    ],
)
def test_a_lobby_refuses(game, members, by, command, reason):
    assert Sitting(game, members).refusal(by, command) is reason


@pytest.mark.parametrize("command", [Consent(given=True), Start(), SetFirst(number=ANN)])
def test_nothing_of_the_lobby_changes_after_the_start(command):
    assert geister_under_way().refusal(ANN, command) is Reason.ALREADY_STARTED


def rematch_of(sitting, members):
    again = Sitting()
    again.session = lobby.rematch(sitting.session, 7, members, again.now)
    return again


def test_a_rematch_starts_once_all_have_accepted_with_the_next_player_and_no_consent():
    sitting = Sitting(members=2)
    sitting.do(ANN, Consent(given=True), SetOption(name="limit", value="40"))
    sitting.start()
    again = rematch_of(sitting, [ANN, BOB])
    assert not again.do(ANN, Join()).started
    session = again.do(BOB, Consent(given=True), Join())
    assert session.started
    assert session.options.limit == 40
    assert [(p.number, p.discloses) for p in session.players] == [(BOB, True), (ANN, False)]


def test_someone_who_is_here_takes_the_seat_of_someone_who_has_not_accepted():
    again = rematch_of(geister_under_way(), [ANN, BOB])
    again.do(ANN, Join())
    again.now += lobby.SEAT_HELD - 1
    assert again.refusal(CEM, Join()) is Reason.SEAT_HELD
    again.now += 1
    assert numbers(again.do(CEM, Join())) == [ANN, CEM]


def test_a_seat_that_was_declined_is_free_at_once():
    again = rematch_of(geister_under_way(), [ANN, BOB])
    again.do(ANN, Join())
    again.do(BOB, commands.DeclineRematch())
    assert numbers(again.do(CEM, Join())) == [ANN, CEM]
