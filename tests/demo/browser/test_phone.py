"""Every kind of screen at a width of 360 px, in each language."""

from itertools import cycle, pairwise

import pytest

from bot.demo.server import simulated
from bot.demo.transcript import buttons, latest
from bot.locales import LANGUAGES
from engine.games.geisterwaeldchen.track import GHOST
from tests.demo.browser.phone import Album
from tests.simulated.learning.test_lessons import LESSONS
from tests.simulated.world import LoadedDie

TALLEST = 600
MOVES = "c2c3 b5a5 c3c4 c5c4 e2f2 a5a4 f2f3 a4a3 f3f4 a3a2 b2a2 e5f5 f4f5 e6f6 f5f6 d5d4"


class Tour:
    def __init__(self, server, language):
        self.album, self.language, self.count = Album(server), language, 0
        self.env, self.members, self.channel = server.env, server.members, server.channel

    def board(self):
        return latest(self.channel)

    def dm(self, name):
        return latest(self.members[name].user.dm_channel)

    async def slash(self, name, command, /, **options):
        return (await self.members[name].slash(self.channel, command, **options)).response.message

    async def tap(self, name, message, ending):
        """Taps the first button whose id has this verb and argument, or this end after a comma."""
        member, ids = self.members[name], (one.custom_id for one in buttons(message))
        custom_id = next(
            one for one in ids if (one.endswith(ending) if "," in ending else f":{ending}" in one)
        )
        actor = member if message.guild else member.user
        return (await actor.click(message, custom_id=custom_id)).response.message

    def look(self, title, message):
        self.count += 1
        self.album.keep(f"{self.language}-{self.count:02}-{title}", message)

    async def geister(self):
        for name in ("Ann", "Bob"):
            await self.slash(name, "join")
        await self.slash("Ann", "option first", player=self.members["Ann"])
        await self.slash("Ann", "option exit", rule="classic")
        self.look("lobby", self.board())
        panel = await self.tap("Ann", self.board(), "options")
        self.look("options", panel)
        self.look("option", await self.tap("Ann", panel, "options:exit"))
        await self.slash("Ann", "start")
        await self.tap("Bob", self.dm("Bob"), "save")
        self.look("set-up", self.dm("Bob"))
        await self.slash("Ann", "setup", good="b1 c2 d1 e2")
        await self.slash("Bob", "setup", good="b5 c6 d6 e5")
        await self._moves(0, 4)
        self.look("captured", self.dm("Ann"))
        self.look("channel", self.board())
        history = await self.tap("Ann", self.dm("Ann"), "history")
        self.look("history", await self.tap("Ann", history, "mark:bad"))
        self.look("more", await self.tap("Bob", self.dm("Bob"), "more"))
        await self._moves(4, 10)
        await self.slash("Ann", "settings", confirm="captures")
        self.look("picked", await self.tap("Ann", self.dm("Ann"), "pick:b2"))
        self.look("confirm", await self.tap("Ann", self.dm("Ann"), "pick:b2a2"))
        await self._moves(10, 16)
        await self.slash("Bob", "draw")
        self.look("draw-or-exit", await self.tap("Ann", self.dm("Ann"), "pick:f6"))
        await self.slash("Ann", "move", move="f6out")
        self.look("lost", self.dm("Bob"))
        self.look("result", self.board())
        replay = await self.tap("Ann", self.board(), "replay")
        self.look("replay", await self.tap("Ann", replay, "replay:capture"))

    async def wood(self, die):
        await self.slash("Ann", "join", game="geisterwaeldchen")
        await self.tap("Ann", self.board(), "guest")
        await self.slash("Bob", "join")
        await self.slash("Ann", "option first", player=self.members["Ann"])
        self.look("wood-lobby", self.board())
        await self.slash("Ann", "start")
        turns = [("Ann", 3, "move red"), ("Ann", GHOST, "catch blue"), ("Bob", GHOST, "catch red")]
        for name, face, choice in [*turns, ("Ann", GHOST, "lift 1")]:
            die.faces = [face]
            self.look("wood-roll", self.board())
            self.look("wood-choose", await self.tap(name, self.board(), "act:roll"))
            await self.tap(name, self.board(), f"act:{choice}")
        self.look("wood-more", await self.tap("Ann", self.board(), "more"))
        await self.slash("Finn", "abort")

    async def crowded_boards(self, die):
        """The most that a board has to tell: two captures, and a round of six players."""
        for name in ("Ann", "Bob"):
            await self.slash(name, "join")
        await self.slash("Ann", "option first", player=self.members["Ann"])
        await self.slash("Ann", "start")
        await self.slash("Ann", "setup", good="b1 c2 d1 e2")
        await self.slash("Bob", "setup", good="b5 c6 d6 e5")
        for name, move in zip(cycle(("Ann", "Bob")), ["c2c3", "c5c4", "d2d3", "d5d4"]):
            await self.slash(name, "move", move=move)
        await self.slash("Ann", "move", move="c3c4")
        await self.slash("Bob", "move", move="d4d3")
        self.look("two-captures", self.dm("Ann"))
        self.look("ephemeral", await self.tap("Ann", self.board(), "board"))
        await self.slash("Bob", "draw")
        self.look("ephemeral-draw", await self.tap("Ann", self.board(), "board"))
        for name in ("Ann", "Bob"):
            await self.slash(name, "abort")
        await self.slash("Ann", "join", game="geisterwaeldchen")
        for _ in range(5):
            await self.tap("Ann", self.board(), "guest")
        await self.slash("Ann", "option first", player=self.members["Ann"])
        await self.slash("Ann", "start")
        die.faces = [3, 2, GHOST, 3, 1, GHOST, 2]
        for _ in range(6):
            await self.tap("Ann", await self.tap("Ann", self.board(), "act:roll"), "act:")
        self.look("wood-six-roll", self.board())
        self.look("wood-six-choose", await self.tap("Ann", self.board(), "act:roll"))
        await self.slash("Ann", "abort")

    async def text_board(self):
        for name in ("Ann", "Bob"):
            await self.slash(name, "join")
        await self.slash("Ann", "option first", player=self.members["Ann"])
        await self.slash("Ann", "start")
        self.look("set-up", self.dm("Ann"))
        await self.slash("Ann", "setup", good="b1 c2 d1 e2")
        await self.slash("Bob", "setup", good="b5 c6 d6 e5")
        await self._moves(0, 4)
        self.look("picked", await self.tap("Ann", self.dm("Ann"), "pick:b2"))

    async def family(self):
        user = self.members["Ann"].user

        async def choose(menu, ending):
            entries = menu.components[0].children[0].options
            return await user.select(menu, [next(e.value for e in entries if ending in e.value)])

        self.look("help", (await user.slash("help")).response.message)
        await user.slash("join", game="geisterwaeldchen")
        lobby = self.dm("Ann")
        self.look("lobby-alone", lobby)
        lobby = await self.tap("Ann", lobby, "guest")
        panel = await self.tap("Ann", lobby, "options")
        form = await choose(await self.tap("Ann", panel, "options:guests"), ":name:")
        panel = (await user.submit_modal(form, {"text": "Mia"})).response.message
        self.look("options", panel)
        whose = await self.tap("Ann", panel, "options:colours")
        self.look("whose-colour", whose)
        colours = (await choose(whose, "colour 1")).response.message
        self.look("colour", colours)
        await choose(colours, "purple")
        lobby = await self.tap("Ann", await self.tap("Ann", lobby, "computer"), "computer")
        self.look("lobby", lobby)
        self.look("wood-board", await self.tap("Ann", lobby, "start"))
        await self.slash("Ann", "join", game="geisterwaeldchen")
        added = await self.members["Ann"].click(
            self.board(), custom_id=buttons(self.board())[3].custom_id
        )
        self.look("known-guests", added.followups[-1].message)

    async def daily(self):
        await self.slash("Ann", "join")
        await self.slash("Ann", "option first", player=self.members["Ann"])
        await self.env.advance_time(20 * 60)
        self.look("old-lobby", await self.slash("Bob", "join"))
        await self.slash("Bob", "start")
        await self.slash("Ann", "setup", good="b1 c2 d1 e2")
        await self.slash("Bob", "setup", good="b5 c6 d6 e5")
        await self._moves(0, 4)
        more = await self.tap("Ann", self.dm("Ann"), "more")
        self.look("more", more)
        self.look("asked", await self.tap("Ann", more, "pause"))
        self.look("pause-wished", self.board())
        self.look("pause-notice", self.dm("Bob"))
        await self.tap("Bob", self.dm("Bob"), "pause")
        self.look("paused", self.board())
        await self.slash("Dana", "join")
        self.look("set-aside", self.dm("Bob"))
        await self.tap("Bob", self.dm("Bob"), "board")
        board = self.dm("Bob")
        self.look("set-aside-board", board)
        await self.tap("Bob", await self.tap("Bob", board, "more"), "resume")
        self.look("resumed", self.dm("Ann"))
        for command in ("join", "start"):
            await self.slash("Ann", command)
        ready = await self.members["Ann"].slash(self.channel, "setup", good="b1 c2 d1 e2")
        self.look("next-game", ready.followups[-1].message)

    async def learning(self):
        screen = await self.slash("Ann", "help")
        self.look("help", screen)
        screen = await self.tap("Ann", screen, "learn")
        for _, wrong, right in LESSONS:
            self.look("lesson", screen)
            failed = await self._exercise(screen, [wrong])
            if right == LESSONS[0][2]:
                self.look("failed", failed)
            solved = await self._exercise(await self.tap("Ann", failed, "try"), right)
            if right in (LESSONS[4][2], LESSONS[5][2]):
                self.look("solved", solved)
            screen = await self.tap("Ann", solved, "")
        await self.tap("Ann", screen, "act:ready")
        self.look("against-the-computer", self.dm("Ann"))
        screen = await self.slash("Ann", "puzzle")
        self.look("puzzle", screen)
        self.look("solution", await self.tap("Ann", screen, ",solve"))

    async def coach(self):
        for name in ("Ann", "Bob"):
            await self.slash(name, "join")
            await self.slash(name, "option disclose")
        await self.slash("Ann", "option first", player=self.members["Ann"])
        await self.slash("Ann", "start")
        await self.slash("Ann", "setup", good="b1 c2 d1 e2")
        await self.slash("Bob", "setup", good="b5 c6 d6 e5")
        await self._moves(0, 15)
        page = await self.slash("Bob", "review")
        self.look("review", page)
        while not buttons(page)[-1].disabled:
            page = await self.tap("Bob", page, "review:next")
            self.look("review", page)
        await self.slash("Ann", "computer", level="easy")
        await self.slash("Ann", "option first", player=self.members["Ann"])
        await self.slash("Ann", "start")
        await self.slash("Ann", "setup", good="b1 c2 d1 e2")
        self.look("hint", await self.tap("Ann", self.dm("Ann"), "hint"))

    async def club(self):
        await self.slash("Ann", "challenge", player=self.members["Bob"])
        self.look("challenge", self.board())
        await self.slash("Ann", "option clock", minutes=10, increment=5)
        await self.slash("Ann", "option first", player=self.members["Ann"])
        await self.tap("Bob", self.board(), "accept")
        await self.slash("Ann", "setup", good="b1 c2 d1 e2")
        await self.slash("Bob", "setup", good="b5 c6 d6 e5")
        await self._moves(0, 4)
        self.look("clock", self.dm("Ann"))
        self.look("new-table", await self.slash("Dana", "join"))
        self.look("games", await self.slash("Ann", "games"))
        self.look("question", await self.slash("Finn", "moderate ban", player=self.members["Bob"]))
        await self.slash("Finn", "tournament create", name="Winter Cup", start="in 2h")
        for name in ("Ann", "Bob", "Dana", "Finn"):
            await self.tap(name, self.board(), "enter")
        self.look("entrants", self.board())
        await self.tap("Finn", self.board(), "begin")
        self.look("round", self.board())
        page = await self.slash("Finn", "tournament standings")
        self.look("organiser", page)
        self.look("whom-to-remove", await self.tap("Finn", page, "entrants"))
        await self.tap("Finn", await self.slash("Finn", "tournament cancel"), "end")
        self.look("cancelled", self.board())

    async def calendar(self):
        names = ("Ann", "Bob", "Dana", "Finn")
        await self.slash("Finn", "tournament create", name="Cup", pace="live", start="in 40 min")
        for name in names:
            await self.tap(name, self.board(), "enter")
        card = self.board()
        await self.env.advance_time(11 * 60)
        self.look("reminder", self.dm("Ann"))
        await self.tap("Finn", card, "begin")
        for name in names:
            await self.tap(name, self.board(), "enter")
        for name in ("Bob", "Dana", "Finn"):
            await self.tap(name, self.dm(name), "act:ready")
        loser = next(name for name in names[1:] if "Ann" not in self.dm(name).content)
        question = (await self.members[loser].user.slash("resign")).response.message
        await self.tap(loser, question, "resign")
        await self.env.advance_time(5 * 60 + 15)
        self.look("no-show", self.dm("Ann"))
        self.look("break", self.board())
        page = await self.slash("Finn", "tournament standings")
        menu = await self.tap("Finn", page, "entrants")
        entry = menu.components[0].children[0].options[0]
        question = await self.members["Finn"].select(menu, [entry.value])
        self.look("remove", question.response.message)
        await self.tap("Finn", await self.slash("Finn", "tournament cancel"), "end")
        await self.slash("Finn", "tournament create", name="League")
        for name in names:
            await self.tap(name, self.board(), "enter")
        await self.tap("Finn", self.board(), "begin")
        for name in names:
            await self.tap(name, self.dm(name), "act:ready")
        self.look("total-time", self.dm("Ann"))

    async def alone(self):
        for level in ("easy", "hard", "easy"):
            await self.slash("Ann", "computer", level=level)
            await self.slash("Ann", "start")
            await self.tap("Ann", await self.slash("Ann", "resign"), "resign")
        await self.slash("Ann", "settings", timezone="new york")
        for _ in range(2):
            screen = await self.slash("Ann", "puzzle")
            self.look("own-puzzle", screen)
            await self.tap("Ann", screen, ",solve")
        self.look("profile", await self.slash("Ann", "stats"))
        self.look(
            "solvers", await self.tap("Ann", await self.slash("Ann", "leaderboard"), "leaders")
        )
        self.look("settings", await self.slash("Ann", "settings", text_board=True))
        self.look("profile-as-text", await self.slash("Ann", "stats"))

    async def _exercise(self, screen, moves, name="Ann"):
        for move in moves:
            screen = await self.tap(name, await self.tap(name, screen, f",{move[:2]}"), f",{move}")
        return screen

    async def _moves(self, start, stop):
        for number, move in list(enumerate(MOVES.split()))[start:stop]:
            await self.slash(("Ann", "Bob")[number % 2], "move", move=move)


def hit_by_a_second_tap(before, after):
    """The choices under Roll, whether the chat keeps the message's top still or its bottom."""
    (_, top, bottom), *_ = before.buttons
    *choices, _more = after.buttons
    spots = [(top + bottom) / 2 + shift for shift in (0, after.height - before.height)]
    return [label for label, over, under in choices if any(over < y < under for y in spots)]


@pytest.mark.parametrize("language", LANGUAGES)
async def test_no_row_wraps_and_no_control_is_out_of_reach(language):
    die = LoadedDie(1)
    async with simulated(die) as server:
        tour = Tour(server, language)
        for name in ("Ann", "Bob", "Dana", "Finn"):
            await tour.slash(name, "settings", language=language)
        await tour.geister()
        await tour.learning()
        await tour.wood(die)
        await tour.club()
        seen = await tour.album.measure()

    assert all(one.has_header for one in seen.values())
    assert max(one.pictures for one in seen.values()) == 9  # A board, and eight ghosts of our own.
    faults = faults_in(seen)
    faults += [
        f"{title} is {one.height} px high"
        for title, one in seen.items()
        if one.height > TALLEST and "wood" not in title
    ]
    assert faults == []


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_boards_with_the_most_to_tell_keep_their_controls_in_reach(language):
    """They have a tour of their own, as the page shows only so many messages."""
    die = LoadedDie(1)
    async with simulated(die) as server:
        tour = Tour(server, f"{language}-crowded")
        for name in ("Ann", "Bob"):
            await tour.slash(name, "settings", language=language)
        await tour.crowded_boards(die)
        seen = await tour.album.measure()

    assert faults_in(seen) == []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("subject", ["family", "alone", "daily", "calendar", "coach"])
async def test_the_screens_fit(subject, language):
    async with simulated(LoadedDie(1)) as server:
        tour = Tour(server, f"{language}-{subject}")
        for name in ("Ann", "Bob", "Finn"):
            await tour.slash(name, "settings", language=language)
        await tour.slash("Finn", "server", language=language)
        await getattr(tour, subject)()
        seen = await tour.album.measure()

    assert faults_in(seen) == []


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_text_board_leaves_its_turn_line_on_the_screen(language):
    async with simulated(LoadedDie(1)) as server:
        tour = Tour(server, f"{language}-text")
        await tour.slash("Ann", "settings", language=language, text_board=True)
        await tour.text_board()
        seen = await tour.album.measure()

    assert {title: one.height for title, one in seen.items() if one.height > TALLEST} == {}


def faults_in(seen):
    faults = [f"{title}: {row!r} wraps" for title, one in seen.items() for row in one.wrapped]
    faults += [f"{title} needs scrolling" for title, one in seen.items() if not one.in_view]
    faults += [
        f"{title}: a second tap lands on {label!r}"
        for (title, before), (_, after) in pairwise(seen.items())
        if title.endswith("roll")
        for label in hit_by_a_second_tap(before, after)
    ]
    return faults
