"""Reading the settings for a command, with a sentence for every mistake."""

import io
import re
from pathlib import Path

from dotenv.parser import parse_stream  # Undocumented; the public API skips a bad line.
from pydantic import ValidationError

from bot.admin.problem import Problem, cause
from bot.setting_files import SettingFileError, encoding_of
from bot.settings import Settings

ENV_FILE = Path(".env")
WHERE = "in .env or the environment"


def load_settings() -> Settings:
    encoding = _check_env_file()
    try:
        return Settings(_env_file_encoding=encoding)
    except ValidationError as error:
        raise Problem(_first_mistake(error)) from None


def require_token(settings: Settings) -> str:
    if settings.discord_token is None:
        raise Problem(
            "DISCORD_TOKEN is not set: copy the token from your application's Bot page at "
            f"https://discord.com/developers/applications and set it {WHERE}."
        )
    return settings.discord_token.get_secret_value()


def _check_env_file() -> str:
    """The file's encoding. A line that cannot be read is refused, since dotenv would skip it."""
    try:
        content = ENV_FILE.read_bytes() if ENV_FILE.is_file() else b""
    except OSError as error:
        raise Problem(f"Cannot read .env ({cause(error)}): let this user read it.") from None
    encoding = encoding_of(content)
    try:
        text = content.decode(encoding)
    except UnicodeError:
        raise Problem("Cannot read .env as text: save it as UTF-8.") from None
    for line in parse_stream(io.StringIO(text, newline=None)):
        if line.error or (line.key and (line.value is None or not line.key.isascii())):
            written = line.original.string
            number = line.original.line + written.removesuffix(written.lstrip()).count("\n")
            raise Problem(f"Line {number} of .env is not a setting: write it as NAME=value.")
    return encoding


def _first_mistake(error: ValidationError) -> str:
    mistake = error.errors()[0]
    if isinstance(explained := mistake.get("ctx", {}).get("error"), SettingFileError):
        return str(explained)
    name = str(mistake["loc"][0]).upper() if mistake["loc"] else ""
    rule = re.sub(r"^(Input|String) should", "must", mistake["msg"].removeprefix("Value error, "))
    if mistake["type"] == "int_parsing":
        rule = "must be a whole number"
    return f"{name} {rule}: correct it {WHERE}.".strip()
