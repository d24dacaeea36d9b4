"""Each test of the server runs on SQLite, and on a PostgreSQL that is started for the run."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg
import pytest

from tests.support.needs import require
from tests.support.online import serving

_NUMBERS = itertools.count()


def _postgres_tools():
    on_path = shutil.which("pg_ctl")
    debians = sorted(Path("/usr/lib/postgresql").glob("*/bin"))
    return Path(on_path).parent if on_path else debians[-1] if debians else None


@pytest.fixture(scope="session")
def postgres():
    """The address of a server of its own, less the database's name."""
    tools = _postgres_tools()
    require(tools is not None, "needs PostgreSQL's initdb and pg_ctl")
    owner = {"user": "postgres"} if hasattr(os, "geteuid") and os.geteuid() == 0 else {}
    with tempfile.TemporaryDirectory() as folder, socket.socket() as spare:
        if owner:  # it refuses to run as root
            shutil.chown(folder, **owner)
        spare.bind(("127.0.0.1", 0))
        port, data = spare.getsockname()[1], Path(folder, "data")
        spare.close()

        def tool(name, *arguments):
            command = [tools / name, "-D", data, *arguments]
            subprocess.run(command, cwd=folder, check=True, capture_output=True, **owner)

        tool("initdb", "-U", "triptych", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        flags = f"-h 127.0.0.1 -p {port} -k {folder} -F"
        tool("pg_ctl", "start", "-w", "-l", Path(folder, "log"), "-o", flags)
        try:
            yield f"postgresql://triptych@127.0.0.1:{port}/"
        finally:
            tool("pg_ctl", "stop", "-m", "immediate")


@pytest.fixture(scope="session")
def new_database(request):
    """Gives `--database` for an empty one of a kind."""

    def new(kind):
        if kind == "sqlite":
            return ""
        server, name = request.getfixturevalue("postgres"), f"test_{next(_NUMBERS)}"
        with psycopg.connect(server + "postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return server + name

    return new


@pytest.fixture(
    scope="session", params=["sqlite", pytest.param("postgres", marks=pytest.mark.long)]
)
def database_kind(request):
    return request.param


@pytest.fixture
def database(new_database, database_kind):
    return new_database(database_kind)


@pytest.fixture(scope="session")
def server(new_database, database_kind, tmp_path_factory):
    """Shared, as starting one takes two seconds. Its tests use `names` of their own."""
    with serving(
        tmp_path_factory.mktemp("server"), database=new_database(database_kind)
    ) as running:
        yield running
        assert [line for line in running.log() if line["level"] == "error"] == []


@pytest.fixture
def names():
    number = next(_NUMBERS)
    return [f"{name} {number}" for name in ("Fox", "Owl", "Hare", "Wren")]
