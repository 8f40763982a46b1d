"""Geister for a page: the ghosts, their moves so far, and where they can be dragged."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from bot.locales import Translator, phrase
from bot.screens.geister.buttons import confirming
from bot.screens.geister.position import COLOURS, GUESSES, ROWS
from bot.web.messages import Json
from bot.web.presenter import acting, button
from engine.games.game import Seat
from engine.games.geister.arranging import READY, SHUFFLE, actions_for, kind_action
from engine.games.geister.board import EXITS, OUT, STARTING_SQUARES, Move, Square
from engine.games.geister.letters import LETTERS, lettered
from engine.games.geister.state import GHOSTS_OF_A_KIND, Kind
from engine.games.geister.view import View
from engine.tables import TableView

_OWN = {
    Kind.GOOD: phrase("your good ghost {letter}"),
    Kind.BAD: phrase("your bad ghost {letter}"),
    None: phrase("your ghost {letter}"),
}
_OTHERS = {
    Kind.GOOD: phrase("good ghost {letter} of {side}"),
    Kind.BAD: phrase("bad ghost {letter} of {side}"),
    None: phrase("hidden ghost {letter} of {side}"),
}
_NEXT_GUESS: dict[str | None, Kind | None] = {None: Kind.GOOD, Kind.GOOD: Kind.BAD, Kind.BAD: None}


class GeisterWebPresenter:
    def board(self, table: TableView, view: View, t: Translator) -> Json:
        bottom, moves = view.seat or 0, lettered(table.history)
        captured = [letter for _, _, _, letter in moves if letter]
        ghosts = [
            _ghost(table, view.letters[square], seat, kind, square, t)
            for square, seat, kind in view.ghosts
        ]
        for seat, graveyard in enumerate(view.graveyards):
            letters = (one for one in captured if one in LETTERS[seat])
            lost = zip(letters, graveyard, strict=True)
            ghosts += [_ghost(table, letter, seat, kind, None, t) for letter, kind in lost]
        return {
            "bottom": bottom,
            "rows": ROWS[bottom],
            "exits": [_exit(view, seat, one, t) for seat in (0, 1) for one in EXITS[seat]],
            "arranging": view.arranging,
            "ghosts": ghosts,
            "ofAKind": GHOSTS_OF_A_KIND,
            "moves": moves,
            "escaped": view.escaped,
            "choices": list(_swaps(table, view) if view.arranging else _moves(table, view, t)),
        }

    def task(self, table: TableView, view: View, names: Sequence[str], t: Translator) -> str:
        if view.seat not in view.on_turn:
            who = t(" and ").join(names[seat] for seat in view.on_turn)
            if view.arranging:
                return t.plural(
                    "Waiting for {who} to set up",
                    "Waiting for {who} to set up",
                    len(view.on_turn),
                    who=who,
                )
            return t("Waiting for {who}", who=who)
        if not view.arranging:
            return t("Your turn")
        if READY in table.actions:
            return t("Drag your ghosts into place")
        return t("You need 4 good ghosts. Tap Shuffle.")

    def buttons(self, table: TableView, view: View, t: Translator) -> list[Json]:
        assert view.seat is not None
        if not view.arranging:
            return [
                button(_stepping_off(view, move, t), acting(table, str(move)), primary=True)
                for move in map(Move.of, table.actions)
                if move.target == OUT
            ]
        found = [button(t("Shuffle"), acting(table, SHUFFLE), repeats=True)]
        if table.viewer and (saved := table.viewer.setup):
            found.append(button(t("Use saved"), acting(table, *actions_for(saved, view.seat))))
        if READY in table.actions:
            ready = acting(table, READY, showing=table.rules.secret_choices(view, view.seat))
            found.append(button(t("Ready"), ready, primary=True))
        return found

    def guide(self, t: Translator) -> list[str]:
        return [
            t(
                "You win when one of your good ghosts escapes by a far corner, when you capture "
                "all four good ghosts, or when your four bad ones are captured."
            ),
            t("A halo is good and horns are bad. Each side's lost ghosts lie behind it."),
            t("Drag a ghost, or tap it and then a square. With keys, use the arrows and Enter."),
            t("Tap an enemy ghost to mark it as probably good or bad. Only you see the mark."),
        ]


def _ghost(
    table: TableView, letter: str, seat: Seat, kind: Kind | None, square: str | None, t: Translator
) -> Json:
    name = t((_OWN if seat == table.seat else _OTHERS)[kind], letter=letter, side=t(COLOURS[seat]))
    mark = None if kind else table.marks.get(letter)
    ghost: Json = {"letter": letter, "seat": seat, "kind": kind, "square": square, "name": name}
    if mark:
        ghost |= {"mark": mark, "name": t(", ").join([name, t(GUESSES[Kind(mark)])])}
    if table.seat not in (None, seat) and square and not table.over:
        ghost["marking"] = {"type": "mark", "piece": letter, "guess": _NEXT_GUESS[mark]}
    return ghost


def _exit(view: View, seat: Seat, square: Square, t: Translator) -> Json:
    name = t("your exit") if seat == view.seat else t("exit of {side}", side=t(COLOURS[seat]))
    return {"square": square, "seat": seat, "name": name}


def _swaps(table: TableView, view: View) -> Iterator[Json]:
    """Lists the drags of a set-up. Letters stay on their squares, so a drag swaps two kinds."""
    if view.seat is None or not table.actions:
        return
    kinds, showing = view.kinds_of(view.seat), table.rules.secret_choices(view, view.seat)
    for origin, target in permutations(STARTING_SQUARES[view.seat], 2):
        if (one := kinds[origin]) and (other := kinds[target]) and one != other:
            actions = kind_action(origin, other), kind_action(target, one)
            request = acting(table, *actions, showing=showing)
            yield {"from": origin, "to": target, "request": request}


def _moves(table: TableView, view: View, t: Translator) -> Iterator[Json]:
    confirm = confirming(table)
    for move in map(Move.of, table.actions):
        choice: Json = {"from": move.origin, "to": move.target, "request": acting(table, str(move))}
        if confirm.applies(captures=move.target in view.letters):
            choice["question"] = _question(view, move, t)
        yield choice


def _question(view: View, move: Move, t: Translator) -> str:
    letter = view.letters[move.origin]
    if move.target == OUT:
        return _stepping_off(view, move, t)
    if enemy := view.letters.get(move.target):
        return t("Capture {enemy} with {letter}?", enemy=enemy, letter=letter)
    return t("Move {letter} to {target}?", letter=letter, target=move.target)


def _stepping_off(view: View, move: Move, t: Translator) -> str:
    return t("Step off with {letter}", letter=view.letters[move.origin])
