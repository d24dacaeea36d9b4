"""Everything that a server offers to browsers."""

from fastapi import FastAPI

from triptych.web import editor, importing, joining, pages, results
from triptych.web.headers import SecurityHeaders
from triptych.web.uploads import Uploads

ROUTERS = (
    editor.router,
    importing.router,
    joining.router,
    results.router,
    pages.router,  # the last, as it takes any short address that is left
)


def add_pages(app: FastAPI) -> None:
    """Add the pages, their routes and their headers to a server's application."""
    app.add_middleware(SecurityHeaders, other_processes=lambda: app.state.services.directory.others)
    app.state.uploads = Uploads()
    for router in ROUTERS:
        app.include_router(router)
