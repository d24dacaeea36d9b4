"""A party on a made-up clock, with guests who are known by name."""

import msgspec

from triptych.party import inputs, pages
from triptych.party.cards import Card
from triptych.party.inputs import HOST, SERVER
from triptych.party.party import Party
from triptych.party.record import LogEntry, Setup, Start
from triptych.trivia.question import Question

NOON = 1_800_000_000_000  # ms since 1970


def question(number, **fields):
    """Return a question whose right option is "yes N", and whose wrong ones open with "no"."""
    options = (f"yes {number}", f"no {number}", f"nope {number}", f"not {number}")
    fields = {"explanation": f"Because {number}."} | fields
    return Question(f"Question {number}?", options, 0, **fields)


def cards(count, **fields):
    return tuple(Card(question(number, **fields)) for number in range(1, count + 1))


class Evening:
    """Drives a party as its server does. A guest's key is their name, unless one is given."""

    def __init__(self, *names, seed=7):
        self.party, self.log, self.now = Party(Setup(seed)), [], NOON
        for name in names:
            self.join(name)

    def apply(self, who, move):
        entry = LogEntry(self.now, who, move)
        changed = self.party.apply(entry)
        self.log.append(entry)
        return changed

    def server(self, event):
        return self.apply(SERVER, event)

    def host(self, command):
        return self.apply(HOST, command)

    def play(self, key, move):
        return self.apply(self.seat(key), move)

    def seat(self, key):
        return self.party.roster.seat_of(key)

    def join(self, name, key=None):
        return self.server(inputs.Join(key or name, name))

    def connect(self, key, connected=True):
        return self.server(inputs.Presence(self.seat(key), connected))

    def start(self, settings, count=3, **fields):
        self.host(Start(settings, cards(count, **fields), "Rivers"))

    def wait(self, ms):
        """Let time pass, with a tick at each deadline on the way."""
        until = self.now + ms
        while (due := self.party.deadline_ms) is not None and due <= until:
            self.now = max(self.now, due)
            self.server(inputs.Tick())
        self.now = until

    def answer(self, key, right=True):
        asked = self.screen(key).question
        opening = "yes " if right else "no "
        option = next(i for i, text in enumerate(asked.options) if text.startswith(opening))
        return self.play(key, inputs.Answer(asked.id, option))

    def kill(self, down_ms):
        """Go on from the stored log, as a server does that was down for that long."""
        self.party, self.now = self.replayed(), self.now + down_ms
        self.server(inputs.Restart())

    def replayed(self):
        stored = msgspec.json.encode(self.log)
        return Party.replay(self.party.setup, msgspec.json.decode(stored, type=list[LogEntry]))

    def view(self, key):
        return pages.guest_view(self.party, key, self.now)

    def screen(self, key):
        return self.view(key).screen

    @property
    def host_view(self):
        return pages.host_view(self.party, self.now)

    @property
    def projector(self):
        return self.host_view.screen

    @property
    def names(self):
        return [line.name for line in self.host_view.guests]
