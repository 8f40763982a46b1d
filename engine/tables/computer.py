"""Takes the computer's turns."""

from contextlib import suppress
from functools import partial

from engine.background import Background, Runner
from engine.computer.pace import ReplyTiming, paced_reply
from engine.computer.pool import Pool, Question
from engine.games.game import Seat
from engine.refusal import Refusal
from engine.session import clock
from engine.session.commands import Act
from engine.store.table import Table
from engine.tables.access import Caller
from engine.tables.transactions import Transactions


class Computer:
    """Plays after each commit of this process that puts it on turn, and when a timer asks."""

    def __init__(
        self,
        transactions: Transactions,
        pool: Pool,
        background: Background,
        timing: ReplyTiming | None,
    ) -> None:
        """With no `timing` it replies at once, which is safe only where nobody plays against it."""
        self._transactions, self._pool, self._timing = transactions, pool, timing
        self._playing = Runner(background)
        transactions.listeners.append(self._notice)

    def start(self, table: Table) -> None:
        """Begins the computer's action if it is on turn, unless that has begun already."""
        seat, turn = clock.computer_on_turn(table.session), table.session.turn
        if seat is not None:
            # A set-up can begin anew with the seats swapped, while the computer still thinks.
            position = table.id, turn.number, turn.step, seat
            self._playing.start(position, partial(self._play, table, seat))

    def _notice(self, _table_id: int, table: Table | None, _caller: Caller | None) -> None:
        if table:
            self.start(table)

    async def _play(self, table: Table, seat: Seat) -> None:
        session, chance = table.session, self._transactions.chance
        player = session.players[seat]
        assert player.computer
        assert session.state
        view, history = session.view(seat), session.rules.history(session.state)
        seed = chance.randrange(2**32)
        question = Question(session.game, view, history, seat, player.computer, seed)
        member = min((person.id for person in table.people.values()), default=0)
        # A set-up is drawn by lot, which takes equally long whatever comes out.
        if self._timing and session.turn.number > 0:
            action = await paced_reply(self._pool, question, member, chance, self._timing)
        else:
            action = await self._pool.choose(question, member)
        act = Act(action=action, step=session.turn.step)
        acting = self._transactions.sending(table.id, player.number, act)
        with suppress(Refusal):  # The table has moved on, as by a resignation or a pause.
            await self._transactions.commit(acting)
