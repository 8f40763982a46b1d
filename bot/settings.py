"""The admin's settings, from the environment or a `.env` file in the working folder."""

import re
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated, Literal, Self
from urllib.parse import quote, unquote, urlsplit

import yarl
from platformdirs import user_data_path
from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    SecretStr,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict
from sqlalchemy import URL

from bot.setting_files import SettingFileError, read_setting, tidy
from engine.database.retention import DEFAULT_DAYS, Copies
from engine.database.url import normalise_url, sqlite_file


def data_folder() -> Path:
    return user_data_path("geisterbot", appauthor=False).resolve()


def _default_database_url() -> str:
    file = data_folder() / "geisterbot.db"
    return URL.create("sqlite", database=str(file)).render_as_string()


def _folder(written: Path) -> Path:
    # Between double quotes, .env reads the \b of C:\backups as a control character.
    if re.search(r"[\0-\x1f]", str(written)):
        raise ValueError("must be a path on one line, without quotes if it has a backslash")
    try:
        return written.expanduser().resolve()
    except UnicodeError:
        raise ValueError("must be in ASCII, unless the bot runs with LANG=C.UTF-8") from None
    except (RuntimeError, OSError):
        raise ValueError("must name a folder by a path that can be followed") from None


def _bare_token(token: str) -> str:
    bare = re.sub(r"(?i)^bot\s+", "", token)
    if not re.fullmatch(r"[!-~]+", bare):
        raise ValueError("must be the token alone, with no spaces or other text")
    return bare


def _is_address(url: str, *schemes: str) -> bool:
    try:
        parts = urlsplit(url)
        valid = parts.scheme in schemes and parts.hostname and parts.port != 0
    except ValueError:
        return False
    return bool(valid) and not re.search(r"[\s<>]", url)


def _address(secure: str, plain: str) -> AfterValidator:
    def check(url: str) -> str:
        if not _is_address(url, secure, plain):
            raise ValueError(f"must be an address that starts with {secure}:// or {plain}://")
        return url

    return AfterValidator(check)


def _proxy_url(written: SecretStr) -> SecretStr:
    """Adds a missing scheme and escapes the password, so that the log can find and hide it."""
    url = written.get_secret_value().rstrip("/")
    if "://" not in url:
        url = f"http://{url}"
    if not _is_address(url, "http", "https") or re.search(r"[/?#]", url.partition("://")[2]):
        raise ValueError(
            "must name an HTTP proxy, as in http://user:password@host:3128, "
            "with any sign in the password escaped, such as / as %2F"
        )
    parts = urlsplit(url)
    login, _, host = parts.netloc.rpartition("@")
    if not unquote(login).isascii() or ":" in unquote(parts.username or ""):
        raise ValueError("must have a user and password in ASCII, and no colon in the user")
    login = ":".join(quote(unquote(part), safe="") for part in login.split(":", 1))
    return SecretStr(f"{parts.scheme}://{login}{'@' if login else ''}{host}")


def _web_url(written: str) -> str:
    """Spells the address as a browser does, since each request's origin is compared with it."""
    url = yarl.URL(written)
    if url.user or url.password or re.search("[?#]", written):
        raise ValueError("must be the board's address alone, as in https://geister.example.org")
    if url.scheme == "http" and not _is_private(url.host or ""):
        raise ValueError(
            "must start with https://, unless it names this machine or a private network: "
            "over plain HTTP, others could see the ghosts and take the seats"
        )
    return str(url).rstrip("/")


def _is_private(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return f".{host}".endswith(_PRIVATE_DOMAINS)
    return not (address.is_global or address.is_unspecified)


_PRIVATE_DOMAINS = ".localhost", ".local", ".lan", ".internal", ".home.arpa"
_WEB = AfterValidator(_web_url)
_BASE = AfterValidator(lambda url: url.rstrip("/"))
_TOKEN = AfterValidator(lambda token: SecretStr(_bare_token(token.get_secret_value())))
_ANY_CASE = BeforeValidator(lambda word: str(word).lower())
_FROM_FILES = {"discord_token": _bare_token, "database_url": normalise_url}


class Settings(BaseSettings):
    """Every field is the environment variable of the same name. An empty value means the default.

    A validator's message continues a sentence that starts with the variable's name.
    """

    model_config = SettingsConfigDict(
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        frozen=True,
        hide_input_in_errors=True,
    )

    discord_token: Annotated[SecretStr, _TOKEN] | None = None
    discord_token_file: Path | None = None
    database_url: Annotated[str, AfterValidator(normalise_url)] = Field(
        default_factory=_default_database_url, repr=False
    )
    database_url_file: Path | None = None
    backup_folder: Annotated[Path, AfterValidator(_folder)] | None = None
    backup_days: int = Field(default=DEFAULT_DAYS, ge=0, le=3650)
    discord_proxy: Annotated[SecretStr, AfterValidator(_proxy_url)] | None = None
    discord_api_url: Annotated[str, _address("https", "http"), _BASE] = (
        "https://discord.com/api/v10"
    )
    discord_gateway_url: Annotated[str, _address("wss", "ws"), _BASE] = "wss://gateway.discord.gg"
    # The limit keeps /help within one message.
    privacy_url: Annotated[str, Field(max_length=500), _address("https", "http")] | None = None
    shard_count: int = Field(default=1, ge=1, le=100_000)
    shard_ids: Annotated[list[int] | None, NoDecode] = None
    log_level: Annotated[Literal["debug", "info", "warning", "error"], _ANY_CASE] = "info"
    log_format: Annotated[Literal["text", "json"], _ANY_CASE] = "text"
    admin_alerts: bool = True
    metrics_port: int | None = Field(default=None, ge=1, le=65535)
    metrics_address: str = "127.0.0.1"
    web_url: Annotated[str, Field(max_length=200), _address("https", "http"), _WEB] | None = None
    web_port: int = Field(default=8080, ge=1, le=65535)
    web_address: str = "127.0.0.1"

    @property
    def proxy_url(self) -> str | None:
        """The proxy's address with its user and password in the clear, as aiohttp needs it."""
        return self.discord_proxy.get_secret_value() if self.discord_proxy else None

    @property
    def copies(self) -> Copies | None:
        """The backups of a SQLite database. The bot makes none of PostgreSQL."""
        if not (file := sqlite_file(self.database_url)):
            return None
        return Copies(file, self.backup_folder or file.parent / "backups", self.backup_days)

    @model_validator(mode="before")
    @classmethod
    def _tidy_and_read_files(cls, given: dict[str, object]) -> dict[str, object]:
        tidied = {name: tidy(one) if isinstance(one, str) else one for name, one in given.items()}
        values = {name: value for name, value in tidied.items() if value != ""}
        for field, check in _FROM_FILES.items():
            if path := values.get(f"{field}_file"):
                name = field.upper()
                if values.get(field):
                    raise SettingFileError(f"Both {name} and {name}_FILE are set: remove one.")
                values[field] = read_setting(name, str(path), check)
        return values

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _split_shard_ids(cls, ids: object) -> object:
        if not isinstance(ids, str):
            return ids
        numbers = re.split(r"[,\s]+", ids.strip("[], "))
        if not all(number.isdecimal() for number in numbers):
            raise ValueError("must be shard numbers with commas between them, such as 0,1")
        return sorted({int(number) for number in numbers})

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        if any(shard not in range(self.shard_count) for shard in self.shard_ids or ()):
            raise ValueError(
                f"SHARD_IDS must all be below SHARD_COUNT, which is {self.shard_count}"
            )
        return self
