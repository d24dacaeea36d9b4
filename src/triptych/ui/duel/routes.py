"""Where Duel's screens can lead."""

from pathlib import Path
from typing import Protocol

from triptych.duel.lobby import Lobby
from triptych.ui.widgets import Reply


class DuelRoutes(Protocol):
    """Duel's places, which its screens open without importing one another."""

    def open(self) -> None:
        """Open the lobby."""

    def start(self, lobby: Lobby) -> Reply:
        """Start a match with these choices, or say why there can be none."""

    def history(self) -> None: ...

    def packs(self) -> None: ...

    def import_file(self, path: Path) -> None: ...

    def wallets(self) -> None: ...
