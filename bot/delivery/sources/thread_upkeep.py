"""What is done to a table's own thread: its players are added, and it is renamed or archived."""

from collections.abc import Mapping

from bot.delivery.messages import ALERT, CALL, CHANNEL, THREAD, Destination, Messages, ThreadChange
from bot.delivery.source import DesiredMessage
from bot.locales import Translator
from bot.screens import threads
from engine.tables import TableView


def changes(
    public: TableView, private: Mapping[int, TableView], messages: Messages, t: Translator
) -> dict[Destination, DesiredMessage]:
    """Gives the changes to a table's thread.

    Being added notifies a player, so whoever has turned alerts off is left out.
    """
    found = {
        THREAD._replace(number=number): _once("added", ThreadChange(member=view.viewer.id))
        for number, view in private.items()
        if view.viewer and view.viewer.alerts and not (public.over or public.rematch_of)
    }
    # Other threads had their players' names from the beginning, or hold an earlier game.
    if not (public.tournament or public.challenge or public.rematch_of):
        if public.started:  # Discord allows only two renames in ten minutes, so it waits till now.
            found[THREAD] = _once("named", ThreadChange(name=threads.name(public, t)))
        elif public.over and _is_empty(messages):  # To delete it would take Manage Threads.
            found[THREAD] = _once("archived", ThreadChange(archived=True))
    return found


def _once(key: str, change: ThreadChange) -> DesiredMessage:
    return DesiredMessage(None, key, change=change)


def _is_empty(messages: Messages) -> bool:
    """Tells whether the thread has no post, nor one on its way that would unarchive it."""
    states = map(messages.at, (CHANNEL, ALERT, CALL))
    return not any(one.message or one.posting or one.to_delete for one in states)
