"""The `geisterbot` command.

Each subcommand imports what it needs when it runs: the computer's worker processes import this
module again, and `health` runs every minute.
"""

import argparse
import sys
import time
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from bot.admin.problem import Problem

EXIT_PROBLEM = 78  # EX_CONFIG in sysexits.h
EXIT_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    try:
        arguments = _parse(argv)
        code: int = arguments.command(arguments)
    except Problem as problem:
        print(problem, file=sys.stderr)
        return EXIT_PROBLEM
    except KeyboardInterrupt:
        return EXIT_INTERRUPTED
    return code


def _parse(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = _parser()
    arguments, extra = parser.parse_known_args(argv)
    if extra and arguments.name == "copy":  # argparse would print them, with any password.
        raise Problem("Give `copy` only the target's URL, in quotes: the source is DATABASE_URL.")
    return parser.parse_args(argv)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="geisterbot",
        description="A Discord bot for the board games Geister and Geisterwäldchen.",
        epilog="Settings come from the environment or .env; only DISCORD_TOKEN is required.",
    )
    parser.add_argument(
        "--version", dest="command", action="store_const", const=_version, help="print the version"
    )
    parser.set_defaults(command=_run)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", dest="name")
    for name, command, summary in COMMANDS:
        commands.add_parser(name, help=summary, description=summary).set_defaults(command=command)
    commands.choices["demo"].add_argument(
        "--headless", action="store_true", help="play one game in the terminal, with no browser"
    )
    commands.choices["selftest"].add_argument(
        "channel", metavar="CHANNEL_ID", help="a text channel's id or link"
    )
    commands.choices["backup"].add_argument("file", type=Path, metavar="FILE", help="the copy")
    commands.choices["restore"].add_argument(
        "file",
        type=Path,
        nargs="?",
        metavar="FILE",
        help="the backup, or - to read it from standard input; without one, lists the backups",
    )
    for name in ("export", "forget"):
        commands.choices[name].add_argument("user_id", metavar="USER_ID", help="their Discord id")
    commands.choices["copy"].add_argument(
        "url", metavar="URL", help="the empty database, written like DATABASE_URL"
    )
    return parser


def _version(_: argparse.Namespace) -> int:
    from bot.version import installed_version

    print("geisterbot", installed_version())
    return 0


def _run(_: argparse.Namespace) -> int:
    from bot.admin.shutdown import exit_on_sigterm

    with exit_on_sigterm():
        from bot.admin.environment import load_settings
        from bot.admin.run import run
        from bot.timing import Timing

        run(load_settings(), Timing())
    return 0


def _demo(arguments: argparse.Namespace) -> int:
    if not find_spec("simcord"):
        raise Problem(
            "The demo is not installed: in the project's folder, run `scripts/run demo`, "
            "or `pip install '.[demo]'` first."
        )
    from bot.demo import main as demo

    return demo(arguments.headless)


def _doctor(_: argparse.Namespace) -> int:
    from bot.admin.doctor import examine

    return 0 if examine() else EXIT_PROBLEM


def _selftest(arguments: argparse.Namespace) -> int:
    from bot.admin.selftest.command import selftest

    return 0 if selftest(arguments.channel) else EXIT_PROBLEM


def _health(_: argparse.Namespace) -> int:
    from bot.admin.environment import load_settings
    from bot.admin.health import HEALTHY, diagnose

    verdict = diagnose(load_settings())
    print(verdict)
    return 0 if verdict == HEALTHY else 1


def _maintain(arguments: argparse.Namespace) -> int:
    """Carries out one of the commands that work on the database."""
    from bot.admin import backup, copying, existing, export, forget, logs, restore, status, storage
    from bot.admin.environment import load_settings, run_loop

    match arguments.name:
        case "backup":
            backup.save_backup(load_settings().database_url, arguments.file)
            print(f"Saved a copy of the database as {arguments.file}.")
        case "restore":
            print(restore.restore(load_settings(), arguments.file))
        case "migrate":
            settings = load_settings()
            logs.start_logging(settings)
            storage.require_not_lost(settings)
            run_loop(storage.prepare_database(settings.database_url))
            print(f"The database {storage.describe(settings.database_url)} is up to date.")
        case "status":
            print(run_loop(status.status(load_settings().database_url)))
        case "export":
            user_id = existing.parse_user_id(arguments.user_id)
            print(run_loop(export.export_member(load_settings().database_url, user_id)))
        case "forget":
            user_id = existing.parse_user_id(arguments.user_id)
            run_loop(forget.forget_member(load_settings(), user_id, time.time, print))
        case "copy":
            run_loop(copying.copy_database(load_settings(), arguments.url))
    return 0


COMMANDS = (
    ("run", _run, "connect to Discord and host games (the default)"),
    ("demo", _demo, "try the bot on a simulated Discord, with no token"),
    ("doctor", _doctor, "check the settings, the database, the token and the commands"),
    ("selftest", _selftest, "try in a channel what the bot assumes of Discord, then clean up"),
    ("health", _health, "tell whether the running bot is connected and free of trouble"),
    ("backup", _maintain, "copy the SQLite database, also while the bot runs"),
    ("restore", _maintain, "put a backup in the database's place, with the bot stopped"),
    ("migrate", _maintain, "bring the database's schema up to date, as run does"),
    ("status", _maintain, "count servers, players, open games and overdue work"),
    ("export", _maintain, "print what is stored about a member, as JSON"),
    (
        "forget",
        _maintain,
        "give up a member's open games and erase the member, as /forget does",
    ),
    ("copy", _maintain, "copy the whole database into an empty one, SQLite or PostgreSQL"),
)
