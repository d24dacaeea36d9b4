"""Setting up a match of Duel."""

from triptych.ui.duel.lobby.screen import LobbyScreen

__all__ = ["LobbyScreen"]
