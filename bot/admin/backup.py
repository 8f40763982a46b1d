"""`geisterbot backup`: copying the database to a file."""

from pathlib import Path

from bot.admin.problem import Problem, cause
from bot.admin.storage import damage_problem, require_own_log
from engine.database.backup import back_up, is_backup
from engine.database.errors import DatabaseUnavailable, Unusable
from engine.database.url import sqlite_file


def save_backup(url: str, target: Path) -> None:
    """Copies the database. An earlier backup is replaced; any other file is left alone."""
    if not (file := sqlite_file(url)):
        raise Problem(
            "The database is PostgreSQL: back it up with "
            "`pg_dump --format=custom --file=FILE URL` instead."
        )
    try:
        if not file.is_file():
            raise Problem(f"There is no database at {file}: start the bot, or check DATABASE_URL.")
        if target.exists() and not _is_replaceable(target, file):
            raise Problem(f"{target} exists and is not a backup: give another file name.")
        require_own_log(file)
        back_up(file, target)
    except Unusable:
        raise damage_problem(url) from None
    except (OSError, DatabaseUnavailable) as error:
        raise Problem(
            f"Cannot copy {file} to {target} ({cause(error)}): check that the database is "
            "readable, and that the copy's folder exists, is writable and has room."
        ) from None


def _is_replaceable(target: Path, file: Path) -> bool:
    """Tells whether a backup may overwrite `target`.

    It may if that is a backup or an empty file, as `mktemp` makes one, but not the database's own
    log or lock.
    """
    if not target.is_file() or target.samefile(file):
        return False
    if target.stat().st_size == 0:
        return not str(target.resolve()).startswith(str(file))
    return is_backup(target)
