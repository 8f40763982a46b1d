"""`geisterbot export`: what is stored about a member, as JSON."""

import json
from collections.abc import Mapping
from dataclasses import fields, is_dataclass

from pydantic import BaseModel

from bot.admin.existing import existing_database, require_known
from bot.delivery.messages import Destination, DestinationKind, Messages
from engine.club.export import OwnTable, export

_LEFT_OUT_OF_VIEWS = (
    "version",  # It counts the opponent's secret actions too.
    "viewer",  # It repeats the row of `people`.
    "actions",  # It is computed, not stored.
    "terms_open",  # It is computed, not stored.
    "languages",  # These are other people's settings.
    "server",
)


async def export_member(url: str, user_id: int) -> str:
    async with existing_database(url) as database:
        await require_known(database, user_id)
        found = await export(database, user_id)
    document = {
        "format": 1,
        "user_id": user_id,
        **found.rows,
        "games": [_game(table) for table in found.tables],
        "unreadable_games": [{"id": table_id} for table_id in found.unreadable],
    }
    return json.dumps(_plain(document), indent=2)


def _game(table: OwnTable) -> dict[str, object]:
    view = {name: one for name, one in _fields(table.view) if name not in _LEFT_OUT_OF_VIEWS}
    # Only two fields of the DM's record are exported, as the rest includes an interaction's token.
    dm = Messages.read(table.messages).at(Destination(DestinationKind.DM, table.number))
    return view | {"requests": table.requests, "dm_message_id": dm.message, "dms_closed": dm.closed}


def _plain(value: object, name: str = "") -> object:
    """Converts a value for JSON. Ids become strings, because many readers round large numbers."""
    if isinstance(value, int) and (name in ("id", "rematch_of") or name.endswith("_id")):
        return str(value)
    if isinstance(value, Mapping):
        return {key: _plain(one, str(key)) for key, one in value.items()}
    if named := _fields(value):
        return _plain(dict(named))
    if isinstance(value, tuple | list):
        return [_plain(one) for one in value]
    return value


def _fields(value: object) -> list[tuple[str, object]]:
    """Lists the fields of a model, a dataclass or a named tuple. Anything else has none."""
    if isinstance(value, BaseModel):
        return list(value)
    names = [one.name for one in fields(value)] if is_dataclass(value) else []
    return [(name, getattr(value, name)) for name in names or getattr(value, "_fields", [])]
