"""Naming a member on the command line."""

import re

from bot.admin.problem import Problem
from engine.database.connection import Database
from engine.store import personal_data


def parse_user_id(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,19}", text.strip()) or not 0 < int(text) < 2**63:
        raise Problem(
            "USER_ID must be a member's Discord id, a number of up to 19 digits: switch on "
            "Developer Mode in Discord, right-click the member and choose Copy User ID."
        )
    return int(text)


async def require_known(database: Database, user_id: int) -> None:
    async with database.read() as db:
        if not await personal_data.is_known(db, user_id):
            raise Problem(
                f"Nothing is stored about the member {user_id}: if they have played and were "
                "not forgotten, check the id and DATABASE_URL."
            )
