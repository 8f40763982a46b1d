"""Our own ghosts on the buttons."""

from tests import en
from tests.simulated.play.scenes import GOOD, task
from tests.simulated.world import ghost_on


def uploads(world):
    calls = world.env.http_requests
    return [call for call in calls if call.method == "POST" and call.path.endswith("/emojis")]


async def test_emojis_are_uploaded_once_and_only_a_missing_one_again(world):
    uploaded = world.env.backend.application_emojis
    await world.start_geister(good=GOOD)

    emojis = [ghost_on(world.ann.dm, square).emoji for square in ("b2", "c2")]
    emojis += [ghost_on(world.bob.dm, square).emoji for square in ("b6", "b5")]
    assert {emoji.id for emoji in emojis} == set(uploaded)
    assert [emoji.name.rpartition("_")[0] for emoji in emojis] == [
        "good_ghost_blue",
        "bad_ghost_blue",
        "good_ghost_orange",
        "bad_ghost_orange",
    ]

    await world.restart()
    assert len(uploads(world)) == 4
    del uploaded[emojis[0].id]
    await world.restart()
    assert (len(uploads(world)), len(uploaded)) == (5, 4)


async def test_if_the_upload_fails_unicode_serves_and_play_is_the_same(world, caplog):
    world.env.backend.application_emojis.popitem()
    world.env.inject_error("POST", "/applications/*/emojis", status=400, code=30008, times=None)
    await world.restart()

    await world.start_geister(good=GOOD)

    assert "Could not upload emojis" in caplog.text
    assert [str(ghost_on(world.ann.dm, square).emoji) for square in ("b2", "c2")] == ["😇", "😈"]
    await world.ann.move_by_taps("b2b3")
    assert en.TAP_A_GHOST in task(world.bob.dm)
