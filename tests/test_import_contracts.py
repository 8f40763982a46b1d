"""Plants forbidden imports in a copy of the project, and sees import-linter report each one."""

import shutil
import subprocess
import sys
from pathlib import Path

from engine.games import GAMES

ROOT = Path(__file__).parents[1]
PACKAGES = ("bot", "engine", "tools", "benchmarks", "fake_discord")
HOMES_OF_A_GAME = ("engine.games", "engine.computer", "bot.art", "bot.screens", "bot.web")

GAMES_IMPORTED = [
    (importer, f"{home}.{game}")
    for importer in ("bot.screens.status", "bot.web.newcomer")
    for home in HOMES_OF_A_GAME
    for game in GAMES
]
OTHER_FORBIDDEN_IMPORTS = [
    ("engine.games.chance", "engine.games.geister"),
    ("engine.games.geisterwaeldchen.track", "engine.games.geister.board"),
    ("engine.games.geister.board", "engine.games.geisterwaeldchen.track"),
    ("engine.elo", "engine.background"),
    ("engine.refusal", "tools"),
    ("bot.version", "fake_discord"),
    ("bot.version", "tests"),
    ("tools.puzzles", "benchmarks"),
    ("fake_discord", "tools"),
    ("fake_discord", "scripts"),
]
WITHOUT_A_LAYER = ("bot.unlisted", "engine.unlisted")


def plant(project, importer, imported):
    path = project.joinpath(*importer.split("."))
    with (path / "__init__.py" if path.is_dir() else path.with_suffix(".py")).open("a") as source:
        source.write(f"import {imported}\n")


def test_each_planted_import_breaks_a_contract(tmp_path):
    for package in PACKAGES:
        shutil.copytree(ROOT / package, tmp_path / package, ignore=shutil.ignore_patterns("*.pyc"))
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    planted = GAMES_IMPORTED + OTHER_FORBIDDEN_IMPORTS
    for importer, imported in planted:
        plant(tmp_path, importer, imported)
    for module in WITHOUT_A_LAYER:
        plant(tmp_path, module, "sys")

    linter = Path(sys.executable).with_name("lint-imports")
    result = subprocess.run([linter, "--no-cache"], cwd=tmp_path, capture_output=True, text=True)

    report = " ".join(result.stdout.split())
    assert result.returncode == 1
    assert [link for link in planted if " {} -> {} (l.".format(*link) not in report] == []
    assert [module for module in WITHOUT_A_LAYER if f"- {module}" not in report] == []
