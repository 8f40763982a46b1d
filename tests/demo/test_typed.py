import pytest

from bot.demo.typed import read_command

KNOWN = {
    "start": [],
    "setup": ["good"],
    "option exit": ["rule"],
    "settings": ["language", "alerts"],
}


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("/start now", ("start", {})),
        (" /Setup  b6 c6 d5 e5 ", ("setup", {"good": "b6 c6 d5 e5"})),
        ("/setup good: b6 c6", ("setup", {"good": "b6 c6"})),
        ("/option exit classic", ("option exit", {"rule": "classic"})),
        ("/settings de alerts:False", ("settings", {"language": "de", "alerts": "False"})),
        ("/option", None),
        ("/", None),
    ],
)
def test_a_line_is_read_as_a_command_with_its_options(line, expected):
    assert read_command(line, KNOWN) == expected
