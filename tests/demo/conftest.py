import os
import subprocess
import sys

import pytest


@pytest.fixture
def scratch(tmp_path):
    """The demo's folder for temporary files."""
    folder = tmp_path / "scratch"
    folder.mkdir()
    return folder


@pytest.fixture
def start_demo(tmp_path, scratch):
    """Starts `geisterbot demo` as a process. Keywords are environment variables."""
    processes = []

    def start(*arguments, **environment):
        # `true` stands in for the developer's browser.
        own = {"BROWSER": "true", "TMPDIR": str(scratch), "PYTHONIOENCODING": "utf-8"}
        process = subprocess.Popen(
            [sys.executable, "-m", "bot", "demo", *arguments],
            cwd=tmp_path,
            env=os.environ | own | environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )
        processes.append(process)
        return process

    yield start
    for process in processes:
        with process:
            process.kill()
