"""What the screens of online matches have in common."""

from triptych.ui.screen import Screen


class MatchScreen(Screen):
    """The base of the screen on which a room's match is played or watched."""

    announces_lost_connection = False  # by itself, so that a notice would only repeat it

    def stop_waiting(self) -> None:
        """Give up on a move that was sent, as the server has refused something."""
