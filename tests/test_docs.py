import doctest
import re
import tomllib
from dataclasses import fields
from pathlib import Path

import pytest

from bot.app import create_bot
from bot.settings import Settings
from engine.club import erasure
from engine.database.schema import metadata
from engine.preferences import Preferences
from engine.session.clock import DAY

ROOT = Path(__file__).parents[1]
PAGES = [
    ROOT / "README.md",
    ROOT / "CONTRIBUTING.md",
    ROOT / "CHANGELOG.md",
    *sorted((ROOT / "docs").glob("*.md")),
]


def test_the_example_of_the_public_rules_runs():
    result = doctest.testfile(str(ROOT / "docs" / "architecture.md"), module_relative=False)
    assert result.attempted
    assert not result.failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_within_the_project_lead_somewhere(page):
    links = re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text())
    targets = [(page.parent / (file or page.name), anchor) for file, anchor in links]
    assert [file for file, _ in targets if not file.exists()] == []
    assert [(file, one) for file, one in targets if one and one not in anchors(file)] == []


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text())
    return [re.sub(r"[^\w -]", "", one).lower().replace(" ", "-") for one in headings]


def test_the_players_page_has_every_command(database_url):
    page = (ROOT / "docs" / "playing.md").read_text()
    commands = create_bot(Settings(database_url=database_url)).tree.walk_commands()
    assert [one.qualified_name for one in commands if f"`/{one.qualified_name}" not in page] == []


def test_the_privacy_template_covers_what_is_stored():
    """A new table or a new column about people needs its words in the template, then here."""
    page = (ROOT / "docs" / "privacy.md").read_text()
    rows = {
        "games": "Games",
        "log": "Moves",
        "people": "Your settings",
        "nicknames": "Names",
        "servers": "Servers",
        "grants": "Browser links",
        **dict.fromkeys(("players", "notes", "aborts"), "Seats"),
        **dict.fromkeys(("challenges", "kicks"), "Invitations"),
        **dict.fromkeys(("ratings", "rivalries", "unrated", "computer_results"), "Records"),
        **dict.fromkeys(("ladders", "rated_games", "final_standings"), "Records"),
        **dict.fromkeys(("tournaments", "entrants", "tournament_games"), "Tournaments"),
        **dict.fromkeys(("organisers", "former_entrants"), "Tournaments"),
        **dict.fromkeys(("notices", "readers"), "Notices"),
        "meetings": "Rated games today",
        **dict.fromkeys(("solvers", "attempts", "puzzle_ratings"), "Puzzles"),
        "computer_games": "Games against the computer",
        **dict.fromkeys(("bans", "moderation"), "Moderation"),
    }
    assert metadata.tables.keys() - {"uptime", "application"} == rows.keys()
    assert [row for row in rows.values() if f"\n| {row} |" not in page] == []
    described = {"id", "locale", "language", "alerts", "text_board", "dm_channel_id"}
    described |= {"name", "setup", "confirm", "challenges", "timezone", "guests"}
    columns = set(metadata.tables["people"].columns.keys()) - {"preferences"}
    assert columns | {one.name for one in fields(Preferences)} == described
    assert f"{erasure.KEPT_AFTER_REMOVAL / DAY:g} days after" in page
    assert f"[{Settings().backup_days} days, or your `BACKUP_DAYS`]" in page
    assert erasure.DEAD_LOBBY_KEPT == DAY


def test_the_files_that_the_package_names_reach_the_image_s_build():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    admitted = (ROOT / ".dockerignore").read_text().splitlines()
    for name in (project["readme"], *project["license-files"]):
        assert (ROOT / name).is_file()
        assert f"!{name}" in admitted
