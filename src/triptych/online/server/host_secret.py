"""Keeping the host's routes to whoever has the host's secret."""

from typing import Annotated

from fastapi import Depends, Header, Request

from triptych.online.server.services import Services


async def _services_for_host(
    request: Request, authorization: Annotated[str, Header()] = ""
) -> Services:
    services: Services = request.app.state.services
    services.check_host_secret(authorization.removeprefix("Bearer "))
    return services


HOST_ONLY = Depends(_services_for_host)  # for a router's `dependencies`
HostServices = Annotated[Services, HOST_ONLY]  # for a route's parameter
