"""The route that gives the host's page a room's links and their QR codes."""

import segno
from fastapi import APIRouter, Response
from msgspec.structs import asdict

from triptych.online.invitation import read_address, read_code
from triptych.online.server.host_secret import HostServices
from triptych.online.server.responses import json_response
from triptych.web.addresses import JoinLink, join_links

router = APIRouter()


class PicturedLink(JoinLink, frozen=True):
    """A link with its QR code."""

    qr: str  # a data URL


@router.get("/api/join/{code}")
def links(code: str, services: HostServices) -> Response:
    """List the links to a room, likeliest first."""
    config, code = services.config, read_code(code)
    # Of several public addresses, the first leads to this process alone, and so comes last.
    found = [
        link for at in config.public[::-1] for link in join_links(at.host, at, code)
    ] or join_links(config.host, read_address(services.directory.url), code)
    pictured = [PicturedLink(**asdict(link), qr=_picture(link.url)) for link in found]
    return json_response(pictured)


def _picture(url: str) -> str:
    return str(segno.make_qr(url).svg_data_uri(light="white", omitsize=True))
