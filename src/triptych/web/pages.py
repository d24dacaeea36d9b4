"""The addresses of the pages and of their files.

Every page is one step from the root and links by relative addresses, so that all of them
work behind a proxy that adds a path.
"""

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse

from triptych.web.files import file_response, static_files
from triptych.web.libraries import LibraryMissing, check_libraries

_FOLDERS = {"host": "host", "questions": "editor", "results": "results"}  # by address

router = APIRouter(include_in_schema=False)


@router.get("/static/{name:path}")
async def static(name: str, request: Request) -> Response:
    if name not in static_files():
        return PlainTextResponse("There is no such file.", 404)
    return file_response(request, name)


@router.get("/favicon.ico")
async def icon(request: Request) -> Response:
    return file_response(request, "common/logo.svg")


@router.get("/")
@router.get("/{name}")
async def page(request: Request) -> Response:
    """Serve a host's page, or else the guests', which takes its address for a room's code."""
    try:
        check_libraries()
    except LibraryMissing as missing:
        return PlainTextResponse(f"Tell the host that {missing}.", 503)
    folder = _FOLDERS.get(request.path_params.get("name", ""), "guest")
    return file_response(request, f"{folder}/index.html")
