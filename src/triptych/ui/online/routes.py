"""What the online screens can ask for."""

from typing import Protocol

from triptych.core.options import Options
from triptych.online import wire
from triptych.store.records import RunRecord
from triptych.ui.online.session import OnlineSession
from triptych.ui.widgets import Reply


class OnlineRoutes(Protocol):
    """The connection, and the ways between the online screens."""

    session: OnlineSession | None

    def open(self) -> None:
        """Open the lobby, or the way online if there is no connection."""

    def host(self, reach: str) -> None:
        """Start a server for this `computer` or for the `network`, and join it."""

    def join(self, address: str, code: str = "") -> None:
        """Connect to a server, and enter the room with this code if one is given."""

    def close(self) -> None:
        """End the connection, and the server if this window hosts it."""

    def disconnect(self) -> None:
        """Close, and go back to the way online."""

    def ask(self, order: wire.Message) -> Reply:
        """Send a request, or tell the player that there is no connection."""

    def new_room(self, session: OnlineSession) -> None:
        """Open the choice of a new room's terms."""

    def watch(self, replay: str) -> Reply:
        """Fetch a replay by its id, and open it when it comes."""

    def play_ranked(self, mode: str, options: Options) -> Reply:
        """Start a run of Stack for the server's leaderboard."""

    def leaderboard(self, entry: RunRecord) -> None:
        """Open the leaderboard of a run that has just ended."""
