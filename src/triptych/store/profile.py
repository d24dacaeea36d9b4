"""All of one player's data, opened together."""

from collections.abc import Callable
from pathlib import Path

from triptych.store.campaigns import Campaigns
from triptych.store.drafts import clear_drafts
from triptych.store.duel_memory import DuelMemory
from triptych.store.key_layout import US_LAYOUT, KeyLayout
from triptych.store.records import Records
from triptych.store.saves import Saves
from triptych.store.settings import NameControl, Settings


class Profile:
    """One player's records, settings, saves, campaigns and Duel's memory, opened together.

    Trouble with the disk is never raised from here: it goes to `tell`, and play goes on.
    """

    def __init__(
        self,
        home: Path,
        tell: Callable[[str], None],
        name_control: NameControl,
        layout: KeyLayout = US_LAYOUT,
    ) -> None:
        clear_drafts(home)
        self.records = Records(home, tell)  # first, as its news is the most pressing
        self.settings = Settings(home, tell, name_control, layout)
        self.saves = Saves(home, tell, self.records)
        self.campaigns = Campaigns(home, tell)
        self.duels = DuelMemory(home, tell)

    def close(self) -> None:
        self.settings.save()
        self.campaigns.close()
        self.records.close()
