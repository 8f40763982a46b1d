"""How a handler says what it handles. All that is particular to a verb or a command is here.

The decorators only attach a record to the method. `Dispatcher` and `tree` read it from there.
"""

from collections.abc import Awaitable, Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

import discord

from bot.delivery.transport import custom_ids
from bot.locales import Translator
from bot.screens.button_id import ButtonId
from engine.tables import Caller, Right, TableView

F = TypeVar("F", bound=Callable[..., Any])
D = TypeVar("D", bound="Declaration")

CommandHandler = Callable[..., Awaitable[None]]
Answering = Callable[[ButtonId, discord.Message], bool]
"""Tells whether a tap is answered by changing its own message, rather than by a private reply."""


def in_place(button: ButtonId, message: discord.Message) -> bool:
    """The answer changes the board, or the private message, that was tapped."""
    if not button.on_board:
        return message.flags.ephemeral
    # Anyone can forge a `custom_id`, and the answer to that must not replace another table's board.
    return any(one.startswith(button.prefix) for one in custom_ids(message))


def in_private(button: ButtonId, message: discord.Message) -> bool:
    """The answer leaves a board as it is, but takes the place of a private question."""
    return not button.on_board and message.flags.ephemeral


def by_reply(_button: ButtonId, _message: discord.Message) -> bool:
    """The answer is always a new private message."""
    return False


class Scope(NamedTuple):
    """The tables that a slash command can mean."""

    is_possible: Callable[[TableView], object]
    """Judged by the table's phase and game, and never by whose turn it is: a move that is typed
    too early must be refused, and not be made in another game."""
    onlookers: Right | None = None
    """The right that a caller without a seat needs. With None, only players can use the command."""


class Group(NamedTuple):
    """A slash command that has subcommands."""

    name: str
    description: str
    for_managers: bool = False
    in_dms: bool = True

    def __call__(self, name: str, description: str, cost: int) -> "Command":
        """Declares the handler of a subcommand."""
        return Command(name, description, cost, self)


class Typing(NamedTuple):
    """An argument that someone is typing, and for which they would like suggestions."""

    text: str
    caller: Caller
    t: Translator
    interaction: discord.Interaction


class Declaration:
    def __call__(self, handler: F) -> F:
        vars(handler)["declaration"] = self
        return handler


@dataclass(frozen=True)
class Verb(Declaration):
    """Declares the handler of the buttons with this verb. It takes a request and a `ButtonId`.

    Buttons stay in channels for ever, so a released verb never goes or changes its meaning.
    """

    name: str
    cost: int
    """About how many calls it leads to that count against Discord's rate limit. Moves are free."""
    answering: Answering = in_place
    scope: Scope | None = None
    """The tables that are meant when a slash command asks for this verb."""
    command: str | None = None
    """The description of a slash command that has the verb's name and no arguments."""
    is_move: bool = False
    """The tap is part of a move, so it is no double tap if it follows another such tap in a row
    that has stayed in place. On a board, the caller's preferences are not loaded for it."""
    only_shows: bool = False
    """It chooses nothing and costs nothing, so it is carried out even as half of a double tap."""


@dataclass(frozen=True)
class Command(Declaration):
    """Declares the handler of a slash command. It takes a request and the command's arguments."""

    name: str
    description: str
    cost: int
    """Counts calls as `Verb.cost` does. A verb that the command leads to is charged as well."""
    group: Group | None = None
    for_managers: bool = False
    in_dms: bool = True
    """Whether Discord offers it in the bot's DMs. For a subcommand, its group decides."""


@dataclass(frozen=True)
class Suggestions(Declaration):
    """Declares an autocomplete. Its handler takes a `Typing`, and gives the choices."""

    command: str
    parameter: str


def declared(kind: type[D], handlers: Iterable[object]) -> Iterator[tuple[D, Any]]:
    """Yields every declaration of one kind in these objects, each with its bound method."""
    for holder in handlers:
        for name, member in vars(type(holder)).items():
            if isinstance(declaration := getattr(member, "declaration", None), kind):
                yield declaration, getattr(holder, name)
