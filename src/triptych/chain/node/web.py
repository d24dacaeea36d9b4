"""The embedded chain over HTTP."""

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool

from triptych.chain.node.methods import LARGEST_REQUEST, Node


def router(node: Node) -> APIRouter:
    """Answers JSON-RPC at `/rpc`."""
    routes = APIRouter()

    @routes.post("/rpc")
    async def rpc(request: Request) -> Response:
        body = b""
        async for chunk in request.stream():
            body += chunk
            if len(body) > LARGEST_REQUEST:
                return Response(node(body), 413, media_type="application/json")
        return Response(await run_in_threadpool(node, body), media_type="application/json")

    return routes
