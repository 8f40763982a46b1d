"""The board in a browser: a second front end on the engine's one door."""


class CannotListen(Exception):
    """The server's address or port is not to be had."""

    def __init__(self, error: Exception) -> None:
        self.error = error
