"""The party that the arcade hosts, which goes on behind other screens until it is stopped."""

from triptych.core.errors import TriptychError, sentence
from triptych.online.wire import Refusal
from triptych.ui.context import Context
from triptych.web.hosted import HostedParty
from triptych.web.opening import OpenParty, open_in_browser


class PartySession:
    """The party's server, and the latest that it has said."""

    host = "0.0.0.0"

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self.party: OpenParty | None = None  # once the server listens
        self.trouble = ""  # why it has ended, as a sentence
        self._server: HostedParty | None = None

    def start(self) -> None:
        """Start the server, unless it is running. The host's page opens once it listens."""
        if self.party and not self.party.is_own:  # it may have gone since
            self.stop()
        if self._server is None:
            self._server, self.trouble = HostedParty((self._ctx.home, self.host)), ""
            self._server.start()

    def update(self) -> None:
        if self.party and not self.party.is_own:
            return  # the worker has ended, having no server to run
        match self._server and self._server.receive():
            case OpenParty() as party:
                if self.party is None:
                    open_in_browser(party.host_url())
                self.party = party
            case Refusal(text=why):
                if self.party:  # the host may be on another screen by now
                    self._ctx.refuse(TriptychError(f"the party has stopped: {why}"))
                self.stop()
                self.trouble = sentence(why)

    def show_host_page(self) -> None:
        if self.party:
            open_in_browser(self.party.host_url())

    def stop(self) -> None:
        if self._server:
            self._server.dismiss()
        self._server = self.party = None
