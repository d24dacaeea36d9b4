"""Where Sentinel's screens can lead."""

from typing import Protocol

from triptych.ui.sentinel.session import CampaignSession


class SentinelRoutes(Protocol):
    """The two places of a campaign, between which its screens move."""

    def fight(self, session: CampaignSession, level: int) -> None:
        """Start a fight, with the base under it."""

    def to_base(
        self,
        session: CampaignSession,
        page: str = "level",
        skill: str | None = None,
        *,
        ending: bool = False,
    ) -> None:
        """Open a page of the base, after the ending if it is due, and any prize that waits."""
