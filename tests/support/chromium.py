"""Pages in a real Chromium, watched for errors and for requests to other hosts."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

from tests.support.command import PATIENCE
from tests.support.needs import CHECKOUT, require

HOST = "party.test"  # unlike localhost, it lacks what plain HTTP lacks on a real network
PHONE, SMALL_PHONE, SIDEWAYS, PROJECTOR = (390, 760), (320, 568), (760, 360), (1280, 720)

_AXE = CHECKOUT / "build" / "axe-core" / "axe.min.js"
_FLAGS = [
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
]
_REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
    console.error(`${event.effectiveDirective} forbids ${event.blockedURI}`))"""
_FINISH_ANIMATIONS = """() => document.getAnimations()
    .filter((each) => each.effect.getComputedTiming().endTime < 3000)
    .forEach((each) => each.finish())"""


@contextmanager
def chromium():
    """The browser. `asyncio.run` cannot be called in this thread until it has closed."""
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    require(program is not None, "needs chromium on the PATH")
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=_FLAGS)
        try:
            yield browser
        finally:
            browser.close()


class Devices:
    """Opens pages, each with storage of its own, and keeps whatever went wrong in them."""

    def __init__(self, browser):
        self._browser, self._contexts = browser, []
        self._faults, self._expected = [], []

    def phone(self, url, size=PHONE, **options):
        return self._open(url, size, is_mobile=True, has_touch=True, **options)

    def projector(self, url, size=PROJECTOR, **options):
        return self._open(url, size, **options)

    def expect_error(self, text):
        """Allow console errors that hold this text, such as `WebSocket` or `status of 422`."""
        self._expected.append(text)

    @property
    def faults(self):
        return [fault for fault in self._faults if not any(e in fault for e in self._expected)]

    def close(self):
        for context in self._contexts:
            context.close()

    def _open(self, url, size, **options):
        viewport = {"width": size[0], "height": size[1]}
        self._contexts.append(context := self._browser.new_context(viewport=viewport, **options))
        context.set_default_timeout(PATIENCE * 1000)
        context.add_init_script(_REPORT_VIOLATIONS)
        context.on("console", self._hear)
        context.on("weberror", lambda error: self._faults.append(f"uncaught: {error.error}"))
        context.on("request", self._check_host)
        page = context.new_page()
        page.on("websocket", self._check_host)
        page.goto(url.replace("//127.0.0.1", f"//{HOST}"))
        return page

    def _hear(self, message):
        if message.type == "error":
            self._faults.append(f"console: {message.text} ({message.location.get('url')})")

    def _check_host(self, request):
        if urlsplit(request.url).hostname not in (HOST, "127.0.0.1", None):
            self._faults.append(f"request to another host: {request.url}")


@contextmanager
def devices_in(browser):
    """Devices that must have had no fault by the end of the block."""
    devices = Devices(browser)
    try:
        yield devices
        assert not devices.faults, "\n".join(devices.faults)
    finally:
        devices.close()


def accessibility_faults(page):
    """What axe-core finds wrong with the page as it is, by WCAG AA and its own best practices."""
    require(_AXE.exists(), "needs axe-core; run `python3 dev.py fetch`")
    if not page.evaluate("() => 'axe' in window"):
        page.evaluate(_AXE.read_text("utf-8"))
    page.evaluate(_FINISH_ANIMATIONS)  # or text that is fading in has too little contrast
    found = page.evaluate("() => axe.run({ preload: false, resultTypes: ['violations'] })")
    return [
        f"{rule['id']}: {node['html']}: {node['failureSummary']}"
        for rule in found["violations"]
        for node in rule["nodes"]
    ]


def check_page(page, name):
    """Assert that a page is accessible and no wider than its screen.

    If TRIPTYCH_SHOTS names a folder, a picture of the page is left there as NAME.png.
    """
    faults = accessibility_faults(page)
    if folder := os.environ.get("TRIPTYCH_SHOTS"):
        page.screenshot(path=Path(folder, f"{name}.png"))
    assert not faults, "\n".join(faults)
    width = page.evaluate("() => document.documentElement.scrollWidth")
    assert width <= page.viewport_size["width"], f"the page is {width} pixels wide"
