"""A party of five hundred, a server that is killed in mid-question, and a real browser's load.

For a smaller run: python -m benchmarks.party --guests 50 --questions 10 --kills 3
"""

import argparse
import asyncio
import gc
import random
import shutil
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack
from statistics import median
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import psutil
from playwright.async_api import Browser, async_playwright
from playwright.async_api import Page as Tab

from benchmarks.party_pages import PATIENCE, Page, all_until, full_party, party_command
from benchmarks.report import Figure, percentile
from triptych.online.server.running import allow_open_files, run_loop

GUESTS, QUESTIONS, KILLS = 500, 100, 50
_GUESTS_AT_KILLS, _KILLS_A_QUESTION, _LAUNCHES = 100, 10, 3
_NAME = "party.test"  # unlike localhost, it is given no more than a school's network would be
_FLAGS = [
    f"--host-resolver-rules=MAP {_NAME} 127.0.0.1, MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--disable-gpu",
]
_MB = 1024 * 1024


async def _start_quiz(host: Page, questions: int) -> None:
    settings = {"type": "quiz", "seconds": 300}
    await host.send("party_start", settings=settings, questions={"count": questions})


async def _press(host: Page, type: str, **fields: int) -> float:
    pressed = time.monotonic()
    await host.send("party_command", input={"type": type, **fields})
    return pressed


async def _answer(guest: Page) -> None:
    question = guest.screen["question"]
    choice = {"question": question["id"], "option": random.randrange(len(question["options"]))}
    await guest.send("party_play", input={"type": "answer", **choice})


def _has_answered(guest: Page) -> bool:
    return guest.screen.get("chosen") is not None


def _cpu_seconds(process: psutil.Process) -> float:
    return sum(process.cpu_times()[:2])


async def _crowd(home: str, size: int, questions: int, files: list[str]) -> list[Figure]:
    presses, answers, memory = [], [], []
    async with party_command(home) as server:
        process, began = psutil.Process(server.process.pid), time.monotonic()
        idle = _cpu_seconds(process)
        async with full_party(server, size, files) as (host, guests):
            joined, cpu = time.monotonic() - began, _cpu_seconds(process)
            joining = f"{joined:.1f} s, and {cpu - idle:.1f} s of the server's CPU"
            pest = asyncio.create_task(Page(server).pester())
            await _start_quiz(host, questions)
            for number in range(1, questions + 1):
                await all_until(guests, lambda guest: guest.screen.get("can_answer"))
                began = time.monotonic()
                for guest in guests[1:]:  # one holds back, so that the host must close it
                    await _answer(guest)
                answers.append(await all_until(guests[1:], _has_answered) - began)
                began = await _press(host, "reveal", question=number)
                presses.append(await all_until(guests, lambda g: "right" in g.screen) - began)
                began = await _press(host, "next")
                moved_on = await all_until(guests, lambda g: g.screen["type"] != "reveal")
                presses.append(moved_on - began)
                memory.append(process.memory_info().rss / _MB)
            cpu = (_cpu_seconds(process) - cpu) / questions
            pest.cancel()
    p99, early, late = percentile(presses, 99), max(memory[: questions // 2]), max(memory)
    return [
        Figure(f"{size} guests load the page and join", joining, "under 20 s", joined < 20),
        Figure(
            "From the host's press to the last guest",
            f"p99 {1000 * p99:.0f} ms, median {1000 * median(presses):.0f}, of {len(presses)}",
            "p99 under 250 ms",
            p99 < 0.25,
        ),
        Figure(
            "All answer at once, to the last receipt", f"median {1000 * median(answers):.0f} ms"
        ),
        Figure("The server's CPU time for a question", f"{1000 * cpu:.0f} ms"),
        Figure(
            f"Its memory over {questions} questions", f"{late:.0f} MB", "under 300 MB", late < 300
        ),
        Figure(
            "Its growth in the second half",
            f"{late - early:.1f} MB",
            "under 5 MB",
            late - early < 5,
        ),
    ]


async def _open(browser: Browser, width: int, height: int) -> Tab:
    tab = await browser.new_page(viewport={"width": width, "height": height})
    tab.set_default_timeout(1000 * PATIENCE)
    return tab


async def _join(tab: Tab, url: str) -> None:
    await tab.goto(url.replace("127.0.0.1", _NAME))
    await tab.get_by_role("textbox", name="Nickname").fill("Real phone")
    await tab.get_by_role("button", name="Join", exact=True).click()


async def _first_load(home: str, browser: Browser) -> tuple[Figure, list[str]]:
    """Count every byte of HTTP up to the first reveal, and list the files that joining took."""
    sizes: list[int] = []
    paths: list[str] = []
    async with party_command(home) as server, full_party(server, 0) as (host, _):
        tab = await _open(browser, 390, 760)
        network = await tab.context.new_cdp_session(tab)
        network.on(
            "Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"])
        )
        await network.send("Network.enable")
        tab.on("request", lambda request: paths.append(urlsplit(request.url).path))
        await _join(tab, server.join_url)
        await all_until([host], lambda page: page.view["guests"])
        to_join = paths.copy()
        await _start_quiz(host, 1)
        await all_until([host], lambda page: page.screen.get("question", {}).get("options"))
        await tab.get_by_role("button", name=host.screen["question"]["options"][0]).first.click()
        await all_until([host], lambda page: page.screen["type"] == "reveal")
        await asyncio.sleep(1)  # for whatever the reveal loads
        await tab.close()
    measured = f"{sum(sizes) / 1000:.0f} KB in {len(sizes)} files"
    met = sum(sizes) < 150_000
    return Figure("A guest's load, to the first reveal", measured, "under 150 KB", met), to_join


async def _kills(home: str, browser: Browser, size: int, kills: int) -> list[Figure]:
    """Kill the server while answers are on their way, and start the same command again."""
    acknowledged = lost = 0
    returns, tab, phone_is_back = [], await _open(browser, 390, 760), asyncio.Event()

    def hear(frame: str | bytes) -> None:
        if "Real phone" in str(frame):
            phone_is_back.set()

    tab.on("websocket", lambda socket: socket.on("framereceived", hear))
    async with AsyncExitStack() as servers:
        server = await servers.enter_async_context(party_command(home))
        async with full_party(server, size) as (host, guests):
            await _join(tab, server.join_url)
            await phone_is_back.wait()  # it never answers, so each question stays open
            await _start_quiz(host, kills)
            for kill in range(kills):
                if (turn := kill % _KILLS_A_QUESTION) == 0:
                    await _open_next_question(host, guests, is_first=kill == 0)
                await _answer_until_one_is_stored(guests[turn::_KILLS_A_QUESTION])
                server.process.kill()
                while any(page.is_back for page in (host, *guests)):
                    await asyncio.sleep(0.01)  # so that every receipt that was sent has been read
                told = {guest: guest.screen["chosen"] for guest in guests if _has_answered(guest)}
                await servers.aclose()
                phone_is_back.clear()
                began = time.monotonic()
                server = await servers.enter_async_context(party_command(home, server.port))
                await all_until([host, *guests], lambda page: page.screen["type"] == "question")
                await asyncio.wait_for(phone_is_back.wait(), PATIENCE)
                returns.append(time.monotonic() - began)
                acknowledged += len(told.keys() & set(guests[turn::_KILLS_A_QUESTION]))
                lost += sum(guest.screen["chosen"] != option for guest, option in told.items())
    await tab.close()
    return [
        Figure(
            f"Acknowledged answers lost in {kills} kills",
            f"{lost} of {acknowledged}",
            "none",
            not lost,
        ),
        Figure(
            f"{size} guests and a real page back by themselves",
            f"{len(returns)} times; median {median(returns):.1f} s, most {max(returns):.1f}",
            "every time",
            len(returns) == kills,
        ),
    ]


async def _open_next_question(host: Page, guests: list[Page], *, is_first: bool) -> None:
    if not is_first:
        await _press(host, "skip", question=host.screen["question"]["id"])
    await all_until(guests, lambda guest: guest.screen.get("can_answer"))


async def _answer_until_one_is_stored(guests: list[Page]) -> None:
    """Send the answers a moment apart, and return once a random one of them is acknowledged."""
    awaited = random.choice(guests)
    for guest in guests:
        await _answer(guest)
        await asyncio.sleep(0.002)
        if _has_answered(awaited):
            return
    await all_until([awaited], _has_answered)


async def _launch(browser: Browser) -> Figure:
    """Time the command, on a new data folder, until an open browser has drawn the QR code."""
    printed, drawn = [], []
    for _ in range(_LAUNCHES):
        tab = await _open(browser, 1280, 720)
        await asyncio.sleep(1)  # a new context is a browser's whole start, and goes on for a while
        with TemporaryDirectory() as home:
            began = time.monotonic()
            async with party_command(home, hurried=False) as server:
                printed.append(time.monotonic() - began)
                await tab.goto(server.host_url.replace("127.0.0.1", _NAME), wait_until="commit")
                await tab.wait_for_function("() => document.querySelector('.qr img')?.naturalWidth")
                drawn.append(time.monotonic() - began)
        await tab.close()
    measured = f"median {median(drawn):.2f} s; links printed at {median(printed):.2f}"
    return Figure("From the command to the QR code", measured, "under 3 s", median(drawn) < 3)


async def _with_browser(guests: int, kills: int) -> tuple[list[Figure], list[str]]:
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=program, args=_FLAGS)
        with TemporaryDirectory() as first, TemporaryDirectory() as second:
            load, files = await _first_load(first, browser)
            killed = await _kills(second, browser, guests, kills) if kills else []
        return [await _launch(browser), load, *killed], files


def measure(
    guests: int = GUESTS, questions: int = QUESTIONS, kills: int = KILLS
) -> Iterator[Figure]:
    allow_open_files(8 * guests + 1000)
    figures, files = asyncio.run(_with_browser(min(guests, _GUESTS_AT_KILLS), kills))
    yield from figures
    with TemporaryDirectory() as home:
        gc.disable()  # a collection among the guests would be counted as the server's time
        try:
            figures = run_loop(_crowd(home, guests, questions, files))
        finally:
            gc.enable()
    yield from figures


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--guests", type=int, default=GUESTS, help="10 or more")
    parser.add_argument("--questions", type=int, default=QUESTIONS, help="2 or more")
    parser.add_argument("--kills", type=int, default=KILLS)
    for figure in measure(**vars(parser.parse_args())):
        print(figure, flush=True)
