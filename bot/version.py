"""The installed version."""

from importlib.metadata import PackageNotFoundError, version


def installed_version() -> str:
    try:
        return version("geisterbot")
    except PackageNotFoundError:  # `python -m bot` also runs from a folder that is not installed.
        return "from source"
