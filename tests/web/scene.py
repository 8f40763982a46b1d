"""Alice and Bob on the fake Discord, with a bot that offers the web board."""

from tests.loopback.real_bot.scene import Scene


class WebScene(Scene):
    def stale(self, table):
        """The board that is expected in the channel lacks Open board."""
        return [one for one in super().stale(table) if "the channel has old buttons" not in one]
