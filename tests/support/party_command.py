"""`triptych party` in a process of its own, on loopback."""

import json
from contextlib import contextmanager
from types import SimpleNamespace

from tests.support.command import SCRIPT, started

ON_LOOPBACK = (SCRIPT, "party", "--host", "127.0.0.1")


@contextmanager
def party_command(*arguments, port=0):
    """The command's `process`, and the `host_url`, `join_url` and `code` that it printed."""
    ports = () if port is None else ("--port", port)
    with started(*ON_LOOPBACK, *ports, "--no-open", "--json", *arguments) as process:
        line = process.stdout.readline()
        assert line, process.stderr.read()
        yield SimpleNamespace(process=process, **json.loads(line))
