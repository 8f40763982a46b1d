"""Discord's limits on payloads, many of which discord.py does not check."""

import re
import unicodedata
from base64 import b64decode
from collections.abc import Sequence

from fake_discord.errors import Code, Violation, require, within
from fake_discord.model import Json, Message

MAX_FILE_BYTES = 10 * 1024 * 1024
MAX_EMOJI_BYTES = 256 * 1024
ACTION_ROW, BUTTON, STRING_SELECT = 1, 2, 3
TEXT_INPUT, LABEL = 4, 18
LINK_STYLE = 5
SUBCOMMAND, GROUP = 1, 2
SLASH_COMMAND, ENTRY_POINT = 1, 4
CHANNEL_TYPES = {*range(6), *range(10, 16)}  # 16, media, is only in the preview of the API.


def check_message(message: Message) -> None:
    """Checks a message as it would stand after a write."""
    if not (message.content.strip() or message.embeds or message.attachments or message.components):
        raise Violation(400, Code.EMPTY_MESSAGE)
    _length("content", message.content, 0, 2000)
    _check_components(message.components)
    _check_embeds(message.embeds)
    _check_mentions(message.allowed_mentions or {})
    require(len(message.attachments) <= 10, "more than 10 files")
    for attachment in message.attachments:
        _length("alt text", attachment.alt_text, 0, 1024)
        if attachment.size > MAX_FILE_BYTES:
            raise Violation(413, Code.REQUEST_TOO_LARGE)


def check_nonce(nonce: object) -> None:
    _length("nonce", str(nonce), 0, 25)


def check_thread(thread: Json) -> None:
    _length("name", thread.get("name"), 1, 100)
    minutes = thread.get("auto_archive_duration", 1440)
    require(minutes in (60, 1440, 4320, 10080), "not a valid auto_archive_duration")


def check_emoji(emoji: Json) -> None:
    require(re.fullmatch(r"\w{2,32}", emoji["name"], re.ASCII), "not a valid name for an emoji")
    kind, _, data = emoji["image"].partition(";base64,")
    require(kind.startswith("data:image/"), "an emoji needs an image")
    require(len(b64decode(data)) <= MAX_EMOJI_BYTES, "an emoji exceeds 256 KiB")


def check_choices(choices: Sequence[Json]) -> None:
    require(len(choices) <= 25, "more than 25 choices")
    for choice in choices:
        for name in _translations(choice, "name"):
            _length("choice name", name, 1, 100)
        _length("choice value", str(choice["value"]), 0, 100)


def check_commands(commands: Sequence[Json]) -> None:
    require(len(commands) <= 100, "more than 100 commands")
    _distinct("command name", [str(command_key(command)) for command in commands])
    for index, command in enumerate(commands):
        with within(index):
            if command_key(command)[0] == SLASH_COMMAND:
                _check_command(command, levels_below=3)
            require(_characters(command) <= 8000, f"/{command['name']} exceeds 8000 characters")


def command_key(command: Json) -> tuple[int, str]:
    """Commands of different types may share a name."""
    return command.get("type", SLASH_COMMAND), command["name"]


def _check_components(rows: Sequence[Json]) -> None:
    require(len(rows) <= 5, "more than 5 rows")
    for row in rows:
        require(row.get("type") == ACTION_ROW, "only classic action rows are supported")
        parts = row["components"]
        room = 5 if all(part["type"] == BUTTON for part in parts) else 1
        require(1 <= len(parts) <= room, "a row holds 1 to 5 buttons or one select")
        for part in parts:
            (_check_button if part["type"] == BUTTON else _check_select)(part)
    ids = [part["custom_id"] for row in rows for part in row["components"] if "custom_id" in part]
    _distinct("custom_id", ids)


def _check_button(button: Json) -> None:
    require(button.get("label") or button.get("emoji"), "a button needs a label or an emoji")
    _length("label", button.get("label"), 0, 80)
    if button["style"] == LINK_STYLE:
        require("custom_id" not in button, "a link button has no custom_id")
        _length("url", button.get("url"), 1, 512)
    else:
        _length("custom_id", button.get("custom_id"), 1, 100)


def _check_select(select: Json) -> None:
    _length("custom_id", select.get("custom_id"), 1, 100)
    _length("placeholder", select.get("placeholder"), 0, 150)
    if select["type"] == STRING_SELECT:
        require(1 <= len(select.get("options", ())) <= 25, "a select holds 1 to 25 options")
        for option in select["options"]:
            for key, least in (("label", 1), ("value", 1), ("description", 0)):
                _length(f"option {key}", option.get(key), least, 100)


def _check_embeds(embeds: Sequence[Json]) -> None:
    require(len(embeds) <= 10, "more than 10 embeds")
    texts = []
    for embed in embeds:
        fields = embed.get("fields", ())
        require(len(fields) <= 25, "more than 25 embed fields")
        texts += [(embed.get("title"), 256), (embed.get("description"), 4096)]
        texts += [(embed.get("footer", {}).get("text"), 2048)]
        texts += [(f["name"], 256) for f in fields] + [(f["value"], 1024) for f in fields]
    for text, most in texts:
        _length("embed text", text, 0, most)
    require(sum(len(text or "") for text, _ in texts) <= 6000, "embeds exceed 6000 characters")


def _check_mentions(allowed: Json) -> None:
    for kind in ("users", "roles"):
        listed = allowed.get(kind, ())
        require(len(listed) <= 100, f"more than 100 allowed {kind}")
        require(not (listed and kind in allowed.get("parse", ())), f"{kind} parsed and listed")


def _check_command(node: Json, levels_below: int) -> None:
    """Checks a command, group, subcommand or option, and everything in it."""
    where = node["name"]
    for name in _translations(node, "name"):
        require(_is_command_name(name), f"{name!r} is not a valid name")
    for description in _translations(node, "description"):
        _length(f"description of {where}", description, 1, 100)
    for index, kind in enumerate(node.get("channel_types", ())):
        with within("channel_types", index):
            require(kind in CHANNEL_TYPES, f"{kind} is not a channel type")
    check_choices(node.get("choices", ()))
    require(not (node.get("choices") and node.get("autocomplete")), f"{where} cannot have both")
    options = node.get("options", ())
    require(levels_below or not options, f"{where} is nested too deeply")
    _check_siblings(where, options)
    for index, option in enumerate(options):
        with within("options", index):
            _check_command(option, levels_below - 1)


def _check_siblings(where: str, options: Sequence[Json]) -> None:
    require(len(options) <= 25, f"{where} has more than 25 options")
    _distinct(f"option of {where}", [option["name"] for option in options])
    required = [option.get("required", False) for option in options]
    require(required == sorted(required, reverse=True), f"{where}: required options come first")
    nested = {option["type"] in (SUBCOMMAND, GROUP) for option in options}
    require(len(nested) <= 1, f"{where} mixes subcommands and options")


def _is_command_name(name: str) -> bool:
    # Scripts such as Devanagari and Thai need combining marks, which `\w` leaves out.
    letters = "".join(c for c in name if not unicodedata.category(c).startswith("M"))
    return len(name) <= 32 and name == name.lower() and bool(re.fullmatch(r"[-'\w]+", letters))


def _characters(node: Json) -> int:
    """A command's size, in which each text counts by its longest translation."""
    keys = [key for key in ("name", "description", "value") if key in node]
    own = sum(max(len(str(text)) for text in _translations(node, key)) for key in keys)
    return own + sum(map(_characters, [*node.get("options", ()), *node.get("choices", ())]))


def _translations(node: Json, key: str) -> list[str]:
    return [node.get(key, ""), *(node.get(f"{key}_localizations") or {}).values()]


def _length(what: str, text: str | None, least: int, most: int) -> None:
    length = len(text or "")
    require(least <= length <= most, f"{what} has {length} characters, not {least} to {most}")


def _distinct(what: str, values: Sequence[str]) -> None:
    require(len(set(values)) == len(values), f"a {what} is repeated")
