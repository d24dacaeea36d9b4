"""`triptych serve`."""

import logging
from typing import TYPE_CHECKING, Annotated

import typer

from triptych.online.invitation import PORT, Address, read_address
from triptych.store.files import data_home
from triptych.store.preferences import RPC_URL

if TYPE_CHECKING:
    from fastapi import FastAPI


def _text(metavar: str, help: str, *names: str, envvar: str | None = None) -> object:
    return typer.Option(*names, metavar=metavar, help=help, envvar=envvar, show_default=False)


def serve(
    host: Annotated[str, _text("H", "Where to listen. 0.0.0.0 is every network.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="0 picks one.")] = PORT,
    database: Annotated[
        str, _text("URL", "postgresql://..., in place of SQLite.", envvar="TRIPTYCH_DATABASE")
    ] = "",
    solana_rpc: Annotated[str, _text("URL", "A test cluster, in place of our own chain.")] = "",
    program: Annotated[str, _text("ADDRESS", "Where Duel's program is on that cluster.")] = "",
    public: Annotated[
        list[str] | None, _text("URL", "What players dial, behind a proxy.", "--public-url")
    ] = None,
    admins: Annotated[list[str] | None, _text("KEY", "A player who hosts.", "--admin")] = None,
    packs: Annotated[list[str] | None, _text("NAME", "A question pack to use.", "--pack")] = None,
    stakes: Annotated[
        bool | None, typer.Option("--stakes/--no-stakes", help="Allow staked duels.")
    ] = None,
    new_chain: Annotated[
        bool, typer.Option("--new-chain", help="Give up the stakes on a chain.db that is lost.")
    ] = False,
) -> None:
    """Host online play, on this computer only unless told. It logs to standard error."""
    from triptych.online.server import running
    from triptych.online.server.config import Config
    from triptych.online.server.logs import log_to
    from triptych.online.signing import read_key
    from triptych.web.addresses import host_link
    from triptych.web.site import add_pages

    config = Config(
        data_home(), host, port, database, str(RPC_URL.parse(solana_rpc)), program,
        [read_address(url) for url in public or ()], [read_key(key) for key in admins or ()],
        packs or (), stakes, new_chain,
    )  # fmt: skip
    log_to(logging.StreamHandler())
    secret = ""

    def pages(app: "FastAPI") -> None:
        nonlocal secret
        secret = app.state.services.host_secret
        add_pages(app)

    def began(address: Address, _: object) -> None:
        link = host_link(address, secret)
        print(f"Serving at {address}\nThe host's page, for parties, is {link}", flush=True)

    running.serve(config, began, pages=pages)
