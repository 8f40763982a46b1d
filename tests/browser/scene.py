"""Alice, Bob and Carol, who now have browsers too."""

import re

from engine.games.geisterwaeldchen.track import GHOST, TRACK
from tests import en
from tests.loopback.real_bot.scene import WOOD, Scene

ESCAPE = ["e2e3", "b5b4", "e3e4", "b4b3", "e4e5", "b3b2", "e5f5", "b2a2", "f5f6"]
"""From `Scene.arrange`: each side captures a bad ghost, and Alice's good one reaches an exit."""
_RED_WALKS = (3, "Red")
RED_WINS = [
    (GHOST, "Blue"),
    (GHOST, "Green"),
    (GHOST, en.GHOST(ghost=1), "Yellow"),
    *[_RED_WALKS] * 10,  # Into the river, back from the tower, and past the sun.
    (GHOST, "Blue"),
    (en.JOKER, "Green"),
    *[_RED_WALKS] * 4,
]
"""Each turn's face and choices, for `family`."""


class WebScene(Scene):
    def __init__(self, discord, database, tabs, dice, shard=0):
        super().__init__(discord, database, shard)
        self.tabs, self._dice = tabs, dice

    def another(self):
        return WebScene(self.discord, self.database, self.tabs, self._dice)

    def stale(self, _table):
        """The soak's idea of a current board lacks Open board, so delivery at rest must do."""
        return []

    async def link(self, user):
        return re.search("<(http.+)>", (await self.say(user, "web")).content)[1]

    async def open(self, user, **device):
        """Their board, once it shows the table."""
        tab = await self.tabs.new(**device)
        await tab.open(await self.link(user))
        return tab

    async def type_moves(self, moves):
        """From the first move on, in Discord."""
        for number, move in enumerate(moves):
            await self.say((self.alice, self.bob)[number % 2], "move", move=move)

    async def begin_with(self, option, **value):
        """A game of Geister, up to the first move."""
        await self.lobby()
        await self.say(self.alice, f"option {option}", **value)
        await self.say(self.alice, "start")
        await self.arrange()

    async def against_the_computer(self):
        """A game of Geister at the normal level, in which Alice is to set up and then begin."""
        await self.lobby(with_bob=False)
        await self.say(self.alice, "computer", level="normal")
        await self.say(self.alice, "start")

    async def family(self, guests=1):
        """A game of Geisterwäldchen at Alice's screen."""
        await self.lobby(WOOD, with_bob=False)
        for _ in range(guests):
            await self.press(self.alice, self.board, en.ADD_GUEST)
        await self.say(self.alice, "start")

    def load_die(self, face):
        self._dice.write_text(str(TRACK.die.index(face)))

    async def tap_action(self, user, action):
        """On the channel's board of Geisterwäldchen."""
        await self.converged()
        ids = (one.custom_id for one in self.board.buttons)
        await self.press(user, self.board, custom_id=next(i for i in ids if i.endswith(action)))
