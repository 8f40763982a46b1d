"""The board in a browser: a second front end, which calls the same `Tables` as Discord's."""


class CannotListen(Exception):
    """The server cannot bind its address or port. The argument is the error that says why."""
