"""A month on a server of five, in three time zones, where no two are ever online together.

Each looks in once a day, and acts only on what their own messages show.
"""

import re
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from engine.notices import NoticeKind as Kind
from engine.session.clock import DAY, HOUR, MINUTE
from tests import en
from tests.catalogue import says
from tests.simulated.club.steps import admin
from tests.simulated.notices.reading import notice, told
from tests.simulated.world import buttons, labels

BERLIN, NEW_YORK, TOKYO = "Europe/Berlin", "America/New_York", "Asia/Tokyo"


def march(day, hour, zone):
    """Summer time begins on the 9th in New York, and on the 30th in Berlin."""
    day = date(2031, 3, 1) + timedelta(day - 1)
    return datetime.combine(day, time(hour), ZoneInfo(zone)).timestamp()


class Month:
    """Lets the days pass. Everyone who is not away plays their turns at their usual hour."""

    def __init__(self, world, habits):
        self.world, self.habits, self.away = world, habits, set()

    async def until(self, day, player):
        """Ends when this player has come online on that day, and has done nothing yet."""
        end = march(day, *self.habits[player])
        visits = {march(d, *habit): one for one, habit in self.habits.items() for d in range(1, 32)}
        for at in sorted(at for at in visits if self.now - HOUR < at <= end):
            await self.world.wait(max(0, at - self.now))
            if at < end and visits[at] not in self.away:
                await play_all_turns(visits[at])

    @property
    def now(self):
        return self.world.env.now().timestamp()


async def play_all_turns(player):
    while board := next(filter(asks_for_a_turn, player.dms), None):
        if en.READY in labels(board):
            await player.tap(board, en.READY)
        else:
            await run_for_the_exit(player, board)


def asks_for_a_turn(message):
    return en.READY in labels(message) or says(message, en.TAP_A_GHOST)


async def run_for_the_exit(player, board):
    """Takes the first good ghost that can get nearer to the top left corner."""
    for ghost in buttons(board):
        if ghost.emoji and ghost.emoji.name.startswith("good_ghost"):
            board = await player.tap(board, ghost.label)
            for label in labels(board):
                if label.startswith((en.LEFT, en.UP, en.EXIT)):
                    return await player.tap(board, label)
    raise AssertionError(f"{player.name} has no good ghost that can advance")


def offering(label, messages):
    return next(one for one in reversed(messages) if label in labels(one))


def games_played_out(player):
    escapes = "Your good ghost has escaped.", "{player}’s good ghost has escaped."
    return sum(says(one, ending) for one in player.dms for ending in escapes)


def time_in(message):
    return int(re.search(r"<t:(\d+)", message.content)[1])


async def test_five_who_never_meet_finish_games_and_a_tournament_and_take_a_holiday(world):
    ann, bob, cem, dora, emi = world.ann, world.bob, world.cem, admin(world), world.player("emi")
    habits = {
        emi: (12, TOKYO),
        dora: (8, BERLIN),
        cem: (21, TOKYO),
        ann: (19, BERLIN),
        bob: (18, NEW_YORK),
    }
    month = Month(world, habits)
    for player, (_, zone) in habits.items():
        await player.slash("settings", timezone=zone)

    # Ann opens a lobby. Almost two days later Cem finds it, and starts without her.
    await month.until(1, ann)
    await ann.slash("join")
    await month.until(3, cem)
    seated = await cem.tap(offering(en.JOIN, cem.sees()), en.JOIN)
    assert says(seated, en.HOST_HAS_WAITED, host="Ann")
    await cem.tap(seated, en.START)

    # Bob challenges two. Emi accepts in her DM after a restart, and Dora never answers.
    await month.until(3, bob)
    for rival in (emi, dora):
        await bob.slash("challenge", player=rival.member)
    await world.restart()
    await month.until(5, emi)
    await emi.tap(offering(en.ACCEPT, emi.dms), en.ACCEPT)

    # Ann goes on holiday in mid-game. Cem agrees to a pause on the next day.
    await month.until(5, ann)
    await play_all_turns(ann)
    await ann.tap_behind_more(ann.board, en.PAUSE)
    month.away.add(ann)
    await month.until(6, cem)
    await cem.tap(notice(cem, Kind.PAUSE_ASKED), en.PAUSE)

    # Dora plans a tournament for Monday, and the four who are at home enter it.
    await month.until(7, dora)
    planned = await dora.slash("tournament create", name="Spring Cup", start="mon 8pm")
    assert time_in(planned) == march(10, 20, BERLIN)
    for day, player in (7, dora), (7, cem), (7, bob), (8, emi):
        await month.until(day, player)
        await player.tap(offering(en.ENTER, player.sees()), en.ENTER)

    # Bob gets the paused game's channel for a lobby, which nobody joins.
    await month.until(8, bob)
    assert says(await bob.slash("join"), en.SEATED)
    await world.restart(down_for=HOUR)

    # The tournament starts by itself. Emi misses her set-up, and comes back.
    await month.until(10, ann)
    await world.wait(45 * MINUTE)  # The reminder is due, and the start is not yet.
    month.away.add(emi)
    await month.until(12, emi)
    await emi.tap(notice(emi, Kind.NO_SHOW), en.COME_BACK)
    month.away.remove(emi)

    # The bot is down for two days, which is longer than any turn.
    await month.until(13, cem)
    await world.restart(down_for=2 * DAY)

    # After two weeks Ann is back, and her game goes on by DM.
    await month.until(19, ann)
    await ann.tap(notice(ann, Kind.SET_ASIDE), en.MY_BOARD)
    await ann.tap_behind_more(ann.board, en.RESUME)
    month.away.remove(ann)
    await month.until(31, bob)

    # Every game was played to its end, but for Emi's first in the tournament.
    assert world.query("SELECT id FROM games WHERE ended_at IS NULL") == []
    assert [games_played_out(one) for one in (ann, bob, cem, dora, emi)] == [1, 3, 4, 3, 3]
    assert says(offering(en.RUN_IT_AGAIN, dora.sees()), en.FINAL_STANDINGS)

    # Whatever happened in someone's absence was told to them, once.
    soon, over = Kind.STARTS_SOON, Kind.TOURNAMENT_COMPLETED
    assert {one.name: told(one) for one in habits} == {
        "Ann": [Kind.PAUSED, Kind.SET_ASIDE],
        "Bob": [Kind.CHALLENGE_LAPSED, soon, Kind.FORFEIT_WON, Kind.LOBBY_LAPSED, over],
        "Cem": [Kind.PAUSE_ASKED, Kind.SET_ASIDE, soon, Kind.RESUMED, over],
        "Dora": [soon, over],
        "Emi": [soon, Kind.NO_SHOW, over],
    }
