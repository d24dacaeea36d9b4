"""Parties with known answers, and their logs in a server's database."""

import secrets
from contextlib import closing, contextmanager

import sqlalchemy as sa

from tests.support.party import Evening, question
from tests.support.pictures import plain_picture
from triptych.online.server.config import Config
from triptych.online.server.storage import schema
from triptych.online.server.storage.database import Database, checksummed, to_json
from triptych.online.server.storage.party_logs import PartyLogs
from triptych.online.server.storage.party_results import PartyResults
from triptych.party import inputs
from triptych.party.cards import Card
from triptych.party.quiz import QuizSettings
from triptych.party.record import Start
from triptych.results.from_party import result_of
from triptych.results.report import report_of

PICTURES = {"map": plain_picture()}


def play_quiz(evening, *turns, deck=None, title="Rivers"):
    """Ask a question for each turn, which maps guests to whether they answer rightly, after 2 s.

    The second question has a picture. The last is left at its reveal.
    """
    deck = deck or [Card(question(n), "map" * (n == 2)) for n in range(1, len(turns) + 1)]
    evening.host(Start(QuizSettings(), tuple(deck), title))
    for number, turn in enumerate(turns):
        if number:
            evening.host(inputs.Next())
        ask(evening, turn)


def ask(evening, turn):
    evening.wait(5000)  # 3 s to read, and 2 s of the 20 s to answer, which leaves 950 points
    for name, right in turn.items():
        evening.answer(name, right)
    evening.wait(20_000)


def lesson():
    """A finished quiz. Ann has all three right, Ben only the last, and Cat only the first."""
    evening = Evening("Ann", "Ben", "Cat")
    play_quiz(
        evening,
        {"Ann": True, "Ben": False, "Cat": True},
        {"Ann": True, "Ben": False},
        {"Ann": True, "Ben": True, "Cat": False},
    )
    evening.host(inputs.Next())
    return evening


def last_result(evening):
    return result_of("id", evening.party, evening.party.played[-1])


def last_report(evening):
    return report_of(last_result(evening))


class Storage:
    def __init__(self, database):
        self.database, self.logs = database, PartyLogs(database, "")
        self.results = PartyResults(database, self.logs)

    def add(self, evening, pictures=PICTURES):
        """Store a party's log, as a server that was then killed would have. Returns its id."""
        self.logs.create(id := secrets.token_hex(8), evening.party.setup)
        self.logs.keep_pictures(id, {n: p for n, p in pictures.items() if not self.logs.picture(n)})
        self.append(id, 0, evening.log)
        return id

    def append(self, id, number, entries):
        row = checksummed(entries=to_json(entries))
        self.database.change(sa.insert(schema.party_inputs).values(party=id, number=number, **row))


@contextmanager
def storage_in(home, url=""):
    (config := Config(home)).folder.mkdir(parents=True, exist_ok=True)
    with closing(Database(url, config.database_file)) as database:
        yield Storage(database)
