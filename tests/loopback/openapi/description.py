"""Checks a request against Discord's OpenAPI description, from discord/discord-api-spec."""

import json
import re
from functools import cache
from pathlib import Path

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

FILE = Path(__file__).resolve().parents[4] / "shared" / "data" / "discord-openapi.json"


def problems(request):
    """Lists what is wrong with the request's route, its parameters and its body."""
    if not (found := _operation(request)):
        return [f"no route for {request.method} {request.path}"]
    operation, declared, in_path = found
    given = in_path | request.query
    schemas = {one["name"]: one["schema"] for one in declared}
    wrong = [
        f"parameter {name}"
        for name, text in given.items()
        if name not in schemas or all(_error(schemas[name], one) for one in _readings(text))
    ]
    if "requestBody" not in operation:
        return wrong + (["a body where none belongs"] if request.json else [])
    error = _error(operation["requestBody"]["content"]["application/json"]["schema"], request.json)
    return wrong + ([f"{error.json_path}: {error.message[-200:]}"] if error else [])


@cache
def _description():
    description = json.loads(FILE.read_text(encoding="utf-8"))
    # It has ids only as strings. Discord takes numbers too, and discord.py sends some.
    description["components"]["schemas"]["SnowflakeType"]["type"] = ["string", "integer"]
    return description


def _operation(request):
    """The most literal template wins, so that `@original` is not taken for an id."""
    paths = _description()["paths"]
    for template in sorted(paths, key=lambda one: one.count("{")):
        match = re.fullmatch(re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", template), request.path)
        if match and (operation := paths[template].get(request.method.lower())):
            declared = paths[template].get("parameters", []) + operation.get("parameters", [])
            return operation, declared, match.groupdict()
    return None


def _readings(text):
    """A URL holds only text, which may stand for a number or a truth value."""
    yield text
    if text.isdigit():
        yield int(text)
    if text.lower() in ("0", "1", "false", "true"):
        yield text.lower() in ("1", "true")


def _error(schema, value):
    validator = Draft202012Validator(schema | {"components": _description()["components"]})
    return best_match(validator.iter_errors(value))
