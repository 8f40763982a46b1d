"""The DMs that tell the admin of a trouble, and who gets them."""

import time
from dataclasses import dataclass
from hashlib import blake2b

import discord

from bot.admin.incidents import Incident
from bot.admin.logs import Redactor
from bot.settings import Settings
from bot.troubles import Trouble
from engine.session.clock import DAY

SUBJECTS = {
    Trouble.DATABASE: "The database fails",
    Trouble.DISK: "The disk is nearly full",
    Trouble.BACKUP: "A backup has failed",
    Trouble.DELIVERY: "Boards cannot be delivered",
    Trouble.GATEWAY: "The bot cannot hear Discord",
    Trouble.CRASH: "The bot has crashed",
}
BEGAN, ENDED = "⚠️", "✅ Over:"
_SHARED = Trouble.DATABASE, Trouble.DELIVERY
"""These affect all of a bot's processes at once, so the admin gets one message for all of them."""
_LONGEST_REMEDY = 1500
_ROLES = discord.TeamMemberRole.admin, discord.TeamMemberRole.developer


def admins(application: discord.AppInfo) -> list[int]:
    """Gives the id of the owner, or those of the team's members who may use the bot's token."""
    if not (team := application.team):
        return [application.owner.id]
    accepted = discord.TeamMembershipState.accepted
    members = (one for one in team.members if one.membership_state is accepted)
    return [one.id for one in members if one.id == team.owner_id or one.role in _ROLES]


@dataclass(frozen=True)
class AlertDm:
    trouble: Trouble
    incident: Incident
    settings: Settings

    async def send(self, client: discord.Client, user_id: int) -> None:
        """Posts the message, unless the DM shows that this person has been told already.

        Discord is the one place that all processes share, and that outlives a full or lost disk.
        """
        channel = await client.create_dm(discord.Object(user_id))
        ours = [one async for one in channel.history() if one.author == client.user]
        headlines = self._headline(BEGAN), self._headline(ENDED)
        latest = next((one for one in ours if one.content.startswith(headlines)), None)
        if latest and self._is_told_by(latest):
            return
        # Processes that have looked at the same moment choose the same nonce.
        occasion = f"{user_id} {self._own_headline} {latest and latest.id}"
        await channel.send(
            self._text(),
            nonce=blake2b(occasion.encode(), digest_size=12).hexdigest(),
            allowed_mentions=discord.AllowedMentions.none(),
            suppress_embeds=True,
        )

    def _is_told_by(self, message: discord.Message) -> bool:
        oldest = self.incident.since if self.incident.until else time.time() - DAY
        is_recent = message.created_at.timestamp() >= oldest
        return is_recent and message.content.startswith(self._own_headline)

    def _text(self) -> str:
        incident = self.incident
        remedy = Redactor(self.settings).redact(incident.remedy)[:_LONGEST_REMEDY]
        since = f"<t:{incident.since:.0f}:f>"
        if not incident.until:
            lines = [f"Since {since}: {remedy}", "-# One more message follows when it is over."]
        else:
            lines = [f"It was noticed on {since}, and ended on <t:{incident.until:.0f}:f>."]
            if not incident.is_told:
                lines.append(f"You could not be told at the time: {remedy}")
        return "\n".join([self._own_headline, *lines])

    @property
    def _own_headline(self) -> str:
        return self._headline(ENDED if self.incident.until else BEGAN)

    def _headline(self, sign: str) -> str:
        subject, shards = SUBJECTS[self.trouble], self.settings.shard_ids
        if shards and len(shards) < self.settings.shard_count and self.trouble not in _SHARED:
            subject += f" (the process of shard {shards[0]})"
        return f"{sign} **{subject}**"
