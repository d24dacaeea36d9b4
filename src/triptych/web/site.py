"""Everything that a server offers to browsers."""

from fastapi import FastAPI

from triptych.web import joining, pages, results
from triptych.web.headers import SecurityHeaders

ROUTERS = (
    joining.router,
    results.router,
    pages.router,  # the last, as it takes any short address that is left
)


def add_pages(app: FastAPI) -> None:
    """Add the pages, their routes and their headers to a server's application."""
    app.add_middleware(SecurityHeaders, other_processes=lambda: app.state.services.directory.others)
    for router in ROUTERS:
        app.include_router(router)
