"""The admin's settings, from the environment or a `.env` file in the working folder."""

import re
from pathlib import Path
from typing import Annotated, Literal, Self
from urllib.parse import urlsplit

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

from engine.store.database import normalise_url


def data_folder() -> Path:
    return user_data_path("geisterbot", appauthor=False).resolve()


def _default_database_url() -> str:
    file = data_folder() / "geisterbot.db"
    return URL.create("sqlite", database=str(file)).render_as_string()


def _tidy(value: object) -> object:
    """Drop the spaces and quotes that `docker run --env-file` or a word processor leaves."""
    return value.strip().strip("\"'“”„‘’").strip() if isinstance(value, str) else value


def _base_url(secure: str, plain: str) -> AfterValidator:
    def check(url: str) -> str:
        try:
            parts = urlsplit(url)
            valid = parts.scheme in (secure, plain) and parts.hostname and parts.port != 0
        except ValueError:
            valid = False
        if not valid or re.search(r"\s", url):
            raise ValueError(f"must be an address that starts with {secure}:// or {plain}://")
        return url.rstrip("/")

    return AfterValidator(check)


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

    discord_token: SecretStr | None = None
    database_url: Annotated[str, AfterValidator(normalise_url)] = Field(
        default_factory=_default_database_url, repr=False
    )
    discord_api_url: Annotated[str, _base_url("https", "http")] = "https://discord.com/api/v10"
    discord_gateway_url: Annotated[str, _base_url("wss", "ws")] = "wss://gateway.discord.gg"
    shard_count: int = Field(default=1, ge=1, le=100_000)
    shard_ids: Annotated[list[int] | None, NoDecode] = None
    log_level: Annotated[
        Literal["debug", "info", "warning", "error"], BeforeValidator(lambda v: str(v).lower())
    ] = "info"
    log_format: Annotated[Literal["text", "json"], BeforeValidator(lambda v: str(v).lower())] = (
        "text"
    )
    metrics_port: int | None = Field(default=None, ge=1, le=65535)
    metrics_address: str = "127.0.0.1"

    @model_validator(mode="before")
    @classmethod
    def _tidy_values(cls, values: dict[str, object]) -> dict[str, object]:
        return {name: tidy for name, value in values.items() if (tidy := _tidy(value)) != ""}

    @field_validator("discord_token")
    @classmethod
    def _bare_token(cls, token: SecretStr | None) -> SecretStr | None:
        if token is None:
            return None
        bare = re.sub(r"(?i)^bot\s+", "", token.get_secret_value())
        if not re.fullmatch(r"[!-~]+", bare):
            raise ValueError("must be the token alone, with no spaces or other text")
        return SecretStr(bare)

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
