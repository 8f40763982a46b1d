import doctest
import re
from pathlib import Path

import pytest

from bot.app import create_bot
from bot.settings import Settings

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_example_of_the_public_rules_runs():
    result = doctest.testfile(str(ROOT / "docs" / "architecture.md"), module_relative=False)
    assert result.attempted
    assert not result.failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_within_the_project_lead_somewhere(page):
    targets = re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_players_page_has_every_command(database_url):
    page = (ROOT / "docs" / "playing.md").read_text()
    commands = create_bot(Settings(database_url=database_url)).tree.walk_commands()
    assert [one.qualified_name for one in commands if f"`/{one.qualified_name}" not in page] == []
