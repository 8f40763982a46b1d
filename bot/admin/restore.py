"""`geisterbot restore`: putting a backup in the place of the database."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import make_url

from bot.admin.environment import run_loop
from bot.admin.existing import OlderDatabase, is_bot_running
from bot.admin.forget import forget_member
from bot.admin.instance import Instance
from bot.admin.problem import Problem, cause
from bot.settings import Settings
from engine.database.backup import log_of, parts_of
from engine.database.errors import DatabaseUnavailable, Unusable
from engine.database.forgotten import forgotten_since
from engine.database.migrating import NewerDatabase
from engine.database.restoring import NotOurDatabase, checked_copy, put_in_place
from engine.database.retention import Copies

STANDARD_INPUT = Path("-")


def restore(settings: Settings, named: Path | None) -> str:
    """Restores a file, and says what it did. It migrates nothing, so an older bot can follow."""
    if not (copies := settings.copies):
        raise Problem(
            "The database is PostgreSQL: stop the bot, and restore into an empty database with "
            "`pg_restore --dbname=URL FILE` instead."
        )
    file, backup = copies.file, _find(named, copies)
    if is_bot_running(settings):
        raise Problem(f"A bot is running on {file}: stop it first.")
    instance = Instance(settings)
    with instance.claimed(), _checked(backup, file) as copy:
        forgotten = _forget_again(copy, file, settings)
        try:
            _chown_to_bot(file, copy, instance.lock_file)
            kept = put_in_place(copy, file)
        except OSError as error:
            raise Problem(
                f"Cannot replace {file} ({cause(error)}): run this again as the bot's user."
            ) from None
    lines = [f"Restored {_name(backup)} as {file}. Start the bot.", forgotten]
    if kept:
        lines.append(f"The database that was there is kept as {kept}.")
    return "\n".join(lines)


def _forget_again(copy: Path, file: Path, settings: Settings) -> str:
    """Takes out of the copy whoever has been forgotten since, and says what came of that."""
    if (user_ids := forgotten_since(copy, file)) is None:
        return "If a member was forgotten since this backup, run `geisterbot forget` for them anew."
    url = make_url(settings.database_url).set(database=str(copy))
    in_copy = settings.model_copy(update={"database_url": str(url)})
    try:
        for user_id in user_ids:
            run_loop(forget_member(in_copy, user_id, time.time, say=lambda _: None))
    except OlderDatabase:
        listed = ", ".join(map(str, user_ids))
        return f"Then run `geisterbot forget` for each member who was forgotten since: {listed}."
    return f"Members who were forgotten since this backup, and stay so: {len(user_ids)}."


def _find(named: Path | None, copies: Copies) -> Path:
    """Finds the backup by its path or, among the bot's own, by its name. A refusal lists those."""
    if named and (named == STANDARD_INPUT or (os.access(named, os.F_OK) and not named.is_dir())):
        return named
    try:
        known = {copy: _listed(copy) for copy in copies.newest_first()}
    except OSError as error:
        raise Problem(f"Cannot list the backups ({cause(error)}): ask as the bot's user.") from None
    if found := next((copy for copy in known if Path(copy.name) == named), None):
        return found
    lacking = f"There is no file {named}" if named else "No file is named"
    if not known:
        raise Problem(
            f"{lacking}, and there is no backup in {copies.folder}: give the path of one, or "
            "check BACKUP_FOLDER."
        )
    advice = f"{lacking}: run `geisterbot restore FILE` with one of the backups above."
    raise Problem("\n".join([*known.values(), advice]))


def _listed(copy: Path) -> str:
    status = copy.stat()
    written = datetime.fromtimestamp(status.st_mtime, UTC)
    return f"{written:%Y-%m-%d %H:%M} UTC  {status.st_size / 10**6:7.1f} MB  {copy}"


def _name(backup: Path) -> str:
    return "the standard input" if backup == STANDARD_INPUT else str(backup)


@contextmanager
def _checked(backup: Path, file: Path) -> Iterator[Path]:
    """Lends a checked copy of the backup, and has a sentence for each reason to refuse it."""
    refusal = f"Nothing was changed, because {_name(backup)}"
    try:
        with ExitStack() as stack:
            is_piped = backup == STANDARD_INPUT
            source = sys.stdin.buffer if is_piped else stack.enter_context(backup.open("rb"))
            log = None if is_piped else log_of(backup.resolve())
            yield stack.enter_context(checked_copy(source, log, file))
    except NotOurDatabase:
        raise Problem(
            f"{refusal} is not a database of geisterbot: `geisterbot restore` lists the backups."
        ) from None
    except Unusable:
        raise Problem(
            f"{refusal} is damaged: choose another backup, which `geisterbot restore` lists."
        ) from None
    except NewerDatabase as error:
        raise Problem(
            f"{refusal} is from a newer geisterbot (schema {error}): upgrade the bot first."
        ) from None
    except (OSError, DatabaseUnavailable) as error:
        raise Problem(
            f"{refusal} cannot be copied ({cause(error)}): check that the bot's user may read it, "
            f"and that {file.parent} has room."
        ) from None


def _chown_to_bot(file: Path, *others: Path) -> None:
    """Gives the files to the bot's user, if this runs under `sudo`.

    That user is whoever owns the database, or else its folder.
    """
    if sys.platform != "win32" and os.geteuid() == 0:
        owner = (file if file.exists() and file.stat().st_uid else file.parent).stat()
        for one in filter(Path.exists, (*parts_of(file), *others)):
            os.chown(one, owner.st_uid, owner.st_gid, follow_symlinks=False)
