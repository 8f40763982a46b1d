"""Compares what the messages show with what they should, and decides what to write."""

from collections.abc import Awaitable, Callable, Mapping
from enum import Enum, auto
from typing import NamedTuple

from bot.delivery import alerts
from bot.delivery.boards import Board, Boards, Claim, Kind, Spot, Token
from bot.delivery.depot import Claims
from bot.delivery.transport import STRAGGLING
from bot.delivery.wants import Want, Wants
from bot.screens.screen import Screen
from engine.table import Table

MOST_FAILURES = 300
"""After this many, about a day's worth, the result of a finished game is given up."""


class Chore(Enum):
    POST = auto()
    EDIT = auto()
    DELETE = auto()


class Tap(NamedTuple):
    """A tap on a board. Its answer can be the edit, which is quick and counts against no limit."""

    token: Token
    update: Callable[[Screen], Awaitable[None]]


class Job(NamedTuple):
    spot: Spot
    board: Board
    """As it was before the claim."""
    claim: Claim
    chore: Chore
    want: Want
    tap: Tap | None


Admit = Callable[[Spot, int], bool]
"""Whether so many calls that count against Discord's rate limit may be made now."""


class Plan:
    """The jobs to do now, and the boards with their claims, to be stored before any job begins."""

    def __init__(
        self,
        wants: Wants,
        boards: Boards,
        taps: Mapping[Spot, Tap],
        claims: Claims,
        admit: Admit,
        now: float,
    ) -> None:
        table = wants.table
        self._claims, self._admit, self._now = claims, admit, now
        self._over = table.session.ended_at is not None
        self.jobs: list[Job] = []
        self.held_back: list[Spot] = []
        self.retries: list[float] = []
        self._pending: list[float] = []
        spots = {}
        if not boards.done:
            boards = _noting_taps(table, boards, taps)
            for spot, want in wants.given(boards, now).items():
                spots[str(spot)] = self._consider(spot, boards.at(spot), want, taps.get(spot))
        times = [*self._pending, *self.retries]
        if self._over and not times:
            self.boards = Boards(format=1, done=True)
        else:
            self.boards = boards.but(spots=spots)
        self.due_at = min(filter(None, [*times, alerts.next_alert(table, now)]), default=None)

    def _consider(self, spot: Spot, board: Board, want: Want, tap: Tap | None) -> Board:
        if board.claim and self._claims.is_live(board.claim):
            self._pending.append(board.claim.until)
            return board
        board = self._doubting(board)
        if want.screen is None:
            board = board.discarded()
        chore = _chore(board, want)
        if chore is not Chore.EDIT or (tap and tap.token.message != board.message):
            tap = None
        if chore is None or not (tap or self._may_write(spot, board, chore)):
            return board
        claim = self._claims.new()
        self.jobs.append(Job(spot, board, claim, chore, want, tap))
        self._pending.append(claim.until)
        # Should the writer die, this tells the next one what is uncertain.
        if chore is Chore.POST:
            board = board.trying(want.edition)
        return board.but(claim=claim, shown=board.shown if chore is Chore.DELETE else None)

    def _doubting(self, board: Board) -> Board:
        if board.claim:  # Its writer has died.
            board = board.but(claim=None, recheck_at=self._now + STRAGGLING)
        if board.recheck_at > self._now:
            self._pending.append(board.recheck_at)
        elif board.recheck_at:
            board = board.but(shown=None, recheck_at=0)
        return board

    def _may_write(self, spot: Spot, board: Board, chore: Chore) -> bool:
        if self._over and (board.closed or board.failures >= MOST_FAILURES):
            return False
        if board.retry_at > self._now:
            self.retries.append(board.retry_at)
            return False
        calls = len(board.litter)
        if chore is Chore.POST or board.posting:
            # Before it a DM is opened, or after it the old message is deleted.
            calls += 2 + board.posting
        elif chore is Chore.EDIT and not board.live_token(self._now):
            calls += 1
        if calls and not self._admit(spot, calls):
            self.held_back.append(spot)
            self._pending.append(self._now)
            return False
        return True


def released(current: Board, job: Job, written: Board) -> Board:
    """What is known of a message once a job is back, given what else has happened to it."""
    if job.spot.kind is Kind.EPHEMERAL and current.message != job.board.message:
        return current  # The player has opened a new board, which this job did not touch.
    if current.claim is None or current.claim.but(overlapped=False) != job.claim:
        # Someone else has taken over, and this job may have written after them.
        known = (None, job.board.message, current.message)
        stray = () if written.message in known else (written.message,)
        return current.behind().but(litter=(*current.litter, *stray))
    token = written.token if current.token == job.board.token else current.token
    return written.but(token=token, shown=None if current.claim.overlapped else written.shown)


def lending(board: Board, spot: Spot, token: Token, shown: str | None) -> Board:
    """A board with the token of an interaction that was answered without a claim."""
    if spot.kind is Kind.EPHEMERAL and token.message != board.message:
        return Board(message=token.message, shown=shown, token=token)
    return board.but(token=token) if token.message == board.message else board


def _noting_taps(table: Table, boards: Boards, taps: Mapping[Spot, Tap]) -> Boards:
    for spot, tap in taps.items():
        board = boards.at(spot)
        if spot.kind is Kind.EPHEMERAL:
            # Of several ephemeral boards, the one that was tapped last follows the game.
            if tap.token.message != board.message:
                board = lending(board, spot, tap.token, shown=None)
        elif _is_stray(tap.token.message, board, table):
            board = board.but(litter=tuple({*board.litter, tap.token.message}))
        boards = boards.putting(spot, board)
    return boards


def _is_stray(message: int, board: Board, table: Table) -> bool:
    """Its post was never confirmed, or the database was restored from a backup."""
    if board.posting or board.claim or message == board.message:
        return False
    return message > table.id  # An older one is another game's, and the tap on it is forged.


def _chore(board: Board, want: Want) -> Chore | None:
    if want.screen:
        if board.message is None or board.posting or want.edition not in (None, board.edition):
            return Chore.POST
        if board.shown != want.screen.digest:
            return Chore.EDIT
    return Chore.DELETE if board.litter or board.posting else None
