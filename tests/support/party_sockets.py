"""A party-only server, and the sockets of its pages with no browser behind them."""

import json
import secrets
import sqlite3
import sys
from contextlib import ExitStack, contextmanager

import httpx
import psycopg
from websockets.sync.client import connect

from tests.support.command import PATIENCE
from tests.support.online import running_server
from tests.support.pictures import plain_picture
from triptych.store.packs import Packs
from triptych.trivia.question import Question

QUIZ = {"packs": ["Capitals"]}
_SERVE = """
import logging, pathlib, sys
from triptych.online.server import logs, running
from triptych.web.site import add_pages
logs.log_to(logging.StreamHandler())
running.serve_party(
    pathlib.Path(sys.argv[1]), "127.0.0.1", int(sys.argv[2]),
    lambda address, code, secret, _: print(f"Serving at {address}\\n{code} {secret}", flush=True),
    add_pages,
)
"""


def add_quiz(home):
    """Add the pack that `QUIZ` chooses. Its second question has a picture."""
    cities = "Paris", "Rome", "Madrid"
    questions = [
        Question("Capital of France?", cities, 0, "Capitals", explanation="It is on the Seine."),
        Question("Capital of Italy?", cities, 1, "Capitals", picture=plain_picture()),
        Question("Capital of Spain?", cities, 2, "Capitals"),
    ]
    Packs(home).add("Capitals", questions)


class Page:
    """One page's socket. `heard` has the text of every message that it has read."""

    def __init__(self, socket, code, token=None, secret="", **more):
        self.socket, self.token, self.heard = socket, token or secrets.token_hex(32), []
        self.send("browser_hello", protocol=1, token=self.token, code=code, secret=secret, **more)

    def send(self, type, **fields):
        self.socket.send(json.dumps({"type": type, **fields}))

    def next(self, such_that=lambda message: True):
        while True:
            try:
                self.heard.append(self.socket.recv(PATIENCE))
            except TimeoutError:
                raise AssertionError(f"it did not come after {self.heard[-3:]}") from None
            if such_that(message := json.loads(self.heard[-1])):
                return message

    def view(self, such_that=lambda view: True):
        return self.next(lambda message: "view" in message and such_that(message["view"]))["view"]

    def screen(self, type, such_that=lambda screen: True):
        def fits(view):
            return view.get("screen", {}).get("type") == type and such_that(view["screen"])

        return self.view(fits)["screen"]

    def open_question(self):
        return self.screen("question", lambda screen: screen["can_answer"])["question"]

    def refusal(self):
        return self.next(lambda message: message["type"] == "refusal")

    def play(self, type, **fields):
        self.send("party_play", input={"type": type, **fields})

    def command(self, type, **fields):
        self.send("party_command", input={"type": type, **fields})

    def start(self, activity="quiz", questions=None, **settings):
        self.send("party_start", settings={"type": activity, **settings}, questions=questions or {})


class Site:
    """A server as its pages reach it. Their sockets are closed with `closing`."""

    def __init__(self, server, secret, closing, code=""):
        self.server, self.secret, self.code, self._closing = server, secret, code, closing

    def request(self, method, path, secret=None, **more):
        headers = {"Authorization": f"Bearer {self.secret if secret is None else secret}"}
        return httpx.request(
            method, self.server.address.url(path), headers=headers, trust_env=False, **more
        )

    def new_party(self):
        self.code = self.request("POST", "/api/parties").json()["code"]
        return self.code

    def socket(self, path="/socket", **options):
        url = self.server.address.url(path).replace("http", "ws", 1)
        socket = connect(url, proxy=None, max_queue=None, close_timeout=0.1, **options)
        return self._closing.enter_context(socket)

    def page(self, token=None, code=None, **hello):
        return Page(self.socket(), code or self.code, token, **hello)

    def host(self, code=None):
        return self.page(code=code, secret=self.secret)

    def guest(self, nickname):
        page = self.page()
        page.send("party_join", nickname=nickname)
        page.view(lambda view: view["type"] == "guest")
        return page


@contextmanager
def party_site(home, port=0):
    """The server behind `triptych party`."""
    command = sys.executable, "-c", _SERVE, home, port
    with running_server(home, *command) as server, ExitStack() as closing:
        code, secret = server.process.stdout.readline().split()
        yield Site(server, secret, closing, code)


@contextmanager
def site_of(server):
    """The pages' side of a running `triptych serve`, with the secret from its database."""
    url = next((each for each in server.process.args if each.startswith("postgresql:")), None)
    file = server.home / "server" / "server.db"
    with ExitStack() as closing:
        database = psycopg.connect(url, autocommit=True) if url else sqlite3.connect(file)
        closing.callback(database.close)
        query = "SELECT value FROM settings WHERE name = 'host_secret'"
        yield Site(server, json.loads(database.execute(query).fetchall()[0][0]), closing)
