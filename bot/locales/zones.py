"""Finds time zones by what people type: a city or a country in any of our languages, or a code."""

import re
import unicodedata
from functools import cache
from zoneinfo import available_timezones

from babel import Locale
from babel.core import get_global

from bot.locales import LANGUAGES

_OFFSET = re.compile(r"(?:utc|gmt)?\s*([+-])\s*(\d\d?)(?::?00)?")
_FIXED = re.compile(r"Etc/GMT([+-]\d+)")
# Whoever types EST means New York, whereas the zone of that name has no summer time.
_NICKNAMES = {
    "UTC": "utc gmt etc/utc",
    "America/Los_Angeles": "pacific pt pst pdt",
    "America/Denver": "mountain mt mst mdt",
    "America/Chicago": "central ct cst cdt",
    "America/New_York": "eastern et est edt nyc",
    "Europe/London": "uk england bst",
    "Europe/Berlin": "cet cest mez mesz",
    "Asia/Tokyo": "jst",
    "Australia/Sydney": "aest aedt",
}
_COMMON = tuple(_NICKNAMES)
_MAIN = {
    *("Europe/Berlin", "Europe/Kyiv", "Europe/Lisbon", "Europe/Madrid", "Asia/Kuala_Lumpur"),
    *("Asia/Shanghai", "Pacific/Auckland", "America/Argentina/Buenos_Aires", "America/Santiago"),
}
"""Their countries have further zones, but nearly everyone there keeps the time of these."""


def named(text: str) -> str | None:
    """Gives the IANA name of the one zone that a text stands for. A partial name gives None."""
    found = _offset(text) or _index().get(_folded(text), [])
    return found[0] if len(found) == 1 else None


def like(text: str) -> list[str]:
    """Lists the zones whose name has a word that begins with the text, the closest first."""
    if not (wanted := _folded(text)):
        return list(_COMMON)
    index = _index()
    names = sorted((one for one in index if f" {wanted}" in f" {one}"), key=len)
    found = dict.fromkeys(zone for name in names for zone in index[name])
    exact = index.get(wanted, [])
    return _offset(text) or sorted(found, key=lambda one: (one not in exact, one not in _COMMON))


def label(zone: str) -> str:
    """Gives a zone's name for people. IANA's names of fixed offsets have the opposite sign."""
    fixed = _FIXED.fullmatch(zone)
    return f"UTC{-int(fixed[1]):+}" if fixed else zone.replace("_", " ")


def _offset(text: str) -> list[str]:
    if _FIXED.fullmatch(text):
        text = label(text)
    if not (typed := _OFFSET.fullmatch(unicodedata.normalize("NFKC", text).casefold().strip())):
        return []
    hours = int(typed[1] + typed[2])
    return [f"Etc/GMT{-hours:+}" if hours else "UTC"] if -12 <= hours <= 14 else []


@cache
def _index() -> dict[str, list[str]]:
    """Maps folded names to zones. A city goes before a country, and that before a former name."""
    known = {one for one in available_timezones() if "/" in one and not one.startswith("Etc/")}
    aliases, territories = get_global("zone_aliases"), get_global("zone_territories")
    locales = [Locale.parse(language, sep="-") for language in LANGUAGES]
    cities: dict[str, list[str]] = {}
    countries: dict[str, list[str]] = {}
    former: dict[str, list[str]] = {}
    for zone in sorted(known):
        canonical = aliases.get(zone, zone)
        for name in (zone, zone.rpartition("/")[2]):
            (cities if canonical == zone else former)[_folded(name)] = [zone]
        if canonical == zone:
            for locale in locales:
                if city := locale.time_zones.get(zone, {}).get("city"):
                    cities.setdefault(_folded(city), [zone])
            code = territories.get(zone)
            for country in {one.territories[code] for one in locales if code in one.territories}:
                countries.setdefault(_folded(country), []).append(zone)
    countries = {name: [*_MAIN.intersection(all_)] or all_ for name, all_ in countries.items()}
    countries["usa"] = countries["united states"]
    nicknames = {
        _folded(name): [zone] for zone, names in _NICKNAMES.items() for name in names.split()
    }
    return former | countries | cities | nicknames


def _folded(text: str) -> str:
    """Leaves out case, accents and punctuation, so that "são paulo" is "Sao_Paulo"."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    plain = "".join(one for one in letters if not unicodedata.combining(one))
    return " ".join(re.findall(r"[^\W_]+", plain))
