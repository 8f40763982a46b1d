import re
from pathlib import Path

from PIL import Image

from bot.demo import main, script
from tests import en


def test_a_whole_game_is_told_whatever_the_settings_and_the_console(start_demo, tmp_path, scratch):
    (tmp_path / ".env").write_bytes(b"SHARD_COUNT=\xff\n")
    real_database = tmp_path / "real.db"

    demo = start_demo(
        "--headless",
        DATABASE_URL=f"sqlite:///{real_database}",
        LOG_LEVEL="nonsense",
        PYTHONIOENCODING="ascii",
    )
    told, errors = demo.communicate(timeout=120)

    assert (demo.returncode, errors) == (0, "")
    assert "Ann types /join" in told
    assert f"Ann taps [D] and [{en.UP}] in the DM" in told
    results = {"#games": en.WINS(winner="Ann"), "Ann's DM": en.YOU_WIN, "Bob's DM": en.YOU_LOST}
    for place, result in results.items():
        assert re.search(f"{place} +{re.escape(result)}", told)
    assert "[(bad)A] [(bad)B] [(bad)C] [(good)D]" in told
    assert not re.search(r"<(@|#|t:)\d|<:|\*\*|\?\?", told)
    assert not real_database.exists()

    folder = Path(told.split("The pictures are in ")[1].strip())
    assert list(scratch.iterdir()) == [folder]
    for place in ("games", "ann-dm", "bob-dm"):
        pictures = list(folder.glob(f"{place}-*.png"))
        assert len(pictures) > 15
        with Image.open(pictures[0]) as picture:
            picture.verify()


def test_a_game_that_does_not_end_is_a_failure(monkeypatch, capsys, scratch):
    monkeypatch.setattr("tempfile.tempdir", str(scratch))
    monkeypatch.setattr(script, "MOVES", "c2c3")

    assert main(headless=True) == 1
    assert "did not end" in capsys.readouterr().err
