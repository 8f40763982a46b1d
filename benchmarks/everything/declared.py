"""The name of everything that can be asked of the bot, read from where it is declared."""

from collections.abc import Iterator
from typing import get_args
from unittest.mock import Mock

from discord import app_commands

from bot import cli
from bot.app import create_bot
from bot.interactions.declarations import Verb, declared
from bot.interactions.handlers import all_handlers
from bot.settings import Settings
from bot.web.messages import Ask, Message, Wish


def everything() -> set[str]:
    return {*_slash_commands(), *_buttons(), *_web_messages(), *_command_line()}


def _slash_commands() -> Iterator[str]:
    tree = create_bot(Settings(database_url="sqlite:///never-opened.db")).tree
    for command in tree.walk_commands():
        if isinstance(command, app_commands.Command):
            yield f"/{command.qualified_name}"
            for parameter in command.parameters:
                if parameter.autocomplete:
                    yield f"suggest /{command.qualified_name} {parameter.display_name}"


def _buttons() -> Iterator[str]:
    unused = Mock()  # No handler is called, so none needs its services.
    for verb, _ in declared(Verb, all_handlers(unused, unused, unused, unused)):
        yield f"tap {verb.name}"


def _web_messages() -> Iterator[str]:
    for kind in get_args(Message):
        types = Wish if kind is Ask else get_args(kind.model_fields["type"].annotation)
        yield from (f"web {name}" for name in types)


def _command_line() -> Iterator[str]:
    return (f"geisterbot {name}" for name, *_ in cli.COMMANDS)
