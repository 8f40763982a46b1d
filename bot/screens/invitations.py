"""Messages that call someone to a lobby: a challenge, the server's role, and a waiting host."""

from bot.locales import Translator, phrase
from bot.screens import lobby, names, words
from bot.screens.button_id import YES, Tag, in_reply, on_board
from bot.screens.screen import (
    Button,
    Screen,
    Style,
    lines,
    mention,
    relative_time,
    role_mention,
    small,
)
from engine.session.commands import Closure
from engine.tables.view import Seated, TableView

_ENDS = {
    Closure.DECLINED: phrase("{rival} has declined the challenge of {host}."),
    Closure.IDLE: phrase("The challenge of {host} to {rival} has lapsed."),
}
_CALLED_OFF = phrase("The challenge of {host} to {rival} is off.")


def challenge(table: TableView, t: Translator, *, notifies: bool) -> Screen:
    """Shows a challenge in the channel or, from the rival's own view, in their DM."""
    host, rival = table.players
    pings = (rival.user_id,) if notifies and rival.user_id else ()
    if table.closure:
        text = _ENDS.get(table.closure, _CALLED_OFF)
        return Screen(t(text, host=names.of(host, t), rival=names.of(rival, t)))
    assert table.lapses_at
    text = lines(
        t(
            "{rival}, **{host}** challenges you to {game}.",
            rival=mention(*pings) if pings else names.of(rival, t),
            host=names.of(host, t),
            game=words.whereabouts(table, t) if table.me else words.title(table, t),
        ),
        *map(small, lobby.terms(table, t)),
        small(t("{host} agrees to disclose", host=names.of(host, t))) if host.discloses else None,
        small(t("It lapses {when}", when=relative_time(table.lapses_at))),
    )
    accept = Button(t("Accept"), in_reply(table.id, "accept", "", table.terms), style=Style.GREEN)
    disclosing = Button(t("Accept and disclose"), in_reply(table.id, "accept", YES, table.terms))
    rows = [
        [accept, Button(t("Decline"), in_reply(table.id, "refuse"))],
        *([[disclosing]] if table.rules.needs_consent else []),
    ]
    for_the_host = [
        Button(t("Take back"), in_reply(table.id, "retract")),
        Button(t("Options"), in_reply(table.id, "options", Tag.ANCHOR)),
    ]
    return Screen(text, rows if table.me else [*rows, for_the_host], pings=pings)


def role_call(table: TableView, role_id: int, t: Translator) -> Screen:
    text = t(
        "{role}: there is an open seat for {game} with {players}.",
        role=role_mention(role_id),
        game=words.title(table, t),
        players=t(", ").join(names.by_seat(table, t)),
    )
    join = Button(t("Join"), in_reply(table.id, "join", Tag.CALL), style=Style.BLUE)
    return Screen(text, [[join]], role_pings=(role_id,))


def joined(table: TableView, host: Seated, t: Translator) -> Screen:
    """Tells a waiting host that someone has joined.

    The message stays if they leave again, so that coming and going notifies only once.
    """
    assert host.user_id
    others = [names.of(one, t) for one in table.players if one.user_id not in (None, host.user_id)]
    if others:
        sentence = phrase("{who}, your game of {game} has company: {players}.")
    else:
        sentence = phrase("{who}, someone joined your game of {game}, and has left again.")
    who, game = mention(host.user_id), words.title(table, t)
    text = t(sentence, who=who, game=game, players=t(", ").join(others))
    button = Button(t("Bring the board here"), on_board(table.id, "board"), "👻", Style.BLUE)
    return Screen(text, [[button]], pings=(host.user_id,))
