"""The campaign that is being played, which is saved whenever it changes."""

from collections.abc import Callable
from typing import TypeVar, cast

from triptych.core.errors import TriptychError
from triptych.sentinel import Campaign
from triptych.sentinel.orders import carry_out
from triptych.ui.context import Context
from triptych.ui.widgets import Reply

T = TypeVar("T")


class CampaignSession:
    """The campaign being played, which the screens change only through this, and its save."""

    def __init__(self, ctx: Context, slot: int | None, campaign: Campaign) -> None:
        """Follow the campaign of a save slot. With no `slot`, nothing is saved."""
        self._ctx, self.slot, self.campaign = ctx, slot, campaign
        self._cache: dict[object, tuple[Campaign, object, object]] = {}

    def change(self, *orders: str, sound: str = "menu_change") -> Reply:
        """Carry out inputs such as `buy/hull`, all or none, and save the campaign.

        A refusal is shown with its reason. `campaign` is a new object afterwards.
        """
        changed = self.campaign.copy()
        try:
            for order in orders:
                carry_out(changed, order)
        except TriptychError as error:
            return self._ctx.refuse(error, log=False)
        self.keep(changed)
        self._ctx.audio.play(sound)
        return Reply.SILENT

    def keep(self, campaign: Campaign) -> None:
        """Go on with this campaign, and save it."""
        self.campaign = campaign
        self.autosave(campaign)

    def autosave(self, campaign: Campaign) -> None:
        """Save a campaign without going on with it: what to find after a kill in mid-fight."""
        if self.slot is not None:
            self._ctx.campaigns.save(self.slot, campaign)

    def cached(self, work: Callable[..., T], *arguments: object) -> T:
        """Return `work(campaign, *arguments)`, which is kept until any of those changes."""
        known = self._cache.get(work)
        if not known or known[0] is not self.campaign or known[1] != arguments:
            known = self._cache[work] = self.campaign, arguments, work(self.campaign, *arguments)
        return cast(T, known[2])
