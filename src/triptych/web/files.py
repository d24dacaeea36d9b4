"""The pages' static files, compressed once and checked by the browser on every load.

A file's tag is the hash of its content, so a browser never mixes two releases' scripts.
"""

import gzip
import hashlib
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import fontpkg
from starlette.requests import Request
from starlette.responses import Response

STATIC = Path(__file__).with_name("static")
# The system's own table is not used, as on Windows it may call a script plain text.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}


class _Content(NamedTuple):
    plain: bytes
    compressed: bytes
    tag: str


@cache
def static_files() -> dict[str, Path]:
    """Return every file that is served, by its name under `/static/`."""
    paths = (path for path in STATIC.rglob("*") if path.suffix in _MEDIA_TYPES)
    own = {path.relative_to(STATIC).as_posix(): path for path in paths}
    return own | {"fonts/display.ttf": Path(fontpkg.path("Play", 700))}


def file_response(request: Request, name: str, status: int = 200) -> Response:
    """Answer with one of the `static_files`, or with 304 if the browser has it already."""
    path = static_files()[name]
    content = _read(path, path.stat().st_mtime_ns)
    headers = {"Cache-Control": "no-cache", "ETag": content.tag, "Vary": "Accept-Encoding"}
    if status == 200 and content.tag in request.headers.get("If-None-Match", ""):
        return Response(None, 304, headers)
    if "gzip" not in request.headers.get("Accept-Encoding", ""):
        return Response(content.plain, status, headers, _MEDIA_TYPES[path.suffix])
    headers["Content-Encoding"] = "gzip"
    return Response(content.compressed, status, headers, _MEDIA_TYPES[path.suffix])


@lru_cache(maxsize=512)
def _read(path: Path, changed_at: int) -> _Content:
    plain = path.read_bytes()
    tag = f'W/"{hashlib.sha256(plain).hexdigest()[:16]}"'
    return _Content(plain, gzip.compress(plain, mtime=0), tag)
