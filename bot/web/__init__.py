"""The board in a browser: a second front end on the engine's one door."""


class CannotListen(Exception):
    """The server's address or port is not to be had. Its argument is the error that says why."""
