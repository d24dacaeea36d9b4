"""A virtual screen, and the installed program on it."""

import os
import shutil
import subprocess
import time
from contextlib import ExitStack

import pytest

from tests.support.command import PATIENCE, SCRIPT, started
from tests.support.needs import require


def eventually(check, what):
    deadline = time.monotonic() + PATIENCE
    while not (found := check()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return found


class Desktop:
    def __init__(self, display, stack):
        self.env = {"DISPLAY": display, "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "alsa"}
        self.env |= {"ALSA_CONFIG_PATH": os.devnull}  # no sound card, wherever this runs
        self._stack = stack

    eventually = staticmethod(eventually)

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        done = subprocess.run(command, env=os.environ | self.env, capture_output=True, text=True)
        return done.stdout.split()

    def launch(self, *arguments, env=None, **streams):
        child = self._stack.enter_context(
            started(SCRIPT, *arguments, env=self.env | (env or {}), **streams)
        )

        def window():
            assert child.poll() is None, child.communicate()
            return self.xdotool("search", "--onlyvisible", "--pid", child.pid)

        child.window = eventually(window, "the window")[0]
        self.xdotool("windowfocus", "--sync", child.window)
        return child

    def keys(self, *keys):
        self.xdotool("key", "--delay", 20, *keys)


def _desktop():
    for tool in ("Xvfb", "xdotool"):
        require(shutil.which(tool) is not None, f"needs {tool}")
    server = "Xvfb", "-displayfd", 1, "-screen", 0, "1280x720x24", "-nolisten", "tcp", "-noreset"
    with ExitStack() as stack:
        xvfb = stack.enter_context(started(*server, stderr=subprocess.DEVNULL))
        stack.callback(xvfb.wait)
        stack.callback(xvfb.terminate)  # so that it removes its socket
        yield Desktop(f":{int(xvfb.stdout.readline())}", stack)


desktop = pytest.fixture(_desktop, name="desktop")
second_desktop = pytest.fixture(_desktop, name="second_desktop")
