"""What each of a table's messages should show now."""

from collections.abc import Collection
from dataclasses import replace
from functools import cached_property

from bot.delivery.messages import (
    ALERT,
    ANCHOR,
    CALL,
    CHANNEL,
    MENTION,
    RESULT,
    Destination,
    Messages,
)
from bot.delivery.source import Desired, DesiredMessage
from bot.delivery.sources import alerts, thread_upkeep
from bot.delivery.sources.alerts import Occasion
from bot.locales import translator
from bot.screens import board, invitations, lobby, threads, words
from bot.screens.board import Medium
from bot.screens.button_id import Tag
from bot.screens.screen import Screen
from engine.session.commands import Closure
from engine.tables import TableView, Views
from engine.venue import Aside, Channel

_MENTIONING = "mention"
"""The post key of a challenge that mentions the rival."""


class Screens:
    """The screens of one state of a table. Each is made once, however often delivery plans.

    A shared destination gets the public view, and a player's view goes only to destinations
    with that player's number.
    """

    def __init__(self, views: Views, web: bool = False) -> None:
        self.public, self.private, self._web = views.public, views.private, web
        self._t = words.shared_translator(self.public)
        self._channel_screens: dict[tuple[int, ...], Screen] = {}
        self._ephemeral: dict[int, Screen] = {}

    @cached_property
    def _own(self) -> dict[int, Screen]:
        return {number: board.own(view) for number, view in self.private.items() if _by_dm(view)}

    def desired(self, messages: Messages, now: float) -> Desired:
        found = self._shared(messages, now) | self._personal(messages, now)
        coming = (alerts.alert_for(view) for view in self.private.values())
        times = (alert.at for alert in coming if alert and alert.at > now)
        public = self.public
        # The results are kept, so that they can be corrected if the game is voided.
        dms = [one for one in map(Destination.dm, self.private) if messages.at(one).posts]
        kept = [CHANNEL, RESULT, *dms] if public.outcome and public.server else []
        return Desired(found, min(times, default=None), public.over, kept, public.voided)

    def _shared(self, messages: Messages, now: float) -> dict[Destination, DesiredMessage]:
        public = self.public
        if isinstance(public.venue, Aside):
            return self._in_the_channel_left(messages, now)
        if not (public.server or public.players):  # The only member has left a lobby in their DM.
            return {Destination.dm(0): DesiredMessage(None)}
        if not isinstance(public.venue, Channel) or public.closure is Closure.CHANNEL_GONE:
            return {}
        found = self._in_the_parent(public.venue, messages)
        if public.venue.own and public.started:
            found[MENTION] = self._mention_in_the_parent(public.venue, messages, now)
        if public.venue.pending:
            return found
        if public.venue.own:
            found |= thread_upkeep.changes(public, self.private, messages, self._t)
        return found | self._at_the_venue(messages, now)

    def _in_the_channel_left(
        self, messages: Messages, now: float
    ) -> dict[Destination, DesiredMessage]:
        """Removes the board of a game that is set aside, and mentions those with closed DMs there.

        Only a turn with a deadline is mentioned. Whoever has no board at all is mentioned even with
        alerts off, because that mention starts their time.
        """
        closed = tuple(n for n in self.private if messages.at(Destination.dm(n)).closed)
        boardless = [n for n in closed if not messages.at(Destination.ephemeral(n)).live_token(now)]
        alert = self._mention(closed if self.public.deadline else (), now, always=boardless)
        return {CHANNEL: DesiredMessage(None), ALERT: alert}

    def _mention_in_the_parent(
        self, venue: Channel, messages: Messages, now: float
    ) -> DesiredMessage:
        """Mentions those on turn who have no DM and no thread to look at, even with alerts off."""
        unreached = [
            view.viewer
            for number, view in self.private.items()
            if view.viewer and view.awaits_me and messages.at(Destination.dm(number)).closed
            if not messages.at(Destination.ephemeral(number)).live_token(now)
        ]
        has_no_board = venue.pending or messages.at(CHANNEL).forbidden  # As in a locked thread.
        if not (has_no_board and unreached):
            return DesiredMessage(None)
        screen = board.your_turn(
            self.public, tuple(one.id for one in unreached), self._t, Tag.MENTION
        )
        pings = tuple(one.id for one in unreached if one.alerts)
        key = f"{self.public.turn.number} {len(unreached)} {self.public.warned}"
        return DesiredMessage(replace(screen, pings=pings), key)

    def _in_the_parent(
        self, venue: Channel, messages: Messages
    ) -> dict[Destination, DesiredMessage]:
        public, posted = self.public, messages.at(ANCHOR)
        if not (venue.own or public.challenge):
            return {}
        anchor = DesiredMessage(None)
        # A thread that may be there already is used even after the end, or it would stay empty.
        opens = venue.pending and (posted.threading or not public.over)
        if public.challenge and not public.started:
            anchor = self._challenge(messages)
        elif venue.own and (public.started or not public.over or opens):
            thread = threads.name(public, self._t) if opens else None
            anchor = DesiredMessage(threads.anchor(public, self._t), thread=thread)
        # Once no thread has to be opened from it, a deleted anchor is not posted again.
        if (public.over or not venue.pending) and not (posted.message or posted.posting):
            anchor = DesiredMessage(None)
        if venue.own and public.over and public.started and not public.tournament:
            return {ANCHOR: anchor, RESULT: DesiredMessage(threads.result(public, self._t))}
        return {ANCHOR: anchor}

    def _challenge(self, messages: Messages) -> DesiredMessage:
        """Mentions the rival only if no DM reaches them. An edit notifies nobody, hence the key."""
        notifies = any(
            _is_challenged(view) and not _takes_dm(view, messages) for view in self.private.values()
        )
        screen = invitations.challenge(self.public, self._t, notifies=notifies)
        return DesiredMessage(screen, _MENTIONING if screen.pings else None)

    def _at_the_venue(self, messages: Messages, now: float) -> dict[Destination, DesiredMessage]:
        public = self.public
        if public.over and not public.started:  # A lobby that came to nothing leaves no message.
            return dict.fromkeys((CHANNEL, ALERT, CALL), DesiredMessage(None))
        closed = tuple(n for n in self.private if messages.at(Destination.dm(n)).closed)
        phase = "lobby" if not public.started else "over" if public.over else "playing"
        # After a takeover, a new post would bury the lobby that takes this game's place.
        key = None if public.closure is Closure.TAKEN_OVER else f"{phase} {messages.bumps}"
        without_dm = closed if public.rules.private_boards else tuple(self.private)
        if closed not in self._channel_screens:
            self._channel_screens[closed] = self._channel_screen(closed)
        is_only_watched = phase == "playing" and not without_dm
        return {
            CHANNEL: DesiredMessage(self._channel_screens[closed], key, can_wait=is_only_watched),
            ALERT: self._mention(without_dm, now) if public.started else self._to_the_host(),
            CALL: self._role_call(),
        }

    def _to_the_host(self) -> DesiredMessage:
        for view in self.private.values():
            if view.me and (key := alerts.arrival_key(view)):
                return DesiredMessage(invitations.joined(self.public, view.me, self._t), key)
        return DesiredMessage(None)

    def _role_call(self) -> DesiredMessage:
        """Mentions the server's role. It stays until the start, so that it notifies only once."""
        public = self.public
        role = public.server.house_rules.role if public.server else None
        if not (role and public.role_called) or public.started:
            return DesiredMessage(None)
        return DesiredMessage(invitations.role_call(public, role, self._t))

    def _personal(self, messages: Messages, now: float) -> dict[Destination, DesiredMessage]:
        found = {}
        for number, view in self.private.items():
            dm, ephemeral = Destination.dm(number), Destination.ephemeral(number)
            if screen := self._own.get(number):
                occasion = alerts.due(view, now)
                found[dm] = DesiredMessage(screen, occasion and _post_key(view, occasion))
                if messages.at(ephemeral).live_token(now):
                    if number not in self._ephemeral:
                        self._ephemeral[number] = board.own(view, ephemeral=True)
                    found[ephemeral] = DesiredMessage(self._ephemeral[number])
            elif view.challenge:
                found[dm] = _challenge_by_dm(view, messages)
            elif view.rematch_of and view.rules.private_boards:
                found[dm] = _invitation(view)
        return found

    def _channel_screen(self, closed_dms: tuple[int, ...]) -> Screen:
        people = {number: view.viewer for number, view in self.private.items() if view.viewer}
        medium = Medium.of(*(person.text_board for person in people.values()))
        user_ids = [people[one].id for one in closed_dms]
        return board.public(self.public, medium, self._t, user_ids, web=self._web)

    def _mention(
        self, numbers: tuple[int, ...], now: float, always: Collection[int] = ()
    ) -> DesiredMessage:
        """Mentions those on turn for whom an alert is due, and those in `always` in any case."""
        due, pings = {}, []
        for number in numbers:
            view = self.private[number]
            occasion = alerts.due(view, now) or (Occasion.TURN if number in always else None)
            if view.viewer and view.awaits_me and occasion:
                due[view.viewer.id] = occasion
                pings += [view.viewer.id] if view.viewer.alerts else []
        if not due:
            return DesiredMessage(None)
        # An edit notifies nobody, so a second player whose DMs prove closed needs a new message.
        key = f"{_post_key(self.public, next(iter(due.values())))} {len(numbers)}"
        screen = board.your_turn(self.public, tuple(due), self._t)
        return DesiredMessage(replace(screen, pings=tuple(pings)), key)


def _by_dm(view: TableView) -> bool:
    return view.closure is Closure.CHANNEL_GONE or view.on_private_boards


def _invitation(view: TableView) -> DesiredMessage:
    person = view.viewer
    if view.over or not (view.me and view.me.invited and person and person.alerts):
        return DesiredMessage(None)
    t = translator(person.language, person.locale)
    return DesiredMessage(lobby.invitation(view, t), "invitation")


def _is_challenged(view: TableView) -> bool:
    """Tells whether the viewer has yet to answer a challenge, and wants to be alerted to it."""
    return bool(view.me and view.me.invited and view.viewer and view.viewer.alerts)


def _takes_dm(view: TableView, messages: Messages) -> bool:
    """Tells whether a challenge goes by DM. Whichever way has reached the rival stays the one."""
    assert view.me
    assert view.viewer
    dm = messages.at(Destination.dm(view.me.number))
    is_mentioned = messages.at(ANCHOR).post_key == _MENTIONING
    return bool(dm.message) or (view.viewer.has_used_the_bot and not (dm.closed or is_mentioned))


def _challenge_by_dm(view: TableView, messages: Messages) -> DesiredMessage:
    """Gives the rival's DM. Once it has been posted, it stays to say how the challenge ended."""
    person = view.viewer
    if not (person and view.me and _is_challenged(view) and _takes_dm(view, messages)):
        return DesiredMessage(None)
    dm = messages.at(Destination.dm(view.me.number))
    if view.over and not (dm.message or dm.posting):
        return DesiredMessage(None)
    t = translator(person.language, person.locale)
    return DesiredMessage(invitations.challenge(view, t, notifies=False))


def _post_key(view: TableView, occasion: Occasion) -> str:
    return f"{occasion} {view.turn.number} {view.turn_began:.0f}"
