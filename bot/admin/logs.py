"""The log: readable lines or JSON, on standard error, with no secret in it."""

import json
import logging
import re
from datetime import UTC, datetime
from urllib.parse import unquote, urlsplit

from sqlalchemy import make_url

from bot.admin.problem import cause
from bot.settings import Settings

HIDDEN = "[hidden]"

# A library's error may quote an interaction's token, a URL's password, a row or a model's input.
_QUOTED_SECRETS = re.compile(
    r"""(/(?:webhooks|interactions)/\d+/)[^/\s'"?]+"""
    r"|(://[^/\s:@]*:)[^/\s@]+(?=@)"
    r"|(DETAIL: |input_value=).*"
)
# Hiding a shorter password wherever it occurs would garble the log, and so give it away.
_SHORTEST_SECRET = 12


def start_logging(settings: Settings) -> None:
    """Sets up the log.

    Libraries log nothing below a warning whatever LOG_LEVEL is, since they would log payloads.
    """
    handler = logging.StreamHandler()
    handler.setFormatter(LogFormatter(settings))
    level = logging.getLevelNamesMapping()[settings.log_level.upper()]
    logging.basicConfig(level=max(level, logging.WARNING), handlers=[handler], force=True)
    logging.captureWarnings(True)
    for package in ("bot", "engine"):
        logging.getLogger(package).setLevel(level)


class Redactor:
    def __init__(self, settings: Settings) -> None:
        token = settings.discord_token.get_secret_value() if settings.discord_token else ""
        password = make_url(settings.database_url).password or ""
        proxy_password = urlsplit(settings.proxy_url or "").password or ""
        secrets = token, password, proxy_password, unquote(proxy_password)
        self._secrets = [secret for secret in secrets if len(secret) >= _SHORTEST_SECRET]

    def redact(self, text: str) -> str:
        for secret in self._secrets:
            text = text.replace(secret, HIDDEN)
        return _QUOTED_SECRETS.sub(rf"\1\2\3{HIDDEN}", text)


class LogFormatter(logging.Formatter):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._as_json = settings.log_format == "json"
        self._redact = Redactor(settings).redact

    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        fields = {name: self._redact(text) for name, text in self._fields(record).items()}
        if self._as_json:
            level = record.levelname.lower()
            return json.dumps({"time": time, "level": level, "logger": record.name, **fields})
        return f"{time} {record.levelname:<7} {record.name}: " + "\n".join(fields.values())

    def _fields(self, record: logging.LogRecord) -> dict[str, str]:
        message = record.getMessage()
        if not record.exc_info or (error := record.exc_info[1]) is None:
            return {"message": message}
        if record.name == "discord.shard":  # It reconnects by itself: a traceback would only alarm.
            return {"message": f"{message} ({cause(error)})"}
        return {"message": message, "exception": self.formatException(record.exc_info)}
