"""The programs that these tests need. Without one they fail, so that CI cannot skip them."""

import shutil

OFFLINE = [
    "--disable-background-networking",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def installed(program):
    path = shutil.which(program)
    assert path, f"There is no {program} on the PATH."
    return path


def chromium():
    """The arguments of Playwright's `launch`."""
    return {"executable_path": installed("chromium"), "args": OFFLINE}
