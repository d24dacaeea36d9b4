"""The installed `triptych` command, and other child processes."""

import json
import os
import subprocess
import sys
import sysconfig
from contextlib import contextmanager
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SCRIPT = Path(sysconfig.get_path("scripts")) / ("triptych.exe" if os.name == "nt" else "triptych")
PATIENCE = 60  # seconds; only ever reached by a hang

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals, links or devices")

_OUTPUT_SETTINGS = (
    "COLUMNS", "FORCE_COLOR", "LINES", "NO_COLOR", "PYTHONUNBUFFERED", "TTY_COMPATIBLE",
    "TTY_INTERACTIVE",
)  # fmt: skip


@contextmanager
def started(*command, env=None, **streams):
    """A child with piped output, which is killed if it outlives the block."""
    plain = {key: value for key, value in os.environ.items() if key not in _OUTPUT_SETTINGS}
    with subprocess.Popen(
        list(map(str, command)),
        cwd=ROOT,
        env=plain | {"PYTHONIOENCODING": "utf-8"} | (env or {}),
        encoding="utf-8",
        **{"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        | streams,
    ) as child:
        try:
            yield child
        finally:
            child.kill()


def run(*command, **how):
    with started(*command, **how) as child:
        stdout, stderr = child.communicate(timeout=PATIENCE)
    return subprocess.CompletedProcess(command, child.returncode, stdout, stderr)


def triptych(*arguments, **how):
    return run(SCRIPT, *arguments, **how)


def python(*arguments, **how):
    return run(sys.executable, *arguments, **how)


def output(done):
    """What a command printed, given that it succeeded and complained of nothing."""
    assert (done.returncode, done.stderr) == (0, ""), done
    return done.stdout


def json_output(done):
    return json.loads(output(done))


def refusal(done, status):
    """A command's complaint, given that it is one line, with `status` and no other output."""
    assert (done.returncode, done.stdout or "") == (status, ""), done
    assert done.stderr.startswith("triptych: "), done
    assert done.stderr.removesuffix("\n").isprintable(), done
    return done.stderr
