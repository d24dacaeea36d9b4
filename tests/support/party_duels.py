"""A party that plays duels through its inputs and views, as its pages would."""

import msgspec

from triptych.core.rng import Rng
from triptych.party import inputs
from triptych.party.cards import Card
from triptych.party.duels.inputs import Pick
from triptych.party.duels.replays import recorded_duels
from triptych.party.inputs import HOST, SERVER
from triptych.party.pages import guest_view, host_view
from triptych.party.party import Party
from triptych.party.record import LogEntry, Setup, Start
from triptych.runs import replay
from triptych.trivia.question import Question

RIGHT, WRONG, ALSO_WRONG = OPTIONS = "Oak", "Ash", "Elm"


def cards(count):
    """Cards with 20 s each, whose explanations all open with `Because`."""
    return tuple(
        Card(Question(f"Tree {n}?", OPTIONS, 0, explanation=f"Because {n}.")) for n in range(count)
    )


def rows(picture):
    return tuple("".join(line.split()) for line in picture.strip().splitlines())


class DuelParty:
    """Guests `G0`, `G1` and so on, whose seats are their numbers, and a clock moved by hand."""

    def __init__(self, guests, settings=None, deck=None, seed=1):
        self.party, self.log, self.now, self.joined = Party(Setup(seed)), [], 1_000_000, 0
        for _ in range(guests):
            self.join()
        if settings:
            self.host(Start(settings, deck or cards(40)))

    def apply(self, who, input):
        entry = LogEntry(self.now, who, input)
        changed = self.party.apply(entry)
        self.log.append(entry)
        return changed

    def host(self, input):
        return self.apply(HOST, input)

    def join(self, name=None):
        self.apply(SERVER, inputs.Join(f"key{self.joined}", name or f"G{self.joined}"))
        self.joined += 1
        return self.joined - 1

    def connect(self, *seats, on=True):
        for seat in seats:
            self.apply(SERVER, inputs.Presence(seat, on))

    def tick(self):
        """Go to the next deadline."""
        self.now = max(self.now, self.party.deadline_ms)
        return self.apply(SERVER, inputs.Tick())

    def wait(self, ms):
        until = self.now + ms
        while (due := self.party.deadline_ms) is not None and due <= until:
            self.tick()
        self.now = until

    @property
    def seats(self):
        return list(self.party.roster.guests)

    @property
    def projector(self):
        return host_view(self.party, self.now).screen

    def view(self, seat):
        return guest_view(self.party, f"key{seat}", self.now)

    def phone(self, seat):
        return self.view(seat).screen

    def pick(self, seat, cell):
        screen = self.phone(seat)
        return self.apply(seat, Pick(getattr(screen, "duel", screen).turn, *cell))

    def answer(self, seat, text=RIGHT):
        screen = self.phone(seat)
        question = getattr(screen, "duel", screen).poll.question
        return self.apply(seat, inputs.Answer(question.id, question.options.index(text)))

    def verified_games(self, pictures=None):
        """Each duel's game, as its replay file gives it back."""
        duels = recorded_duels(self.party.played[-1].activity)
        files = [replay.encode(replay.Replay.of(duel.game(pictures or {}))) for duel in duels]
        return [replay.verify(replay.decode(file)) for file in files]

    def check_that_the_log_gives_the_same(self):
        stored = msgspec.json.decode(msgspec.json.encode(self.log), type=list[LogEntry])
        again = Party.replay(self.party.setup, stored)
        assert host_view(again, self.now) == host_view(self.party, self.now)
        for seat in self.seats:
            assert guest_view(again, f"key{seat}", self.now) == self.view(seat)


def play_round(room, rng: Rng, right_percent=70):
    """Have a tournament's connected guests play at random until the round ends."""
    while room.party.under_way and room.party.under_way.stage == "round":
        for seat in room.seats:
            duel = room.phone(seat).duel
            if duel and duel.mover == duel.mark and room.party.roster.is_connected(seat):
                if duel.stage == "pick":
                    room.pick(seat, rng.choice(duel.live.board.open))
                elif duel.stage == "question":
                    room.answer(seat, RIGHT if rng.below(100) < right_percent else WRONG)
        room.wait(2500)
