"""Discord refuses what is too long, and discord.py sends it unchecked."""

import re
from collections import Counter
from dataclasses import replace
from itertools import chain, product

import pytest

from bot.app import create_bot
from bot.interactions.registration import Descriptions, invite_link
from bot.locales import LANGUAGES, translator
from bot.screens import (
    board,
    guide,
    invitations,
    listing,
    moderation,
    more,
    options,
    preferences,
    questions,
    records,
    refusals,
    replay,
    threads,
)
from bot.screens.board import Medium
from bot.screens.button_id import LONGEST_ARGUMENT, ButtonId
from bot.screens.refusals import Obstacle
from bot.screens.screen import Screen
from bot.screens.tournament import card, pages
from bot.settings import Settings
from engine.club.moderation import SHOWN
from engine.club.records import MOST_RIVALS, TOP
from engine.club.servers import MOST_CHANNELS
from engine.computer.level import Level
from engine.games import GAMES
from engine.games.geister.state import Reason as GeisterReason
from engine.games.geisterwaeldchen.state import Reason as WoodReason
from engine.preferences import HouseRules, Person, Server
from engine.refusal import Reason, Refusal
from engine.results import Record, Result, Standing
from engine.store.moderation import Decision, Measure
from engine.tables.listing import MOST_OF_OTHERS, Listing
from engine.tables.seating import MOST_OPEN_GAMES
from engine.tables.view import view_of
from tests.locales.crowded import LONGEST_ID, LONGEST_NAME, NOW, tables, tournaments

BOTH = Medium.PICTURE | Medium.TEXT
CHANNELS = tuple(LONGEST_ID - index for index in range(MOST_CHANNELS))


@pytest.fixture(params=LANGUAGES)
def t(request):
    return translator(request.param, "")


def assert_fits(screen):
    assert 0 < len(screen.text) <= 2000
    assert len(screen.rows) + bool(screen.menu) <= 5
    ids = [button.custom_id for row in screen.rows for button in row]
    assert len(set(ids)) == len(ids)
    if screen.menu:
        assert len(screen.menu.placeholder) <= 150
        assert 0 < len(screen.menu.entries) <= 25
        for entry in screen.menu.entries:
            assert 0 < len(entry.label) <= 100
            assert len(entry.custom_id) <= 100
    for row in screen.rows:
        assert 0 < len(row) <= 5
        for button in row:
            assert 0 < len(button.label) <= 80
            assert len(button.custom_id) <= 100
    if screen.attachment:
        assert 0 < len(screen.attachment.alt) <= 1024


def every_refusal(game, t):
    typed = "*" * LONGEST_ARGUMENT
    details = dict.fromkeys(("square", "squares", "origin", "target", "exits", "missing"), typed)
    details |= {"letter": "A"}
    details |= {"count": 100, "most": 100, "deadline": float(NOW), "channels": CHANNELS}
    details |= {"rounds": 100, "fewest": 100, "moment": float(NOW), "channel": f"<#{LONGEST_ID}>"}
    own = {Obstacle.NOT_IN_SERVER: {"link": invite_link(LONGEST_ID)}}
    link = f"https://discord.com/channels/{LONGEST_ID}/{LONGEST_ID}/{LONGEST_ID}"
    return {
        reason: refusals.explain(Refusal(reason, **own.get(reason, details)), game, link, t)
        for reason in (*Obstacle, *Reason, *GeisterReason, *WoodReason)
    }


def test_the_most_crowded_boards_fit_with_a_refusal_on_top(t):
    texts = every_refusal("geister", t)
    refusal = max(texts[Reason.STALE], texts[Reason.GAME_OVER], key=len)
    for table in tables():
        view, ids = view_of(table, None), tuple(one.id for one in table.people.values())
        closed_dms = ids if view.rules.private_views else ()
        for web in (False, True):
            assert_fits(board.public(view, BOTH, t, closed_dms, web=web).headed(refusal))
        assert_fits(board.your_turn(view, ids, t))
        has_private_boards = view.closure or (view.started and view.rules.private_views)
        for number in table.people if has_private_boards else ():
            assert_fits(board.private(view_of(table, number), BOTH, t).headed(refusal))


def picks(view):
    """No tap yet, each ghost, and each move that waits to be confirmed."""
    moves = view.actions if view.turn.number else ()
    return [None, *moves, *{move[:2] for move in moves}]


def test_a_board_in_play_has_at_most_three_lines_and_the_task_is_the_last(t):
    views = [view_of(table, number) for table in tables() for number in (None, *table.people)]
    in_play = [view for view in views if view.started and not view.over]
    for view in in_play:
        if view.seat is None:
            ids = [player.user_id for player in view.players if view.rules.private_boards]
            boards = [board.public(view, Medium.PICTURE, t, closed) for closed in ((), ids)]
        elif view.rules.private_boards:
            boards = [board.private(view, Medium.PICTURE, t, picked) for picked in picks(view)]
            for picked in picks(view):
                assert_fits(board.private(view, BOTH, t, picked))
        else:
            continue
        for screen in boards:
            *above, task = screen.text.splitlines()
            assert len(above) <= 2
            assert task.startswith("**")
    assert {view.game for view in in_play} == set(GAMES)


def test_more_history_and_the_options_fit(t):
    for table in tables():
        view = view_of(table, 0)
        if view.started and not view.over:
            assert_fits(more.details(view, t, web=True))
            if view.rules.open_history:
                assert_fits(replay.step(view, [view.board] * 2000, 2000, "S", BOTH, t))
        if view.terms_open:
            panel = options.panel(view, "", t)
            assert_fits(panel)
            for button in chain(*panel.rows):
                assert_fits(options.panel(view, ButtonId.read(button.custom_id).argument, t))
    for in_dm in (False, True):
        form = options.guest_name(LONGEST_ID, 5, t, in_dm=in_dm)
        assert max(len(form.title), len(form.label)) <= 45


def test_replays_fit(t):
    for table in tables():
        view = view_of(table, 0)
        if view.over and view.started:
            views = [view.board]
            assert_fits(replay.step(view, views * 2000, 2000, "S", BOTH, t))
            assert_fits(replay.animation(view, b"", t))
            assert_fits(replay.record(view, views * 2000, t))
            assert len(replay.choice(view, t)) <= 100


@pytest.mark.parametrize("game", GAMES)
def test_refusals_and_rules_fit(game, t):
    for text in every_refusal(game, t).values():
        assert_fits(Screen(text))
    assert_fits(guide.rules(game, BOTH, t))


def test_questions_help_and_settings_fit(t):
    view = view_of(tables()[-1], 0)
    views = [replace(view, id=LONGEST_ID - index) for index in range(MOST_OPEN_GAMES)]
    rules = HouseRules(channels=CHANNELS, role=LONGEST_ID, puzzle_channel=LONGEST_ID)
    for screen in (
        questions.which_game(views, "setup", "x" * LONGEST_ARGUMENT, t),
        questions.resign(view, t),
        questions.withdraw_consent(view, t),
        questions.forget(t),
        guide.overview(t, "https://example.org/".ljust(500, "x")),
        guide.commands(t, web=True),
        preferences.personal(Person(LONGEST_ID, ""), t),
        preferences.of_server(Server(LONGEST_ID, "", None, rules), t),
    ):
        assert_fits(screen)


def test_the_records_of_a_large_club_fit_even_if_all_share_a_place(t):
    results = Counter(dict.fromkeys((Result.WIN, Result.DRAW, Result.LOSS), 99_999))
    standings = [Standing(1, LONGEST_ID - index, 9999, results) for index in range(TOP + 1)]
    known = {one.user_id: LONGEST_NAME for one in standings}
    rivals = [one.user_id for one in standings[:MOST_RIVALS]]
    # Only a duel counts against a level, and only in a party do two win or lose together.
    levels, together = dict.fromkeys(Level, results), results + Counter({Result.LEVEL: 99_999})
    duels = Record(standings[-1], 99_999, dict.fromkeys(rivals, results), results, levels)
    parties = Record(standings[-1], 99_999, dict.fromkeys(rivals, together), results, {})
    played = {game: duels if max(rules.seats) == 2 else parties for game, rules in GAMES.items()}

    leaderboard = records.leaderboard(dict.fromkeys(GAMES, standings), known, t, 998, 999)
    for screen in (leaderboard, records.stats(standings[0].user_id, played, known, t)):
        posted = records.posted(screen, LONGEST_NAME, t)
        assert_fits(screen)
        assert_fits(posted)
        assert posted.text.count("99999") == screen.text.count("99999")
    assert leaderboard.text.count("**9999**") == len(GAMES) * len(standings)


def test_what_leads_to_a_table_fits(t):
    texts = every_refusal("geister", t)
    refusal = max(
        texts[Reason.SEAT_HELD], texts[Reason.KICKED], texts[Reason.CHANNEL_BUSY], key=len
    )
    for table in tables():
        view = view_of(table, 0)
        assert_fits(threads.anchor(view, t))
        assert 0 < len(threads.name(view, t)) <= 100
        if view.started and view.over:
            assert_fits(threads.result(view, t))
        elif not view.started:
            waiting = [replace(view, id=LONGEST_ID - index) for index in range(25)]
            assert_fits(threads.offer(refusal, view.game, waiting, t))
            assert_fits(invitations.role_call(view, LONGEST_ID, t))
            assert_fits(invitations.joined(view, view.me, t))
            of_two = replace(view, players=view.players[:2], first=0)
            assert_fits(invitations.challenge(of_two, t, notifies=True))


def test_the_list_of_games_fits_and_counts_what_it_leaves_out(t):
    for table in tables():
        view = view_of(table, 0)
        if not view.over:
            for others in ([], [view] * MOST_OF_OTHERS):
                screen = listing.games(Listing([view] * MOST_OPEN_GAMES, others, others), t)
                assert_fits(screen)
                own = screen.text.split("###")[1].splitlines()[1:]
                assert len(own) - 1 + int(re.search(r"\d+", own[-1])[0]) == MOST_OPEN_GAMES


def test_a_moderators_questions_fit_with_the_record(t):
    finished = [view_of(table, None) for table in tables() if table.session.outcome]
    games = {LONGEST_ID: max(finished, key=lambda view: len(view.players))}
    asked = [moderation.void(view, t) for view in finished] + [moderation.season(999, t)]
    asked += (ask(LONGEST_ID, LONGEST_NAME, t) for ask in (moderation.ban, moderation.unban))
    for measure, screen in product(Measure, asked):
        decisions = [Decision(NOW, measure, LONGEST_ID, LONGEST_ID, LONGEST_ID)] * SHOWN
        assert_fits(
            screen.headed(moderation.record(decisions, {LONGEST_ID: LONGEST_NAME}, games, t))
        )


def test_the_largest_tournaments_fit_and_their_pages_leave_nobody_out(t):
    for view in tournaments():
        assert_fits(card.card(view, t))
        assert_fits(pages.withdraw(view, t))
        assert_fits(pages.cancel(view, t))
        assert_fits(pages.whom_to_remove(view, 0, t))
        assert_fits(pages.remove(view, 127, t))
        calls = card.calls_to_check_in(view, t)
        for call in calls:
            assert_fits(call)
            assert len(call.pings) <= 100
        assert sum(len(call.pings) for call in calls) == 128 * bool(view.check_in_until)
        for kind in (card.PAIRINGS, card.STANDINGS):
            start, listed = 0, 0
            while start is not None:
                page = pages.page(view, kind, start, LONGEST_ID, t)
                assert_fits(page)
                listed += sum(line[0] in "`👤🥇🥈🥉" for line in page.text.splitlines())
                turn = page.rows[0][1]
                start = ButtonId.read(turn.custom_id).step if turn.enabled else None
            assert listed == (64 if kind == card.PAIRINGS and view.boards else 128)


def parts(payload):
    """A command, and all of its subcommands, options and choices."""
    yield payload
    for part in (*payload.get("options", ()), *payload.get("choices", ())):
        yield from parts(part)


def in_each_language(part, field):
    return [part.get(field, ""), *part.get(f"{field}_localizations", {}).values()]


async def test_commands_are_described_in_each_language_and_keep_their_names(database_url):
    tree = create_bot(Settings(database_url=database_url)).tree
    for command in tree.get_commands():
        size = 0
        for part in parts(await command.get_translated_payload(tree, Descriptions())):
            if "description" in part:
                assert set(part["description_localizations"]) == {"de", "ja"}
                assert not part.get("name_localizations")
            longest = [max(map(len, in_each_language(part, f))) for f in ("name", "description")]
            assert max(longest) <= 100
            size += sum(longest) + len(str(part.get("value", "")))
        assert size <= 8000
