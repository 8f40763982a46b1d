"""The one kind of error that an admin sees."""


class Problem(Exception):
    """Something that the admin can mend, told in one sentence with its remedy and no secret."""


def cause(error: BaseException) -> str:
    """Gives the first line of what a library said, to put inside a sentence."""
    said = str(getattr(error, "strerror", None) or error).strip()
    return said.partition("\n")[0].rstrip(".")[:200] or type(error).__name__
