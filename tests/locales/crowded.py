"""Games that make the longest screens: full tables, long names, much news and every notice."""

from dataclasses import replace
from functools import cache
from random import Random

from engine.club.tournament_view import Board, EntrantView, TournamentView
from engine.club.tournaments import LONGEST_NAME as LONGEST_TOURNAMENT_NAME
from engine.computer.level import Level
from engine.games.game import Pace
from engine.games.geister.letters import LETTERS
from engine.games.geisterwaeldchen.track import GHOST, TRACK
from engine.preferences import Notes, Person, Server
from engine.results import RatingChange
from engine.session import apply, commands, lobby, log
from engine.store.table import Table
from engine.tournament import terms
from engine.tournament.entry import MOST_ENTRANTS
from engine.tournament.standings import TournamentStanding
from engine.tournament.state import PairingResult, System, TournamentEnding, TournamentPhase
from engine.venue import Channel

LONGEST_ID = 2**63 - 1
LONGEST_NAME = "\N{HEBREW LETTER ALEF}" + "*" * 31
"""It needs isolating, and each of its other characters an escape."""
NOW = 4_000_000_000

_COMPUTER, _GUEST = commands.SeatComputer(level=Level.HARD), commands.SeatGuest()
_PARTIES = [(6, []), (2, [_GUEST] * 4), (2, [_COMPUTER] * 4), (1, [_COMPUTER] * 5)]


class _Haunted(Random):
    """Rolls only ghosts, whose turns take the most words."""

    def randrange(self, stop):
        return TRACK.die.index(GHOST) % stop


@cache
def tables():
    duel = _lobby("geister", 2, [commands.SetOption(name="exit", value="classic")])
    clocked = apply(duel, 0, commands.SetClock(minutes=180, increment=60), NOW, Random(1))
    sessions = _stages(duel, Random(1), 200) + _stages(clocked, Random(1), 9)
    for members, others in _PARTIES:
        party = _lobby("geisterwaeldchen", members, others)
        sessions += _stages(party, Random(1), 400) + _stages(party, _Haunted(), 45)
    return [_table(session) for session in sessions]


@cache
def tournaments():
    """Of 128 entrants, in each phase and with each ending."""
    numbers = range(MOST_ENTRANTS)
    entrants = {n: EntrantView(LONGEST_ID - n, LONGEST_NAME, False, True) for n in numbers}
    entering = TournamentView(
        id=LONGEST_ID,
        venue=Channel(LONGEST_ID, LONGEST_ID),
        server=Server(LONGEST_ID, ""),
        languages=(),
        name=LONGEST_NAME.ljust(LONGEST_TOURNAMENT_NAME, "*"),
        system=System.ROUND_ROBIN,
        pace=Pace.LIVE,
        phase=TournamentPhase.ENTRY,
        ending=None,
        open_for_entry=True,
        check_in_until=None,
        round=0,
        rounds=127,
        entrants=entrants,
        boards=(),
        bye=None,
        standings=(),
        left_out=(),
        is_corrected=True,
        terms=terms.chosen(Pace.LIVE, None, 60, 180, {"exit": "classic"}),
        starts_at=None,
        next_round_at=None,
        round_ends_by=NOW,
        removable=tuple(numbers),
    )
    running = replace(
        entering,
        phase=TournamentPhase.RUNNING,
        round=127,
        boards=tuple(
            Board(entrants[n], entrants[n + 1], PairingResult.BOTH_ABSENT, LONGEST_ID)
            for n in numbers[::2]
        ),
        standings=tuple(
            TournamentStanding(n + 1, n, 126.5, 8001.5, 8001.25, True, n + 1 if n < 3 else None)
            for n in numbers
        ),
        left_out=(entrants[0],),
    )
    over = (
        replace(running, phase=TournamentPhase.OVER, ending=ending) for ending in TournamentEnding
    )
    return [entering, replace(entering, check_in_until=NOW), running, *over]


def _lobby(game, members, others):
    session = lobby.new(game, Pace.DAILY, NOW)
    for number in range(members):
        session = apply(session, number, commands.Join(), NOW, Random(1))
    for command in others:
        session = apply(session, 0, command, NOW, Random(1))
    keys = [*session.rules.options_type.model_fields, "first", "pace", "clock", "rated"]
    changed_by = {key: index % members for index, key in enumerate(keys)}
    session = replace(session, table_options=session.table_options.but(rated=False))
    return replace(session, first=session.players[-1].number, changed_by=changed_by)


def _stages(session, chance, most_steps):
    """The lobby and its rematch, the start, the moment with the most to tell, and each end."""
    played = [apply(session, 0, commands.Start(), NOW, chance)]
    choices = Random(1)
    while len(played) < most_steps and (turn := played[-1].turn).seats:
        now, seat = played[-1], turn.seats[0]
        action = choices.choice(now.rules.actions(now.view(seat), seat))
        act = commands.Act(action=action, step=turn.step)
        played.append(apply(now, now.players[seat].played_by, act, NOW, chance))
    running = [one for one in played if one.turn.seats]
    busiest = max(running, key=lambda one: len(log.dump(one)))
    members = [player.number for player in session.members]
    return [
        replace(_with_every_notice(session), overdue=False),
        lobby.rematch(busiest, LONGEST_ID, members, NOW),
        *map(_with_every_notice, (running[0], busiest, running[-1])),
        busiest,
        replace(busiest, warned=True),
        played[-1],
        apply(busiest, 0, commands.Resign(), NOW, chance),
        *(one.closed(why, NOW) for one in (session, busiest) for why in commands.Closure),
    ]


def _with_every_notice(session):
    members = tuple(player.number for player in session.members)
    offers = members[:1] if session.rules.draws else ()
    return replace(session, overdue=len(members) > 1, abort_votes=members[1:], draw_offers=offers)


def _table(session):
    members = (player.number for player in session.players if player.is_member)
    people = {
        number: Person(LONGEST_ID - number, "", name=LONGEST_NAME, setup="0123")
        for number in members
    }
    guests = {player.number: LONGEST_NAME for player in session.players if not player.is_member}
    marks = dict.fromkeys(LETTERS[1], "good") if session.rules.open_history else {}
    ratings = dict.fromkeys(people, RatingChange(9999, 1000)) if session.outcome else {}
    return Table(
        LONGEST_ID,
        Channel(LONGEST_ID, LONGEST_ID),
        Server(LONGEST_ID, ""),
        session,
        people,
        notes={0: Notes(marks=marks, guests=guests)},
        ratings=ratings,
        aborted_by=LONGEST_NAME if session.closure is commands.Closure.ABORTED else None,
    )
