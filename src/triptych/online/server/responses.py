"""Answering a request with JSON."""

from fastapi import Response

from triptych.online import wire

JSON = "application/json"


def json_response(content: object, status: int = 200) -> Response:
    """Return an answer that holds `content`, which may have msgspec's structs in it."""
    return Response(wire.encode(content), status, media_type=JSON)
