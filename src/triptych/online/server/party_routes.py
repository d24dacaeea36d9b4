"""The routes of parties: the host's, for finding and setting one up, and the pictures."""

import asyncio
from collections import Counter
from contextlib import suppress
from functools import partial

from cachetools import TTLCache
from fastapi import APIRouter, Response

from triptych.core.errors import TriptychError
from triptych.online import wire
from triptych.online.kinds import PARTY
from triptych.online.server.activities.party.activity import PartyActivity, PartySnapshot
from triptych.online.server.activities.party.dealing import LEFT_OUT
from triptych.online.server.clients.hub import Hub
from triptych.online.server.host_secret import HOST_ONLY
from triptych.online.server.responses import json_response
from triptych.online.server.rooms.room import Room
from triptych.online.server.services import Services
from triptych.online.wire import Denied
from triptych.store.pack_info import PackInfo

_PICTURES_AT_HAND, _PICTURE_SECONDS = 100, 60


def party_routes(hub: Hub) -> APIRouter:
    """Make the routes."""
    routes, services = APIRouter(include_in_schema=False), hub.services
    pictures = TTLCache[str, bytes](_PICTURES_AT_HAND, _PICTURE_SECONDS)
    reading_picture = asyncio.Lock()

    @routes.get("/api/parties", dependencies=[HOST_ONLY])
    async def list_parties() -> Response:
        return json_response(await asyncio.to_thread(open_parties, services))

    @routes.post("/api/parties", dependencies=[HOST_ONLY])
    async def open_party(resume: bool = False) -> Response:
        return json_response(await (resume_or_open(hub) if resume else _open(hub)))

    @routes.get("/api/question-choices", dependencies=[HOST_ONLY])
    async def question_choices() -> Response:
        packs = await asyncio.to_thread(services.library.all)
        return json_response(
            wire.QuestionChoices([_choice(pack) for pack in packs if pack.count], LEFT_OUT)
        )

    async def read_picture(name: str) -> bytes:
        async with reading_picture:  # a whole room asks at once, and one read serves them all
            webp = pictures.get(name)
            if webp is None and name.isalnum():
                webp = await asyncio.to_thread(services.party_logs.picture, name)
            if webp is None:
                raise Denied("no_room", "there is no such picture")
            pictures[name] = webp
            return webp

    @routes.get("/pictures/{name}")
    async def picture(name: str) -> Response:
        webp = pictures.get(name) or await read_picture(name)
        headers = {"Cache-Control": "private, max-age=3600, immutable"}
        return Response(webp, headers=headers, media_type="image/webp")

    return routes


def open_parties(services: Services) -> list[wire.PartySummary]:
    """Return every process's parties, the newest first. It waits on the database."""
    decode = partial(services.database.decode, kind=PartySnapshot)
    stored = services.directory.stored(PARTY.id)
    found = (_summary(each.info.code, decode(each.state or "")) for each in stored)
    return sorted(found, key=lambda party: party.opened, reverse=True)


async def resume_or_open(hub: Hub) -> wire.PartySummary:
    """Return the newest party that can go on and is not homework, or else open one."""
    for party in await asyncio.to_thread(open_parties, hub.services):
        with suppress(TriptychError):  # such as for a party of a newer Triptych's
            match None if party.homework else await hub.rooms.find(party.code):
                case wire.Moved() | Room(activity=PartyActivity(is_idle=False)):
                    return party
    return await _open(hub)


async def _open(hub: Hub) -> wire.PartySummary:
    room = await hub.rooms.open_for_host(PARTY)
    assert isinstance(room.activity, PartyActivity)
    return _summary(room.code, room.activity.snapshot())


def _summary(code: str, party: PartySnapshot) -> wire.PartySummary:
    return wire.PartySummary(code, party.opened_ms, party.guests, party.homework, party.title)


def _choice(pack: PackInfo) -> wire.PackChoice:
    categories = Counter[str]()
    for (category, _), count in pack.counts.items():
        categories[category] += count
    counts = [(*kind, count) for kind, count in pack.counts.items()]
    return wire.PackChoice(pack.name, pack.count, dict(sorted(categories.items())), counts)
