"""The party's screen for `triptych screenshot`, with no server behind it."""

from collections.abc import Callable, Mapping

from triptych.online.invitation import Address
from triptych.ui.app import App
from triptych.ui.party.screen import PartyScreen
from triptych.ui.party.session import PartySession
from triptych.ui.shots.staging import wait
from triptych.web.addresses import JoinLink
from triptych.web.opening import OpenParty

_LINKS = [
    JoinLink(f"http://{host}:7878/KTRPN", f"{host}:7878/KTRPN", network, local_only=False)
    for host, network in (("192.168.1.20", "Wi-Fi"), ("10.8.0.2", "School VPN"))
]


def _party(app: App) -> None:
    session = PartySession(app.ctx)
    session.party = OpenParty(Address("127.0.0.1"), "", "KTRPN", _LINKS)
    app.nav.open(PartyScreen(app.ctx, session))
    wait(app)


SHOTS: Mapping[str, Callable[[App], object]] = {"party": _party}
