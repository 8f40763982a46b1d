"""Request bodies: plain JSON, or multipart with `payload_json` and files."""

import json
import re
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import parse_qs

from fake_discord.errors import Code, Violation, require

_BOUNDARY = re.compile(r'boundary="?([^";]+)')
_NAME = re.compile(r'; name="([^"]*)"')
_FILENAME = re.compile(r'; filename="([^"]*)"')


@dataclass(frozen=True, slots=True)
class Upload:
    filename: str
    data: bytes


@dataclass(frozen=True, slots=True)
class Body:
    json: Any
    uploads: dict[str, Upload] = field(default_factory=dict)  # By the n of `files[n]`.


def parse(content_type: str, raw: bytes) -> Body:
    if boundary := _BOUNDARY.search(content_type):
        return _multipart(raw, boundary[1].encode())
    if content_type == "application/x-www-form-urlencoded":
        # What aiohttp makes of a form that holds no file.
        return Body(_decode(parse_qs(raw.decode()).get("payload_json", ["{}"])[0]))
    return Body(_decode(raw) if raw else {})


def _multipart(raw: bytes, boundary: bytes) -> Body:
    """Splits a body that is already in memory, which is less work than streaming it."""
    payload, uploads = {}, {}
    for part in (b"\r\n" + raw).split(b"\r\n--" + boundary)[1:-1]:
        head, _, data = part.partition(b"\r\n\r\n")
        name, filename = _NAME.search(head.decode()), _FILENAME.search(head.decode())
        if name and filename:
            uploads[name[1].removeprefix("files[").removesuffix("]")] = Upload(filename[1], data)
        else:
            require(name and name[1] == "payload_json", "a part is neither payload nor file")
            payload = _decode(data)
    return Body(payload, uploads)


def _decode(text: str | bytes) -> Any:
    try:
        return json.loads(text)
    except ValueError:
        raise Violation(400, Code.INVALID_JSON) from None
