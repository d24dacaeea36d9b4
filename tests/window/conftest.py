"""A virtual screen, and the installed program on it."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest

from tests.support.command import PATIENCE, SCRIPT, started
from tests.support.needs import require

SIZE = [1280, 720]  # the grid that screens lay out on, so a place on it is a pixel


def eventually(check, what):
    deadline = time.monotonic() + PATIENCE
    while not (found := check()):
        assert time.monotonic() < deadline, f"gave up on {what() if callable(what) else what}"
        time.sleep(0.02)
    return found


class ObservedWindow:
    """An arcade that fills the screen. Each input waits until a frame has been drawn after it."""

    def __init__(self, desktop, file, *arguments, env=None):
        self._desktop, self._file = desktop, file
        file.write_text("{}")
        program = sys.executable, "-m", "tests.window.observed", file
        self.child = desktop.launch(*arguments, program=program, env=env)
        desktop.xdotool("windowsize", "--sync", self.child.window, *SIZE)
        desktop.xdotool("windowmove", self.child.window, 0, 0)
        self.shows(size=SIZE, settled=True)

    def now(self):
        return json.loads(self._file.read_text())

    def shows(self, **facts):
        """Wait for a frame of which these facts, out of `observed.shown`, are true."""
        eventually(lambda: facts.items() <= self.now().items(), lambda: f"{facts} in {self.now()}")

    def keys(self, *keys):
        for key in keys:
            self._send("key", key)

    def type(self, text):
        for character in text:
            self._send("type", character)

    def click(self, spot):
        self.drag(spot, spot)

    def drag(self, start, end):
        start, end = map(round, start), map(round, end)
        self._send("mousemove", *start, "mousedown", 1, "mousemove", *end, "mouseup", 1)

    def _send(self, *arguments):
        before = self.now()["releases"]
        self._desktop.xdotool(*arguments)
        eventually(lambda: self.now()["releases"] > before, f"the window to take {arguments}")


class Desktop:
    def __init__(self, display, stack, folder):
        self.env = {"DISPLAY": display, "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "alsa"}
        self.env |= {"ALSA_CONFIG_PATH": os.devnull}  # no sound card, wherever this runs
        self._stack, self._folder = stack, folder

    eventually = staticmethod(eventually)

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        done = subprocess.run(command, env=os.environ | self.env, capture_output=True, text=True)
        return done.stdout.split()

    def launch(self, *arguments, program=(SCRIPT,), env=None, **streams):
        child = self._stack.enter_context(
            started(*program, *arguments, env=self.env | (env or {}), **streams)
        )

        def window():
            assert child.poll() is None, child.communicate()
            return self.xdotool("search", "--onlyvisible", "--pid", child.pid)

        child.window = eventually(window, "the window")[0]
        self.xdotool("windowfocus", "--sync", child.window)
        return child

    def observe(self, *arguments, env=None):
        return ObservedWindow(self, self._folder / "shown.json", *arguments, env=env)

    def keys(self, *keys):
        self.xdotool("key", "--delay", 20, *keys)


def _desktop(tmp_path_factory):
    for tool in ("Xvfb", "xdotool"):
        require(shutil.which(tool) is not None, f"needs {tool}")
    server = "Xvfb", "-displayfd", 1, "-screen", 0, "1280x720x24", "-nolisten", "tcp", "-noreset"
    with ExitStack() as stack:
        xvfb = stack.enter_context(started(*server, stderr=subprocess.DEVNULL))
        stack.callback(xvfb.wait)
        stack.callback(xvfb.terminate)  # so that it removes its socket
        yield Desktop(f":{int(xvfb.stdout.readline())}", stack, tmp_path_factory.mktemp("desktop"))


desktop = pytest.fixture(_desktop, name="desktop")
second_desktop = pytest.fixture(_desktop, name="second_desktop")
