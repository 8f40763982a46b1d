"""What a page tells of a game in a tournament."""

from tests.simulated.night.club import Cup
from tests.web.served import pages


async def test_a_daily_game_names_its_tournament_and_round_and_each_player_s_total(world):
    cup = Cup(world, 4)
    await cup.start(name="Cup of *Ghosts*", pace="daily")
    game = cup.games[1]
    (page,) = await pages(world, game.first, channel=game.thread)
    assert page.state["terms"][:2] == ["Cup of *Ghosts*", "Round 1, board 2"]

    await game.first.slash("setup", game.thread, good="b1 c1 d1 e1")
    await game.second.slash("setup", game.thread, good="b6 c6 d6 e6")

    await page.until(lambda state: not state["board"]["arranging"])
    totals = [f"{player.name}: 7 days in all" for player in game.players]
    assert page.state["terms"] == ["Cup of *Ghosts*", "Round 1, board 2", *totals]
