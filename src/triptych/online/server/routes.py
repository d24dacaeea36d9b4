"""The server's routes."""

import asyncio
import re
from importlib.metadata import version

from fastapi import FastAPI, Request, Response, WebSocket
from starlette.requests import ClientDisconnect

from triptych.chain.node.methods import LARGEST_REQUEST
from triptych.core.errors import TriptychError
from triptych.online import wire
from triptych.online.invitation import PATH
from triptych.online.server.clients.hub import Hub
from triptych.online.server.logs import note
from triptych.online.server.party_routes import party_routes
from triptych.online.server.rate_limits import TokenBuckets
from triptych.online.server.responses import JSON, json_response
from triptych.online.server.verifier import Check
from triptych.online.wire import Denied

_UPLOAD_SECONDS = 30
_STATUSES = {
    "too_large": 413, "busy": 503, "flooding": 429, "stalled": 408, "no_room": 404, "sign_in": 401,
}  # fmt: skip
_ID = re.compile(r"[\w-]{1,64}", re.ASCII)


def app_for(hub: Hub) -> FastAPI:
    """Make the web application that serves a hub."""
    # FastAPI's pages of documentation load their scripts from elsewhere, so there are none.
    app = FastAPI(
        title="Triptych", version=version("triptych"), docs_url=None, redoc_url=None,
        openapi_url=None if hub.services.config.parties_only else "/openapi.json",
    )  # fmt: skip
    app.state.services = hub.services

    @app.exception_handler(Denied)
    async def refuse(request: Request, denied: Denied) -> Response:
        return json_response(denied.refusal, _STATUSES.get(denied.refusal.cause, 422))

    @app.exception_handler(TriptychError)
    async def explain(request: Request, error: TriptychError) -> Response:
        return json_response(wire.Refusal("not_allowed", str(error)), 422)

    @app.websocket(wire.BROWSER_PATH)
    async def play_in_browser(socket: WebSocket) -> None:
        await hub.converse(socket, is_browser=True)

    app.include_router(party_routes(hub))
    if not hub.services.config.parties_only:
        _add_arcade_routes(app, hub)
    return app


def _add_arcade_routes(app: FastAPI, hub: Hub) -> None:
    services, caps = hub.services, hub.services.config.caps
    calls, verifying = TokenBuckets(caps.calls_a_second), set[str]()
    checking_health = asyncio.Lock()

    def check(request: Request, id: str) -> None:
        if not calls.spend(_address(request), 10):
            raise Denied("flooding", "too many requests; wait a moment")
        if not _ID.fullmatch(id):
            raise Denied("no_room", "that is no ticket or replay")

    @app.websocket(PATH)
    async def play(socket: WebSocket) -> None:
        await hub.converse(socket)

    @app.get("/healthz")
    async def healthz() -> Response:
        """200 while the server can store things and is not shutting down, and else 503."""
        async with checking_health:  # so that a flood of these takes up one thread only
            why = "" if hub.closing else await asyncio.to_thread(services.health.check)
        status = "closing" if hub.closing else "failing" if why else "ok"
        health = {
            "status": status, "why": why, "protocol": wire.VERSION,
            "connections": len(hub.connections), "rooms": len(hub.rooms.here),
        }  # fmt: skip
        return json_response(health, 200 if status == "ok" else 503)

    @app.post("/rpc")
    async def rpc(request: Request) -> Response:
        """Solana's JSON-RPC, on the server's chain."""
        body = await read_body(request, LARGEST_REQUEST, "a request")
        return Response(await hub.chain.answer(_address(request), body), media_type=JSON)

    @app.post("/runs/{ticket}")
    async def submit_run(ticket: str, request: Request) -> Response:
        """Run a replay file again, and rank it. It must have been played on the ticket's seed."""
        check(request, ticket)
        seeded = await asyncio.to_thread(services.leaderboards.ticket, ticket)
        if ticket in verifying or len(verifying) >= caps.verifications:
            raise Denied("busy", "too many runs are waiting to be verified")
        verifying.add(ticket)
        try:
            file = await read_body(request, wire.LARGEST_REPLAY, "a replay")
            verified = await services.checker.verify(Check(seeded, file))
        finally:
            verifying.remove(ticket)
        ranked = await asyncio.to_thread(services.leaderboards.enter, seeded, verified)
        note("run_ranked", mode=seeded.mode, rank=ranked.rank)
        return json_response(ranked)

    @app.get("/replays/{id}")
    async def replay(id: str, request: Request) -> Response:
        """Send the replay file of a leaderboard's entry, or of a finished battle or duel."""
        check(request, id)
        if (file := await asyncio.to_thread(services.results.replay, id)) is None:
            raise Denied("no_room", "the server has no such replay; it may have been beaten")
        return Response(file, media_type="application/octet-stream")


def _address(request: Request) -> str:
    return request.client.host if request.client else ""


async def read_body(request: Request, limit: int, what: str) -> bytes:
    """Receive a request's body. Raises Denied if it is too slow, or over `limit` bytes."""
    size = f"{limit // 2**20} MB" if limit >= 2**20 else f"{limit // 1024} KB"
    too_large, body = Denied("too_large", f"{what} is {size} at most"), bytearray()
    if int(request.headers.get("Content-Length", 0)) > limit:
        raise too_large
    try:
        async with asyncio.timeout(_UPLOAD_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > limit:
                    raise too_large
    except (TimeoutError, ClientDisconnect):
        raise Denied("stalled", f"{what} must arrive within {_UPLOAD_SECONDS} seconds") from None
    return bytes(body)
