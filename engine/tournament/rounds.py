"""Results, and the step from one round to the next. Rounds and boards count from 1."""

from dataclasses import replace

from engine.tournament import round_robin, state, swiss


def record(
    tournament: state.Tournament, round_number: int, board: int, result: state.PairingResult
) -> state.Tournament:
    """Notes a game's result, and withdraws whoever was absent.

    It never refuses, so that a game can always end: a second result for the same game, or one
    that comes after a cancellation, changes nothing.
    """
    pairing = _pairing(tournament, round_number, board)
    if pairing.result is not None or tournament.phase is state.TournamentPhase.OVER:
        return tournament
    pairing = pairing._replace(result=result)
    return _with_pairing(tournament, round_number, board, pairing).with_no_shows(pairing.absent)


def void(tournament: state.Tournament, round_number: int, board: int) -> state.Tournament:
    """Strikes out a game of any round, also after the end. Pairings and withdrawals stay."""
    pairing = _pairing(tournament, round_number, board)._replace(result=state.PairingResult.VOID)
    return _with_pairing(tournament, round_number, board, pairing)


def next_round(tournament: state.Tournament) -> state.Tournament:
    """Pairs the next round or ends the tournament, if it is `between_rounds`.

    The same state always gives the same pairings. A large Swiss is too slow for an event loop.
    """
    if not tournament.between_rounds:
        return tournament
    if not tournament.rounds_left:
        return replace(tournament, ending=state.TournamentEnding.COMPLETED)
    if tournament.system is state.System.SWISS:
        return _next_in_swiss(tournament)
    return _next_in_round_robin(tournament)


def _next_in_swiss(tournament: state.Tournament) -> state.Tournament:
    if len(tournament.active) < 2:
        return replace(tournament, ending=state.TournamentEnding.TOO_FEW_LEFT)
    if paired := swiss.pair(tournament):
        return tournament.with_round(paired)
    return replace(tournament, ending=state.TournamentEnding.NO_PAIRING_LEFT)


def _next_in_round_robin(tournament: state.Tournament) -> state.Tournament:
    """Goes on past rounds of nothing but forfeits, so that whoever stays gets all of theirs."""
    while tournament.rounds_left:
        tournament = tournament.with_round(round_robin.pair(tournament))
        if not tournament.between_rounds:
            return tournament
    if len(tournament.active) < 2:
        return replace(tournament, ending=state.TournamentEnding.TOO_FEW_LEFT)
    return replace(tournament, ending=state.TournamentEnding.COMPLETED)


def _pairing(tournament: state.Tournament, round_number: int, board: int) -> state.Pairing:
    if round_number < 1 or board < 1:
        raise IndexError("Rounds and boards count from 1")
    return tournament.rounds[round_number - 1].pairings[board - 1]


def _with_pairing(
    tournament: state.Tournament, round_number: int, board: int, pairing: state.Pairing
) -> state.Tournament:
    rounds = list(tournament.rounds)
    pairings = list(rounds[round_number - 1].pairings)
    pairings[board - 1] = pairing
    rounds[round_number - 1] = replace(rounds[round_number - 1], pairings=tuple(pairings))
    return replace(tournament, rounds=tuple(rounds))
