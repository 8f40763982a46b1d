"""Signing a browser in: a short-lived secret, good for one browser, is traded for a key."""

import asyncio
import secrets
from hashlib import sha256

from engine.refusal import Reason, Refusal
from engine.session.clock import DAY, MINUTE
from engine.store import grants, people, sessions
from engine.store.grants import Grant
from engine.store.table import Table
from engine.tables import access, seating
from engine.tables.access import Caller
from engine.tables.transactions import Transactions

SECRET_LIFE = 10 * MINUTE
KEY_LIFE = DAY
SPECTATOR_KEY_LIFE = 30 * MINUTE
"""Only a new link proves that a spectator can still see the channel."""
MOST_GRANTS = 50
"""One member can have so many. A further one replaces the one that would expire first."""


class Grants:
    def __init__(self, transactions: Transactions) -> None:
        self._database, self._now = transactions.database, transactions.now
        self._links = _Lookup(transactions, redeemed=False)
        self._keys = _Lookup(transactions, redeemed=True)

    async def issue(self, caller: Caller, table_id: int) -> str:
        """Makes the secret for a sign-in link to a table that the caller can see."""
        secret = secrets.token_urlsafe()
        async with self._database.write() as db:
            table = access.visible(await sessions.load(db, table_id), caller)
            if table.server:
                await seating.require_not_banned(db, table.server.id, caller.user_id)
            person = await people.person(db, caller.user_id, None)
            locale = (person and person.language) or caller.locale
            expires_at = self._now() + SECRET_LIFE
            grant = Grant(_digest(secret), caller.user_id, table_id, locale, expires_at)
            await grants.add(db, grant, MOST_GRANTS)
        return secret

    async def redeem(self, secret: str, browser: str) -> str:
        """Trades a secret for a key, and gives the same key again to the same browser alone.

        `browser` is a random text that the browser keeps. Without one, the link works once.
        """
        key, now = _digest(f"{secret} {browser or secrets.token_urlsafe()}"), self._now()
        # A read comes first, so that guesses never queue with the moves for the writer.
        if link := await self._links.find(secret):
            await self._database.commit(
                grants.redeem, link.digest, _digest(key), now, now + KEY_LIFE
            )
        if await self._keys.find(key):
            return key
        raise Refusal(Reason.BAD_LINK)

    async def of(self, key: str) -> Grant:
        if grant := await self._keys.find(key):
            return grant
        raise Refusal(Reason.SIGNED_OUT)


class _Lookup:
    """Runs one query at a time, for all who are waiting, so that guesses hold up no other read."""

    def __init__(self, transactions: Transactions, *, redeemed: bool) -> None:
        self._database, self._now = transactions.database, transactions.now
        self._redeemed, self._one_at_a_time = redeemed, asyncio.Lock()
        self._wanted: set[str] = set()
        self._next_query: asyncio.Task[dict[str, Grant]] | None = None

    async def find(self, secret: str) -> Grant | None:
        self._wanted.add(digest := _digest(secret))
        self._next_query = self._next_query or asyncio.create_task(self._query())
        return (await asyncio.shield(self._next_query)).get(digest)

    async def _query(self) -> dict[str, Grant]:
        async with self._one_at_a_time:
            wanted, self._wanted, self._next_query = self._wanted, set(), None
            return await self._database.query(
                grants.find, wanted, self._now(), redeemed=self._redeemed
            )


def is_valid(grant: Grant, table: Table, now: float) -> bool:
    """Tells whether a key still opens its table. It lasts longer while its member has a seat."""
    life = SPECTATOR_KEY_LIFE if table.number_of(grant.user_id) is None else KEY_LIFE
    redeemed_at = grant.expires_at - KEY_LIFE
    return now < redeemed_at + life


def _digest(secret: str) -> str:
    """Hashes a secret. The secrets are long and random, so a fast hash without a salt is enough."""
    return sha256(secret.encode(errors="replace")).hexdigest()
