"""Discord's refusals, by their JSON error codes."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum


class Code(IntEnum):
    GENERAL = 0
    UNKNOWN_CHANNEL = 10003
    UNKNOWN_MESSAGE = 10008
    UNKNOWN_USER = 10013
    UNKNOWN_WEBHOOK = 10015
    UNKNOWN_INTERACTION = 10062
    FLAGGED_AS_SPAM = 20026
    TOO_OLD_TO_EDIT = 30046
    OPENING_DMS_TOO_FAST = 40003
    REQUEST_TOO_LARGE = 40005
    ALREADY_ACKNOWLEDGED = 40060
    MISSING_ACCESS = 50001
    EMPTY_MESSAGE = 50006
    CANNOT_MESSAGE_USER = 50007
    MISSING_PERMISSIONS = 50013
    WRONG_CHANNEL_TYPE = 50024
    INVALID_WEBHOOK_TOKEN = 50027
    INVALID_FORM_BODY = 50035
    THREAD_IS_ARCHIVED = 50083
    INVALID_JSON = 50109
    CANNOT_REMOVE_ENTRY_POINT = 50240
    NO_MUTUAL_GUILDS = 50278
    THREAD_ALREADY_CREATED = 160004


class ApiError(Exception):
    """A refusal that even a faultless bot can meet, such as a deleted channel."""

    def __init__(self, status: int, code: int, message: str = "") -> None:
        super().__init__(message or Code(code).name.replace("_", " ").capitalize())
        self.status = status
        self.code = code
        self.field: tuple[str | int, ...] = ()  # The path to the faulty part of the payload.


class RateLimited(ApiError):
    def __init__(self, retry_after: float, *, code: int = 0, is_global: bool = False) -> None:
        super().__init__(429, code, "You are being rate limited.")
        self.retry_after = retry_after
        self.is_global = is_global


class Violation(ApiError):
    """A refusal that is the bot's own fault."""


def require(condition: object, problem: str) -> None:
    """Refuses a payload, as Discord does, unless `condition` holds."""
    if not condition:
        raise Violation(400, Code.INVALID_FORM_BODY, f"Invalid Form Body: {problem}")


@contextmanager
def within(*path: str | int) -> Iterator[None]:
    """A violation inside is about this part of the payload."""
    try:
        yield
    except Violation as violation:
        violation.field = (*path, *violation.field)
        raise
