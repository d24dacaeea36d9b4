"""One round, whose two games each run as far as their inputs are known."""

from collections.abc import Iterable

from triptych.core.record import InputLog, Run
from triptych.core.ticks import SECOND
from triptych.online.wire import Entries, Packets, Verdict
from triptych.stack import Game
from triptych.stack import events as ev
from triptych.stack.battle import SEATS, next_seed, recorded, round_games
from triptych.stack.parts.inbox import TAKE_GARBAGE
from triptych.stack.setup import Setup
from triptych.stack.tuning import TUNINGS

# No game runs further than this ahead of the other, so that a packet is always taken within the
# 300 steps that a battle's replay allows it.
LEAD = 5 * SECOND // 2


Round = tuple[list[Entries], int]  # each seat's inputs, and the steps that it lasted


class SeatGame:
    """One seat's game in a round, with its known inputs and the garbage sent to it."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.entries: Entries = []
        self.end = 0  # the steps whose inputs are known
        self.garbage: Packets = []  # all that has been sent to it
        self.taken = 0  # of that
        self._next = 0  # of the entries

    @property
    def backlog(self) -> int:
        """The steps that are known, and have yet to be run."""
        return 0 if self.game.over else self.end - self.game.steps

    @property
    def due(self) -> list[str]:
        """The inputs that take its garbage. A packet waits until after the step that sent it."""
        due = []
        for sent, rows in self.garbage[self.taken :]:
            if sent >= self.game.steps:
                break
            due.append(f"{TAKE_GARBAGE}{rows}")
        return due

    @property
    def upcoming(self) -> tuple[str, ...]:
        """The inputs of its next step."""
        waits = self._next < len(self.entries) and self.entries[self._next][0] == self.game.steps
        return self.entries[self._next][1] if waits else ()

    def extend(self, entries: Entries, end: int) -> None:
        """Add the inputs up to step `end`, passing over those that are known already."""
        self.entries += (entry for entry in entries if entry[0] >= self.end)
        self.end = max(self.end, end)

    @property
    def idle_steps(self) -> int:
        """The steps that are known to come before its next inputs."""
        until = self.entries[self._next][0] if self._next < len(self.entries) else self.end
        return until - self.game.steps

    def step(self) -> list[ev.Event]:
        if inputs := self.upcoming:
            self._next += 1
            self.taken += sum(text.startswith(TAKE_GARBAGE) for text in inputs)
        return self.game.tick(inputs)


class BattleRound:
    """The two games of one round."""

    def __init__(self, setup: Setup, round: int) -> None:
        seed = setup.seed
        for _ in range(round - 1):
            seed = next_seed(seed)
        games = round_games(setup, seed, (setup.handling, setup.rival or setup.handling))
        self.sides = SeatGame(games[0]), SeatGame(games[1])

    def verdict(self) -> Verdict | None:
        """Return the verdict, if there is one yet.

        The earlier top-out loses, once the other game has come that far.
        """
        games = [side.game for side in self.sides]
        end = min((game.steps for game in games if game.over), default=None)
        if end is None or any(game.steps < end for game in games):
            return None
        standing = [seat for seat in SEATS if games[seat].steps > end or not games[seat].over]
        return Verdict(end, standing[0] if standing else None)


def run_of(setup: Setup, rounds: Iterable[Round]) -> Run:
    """Return the record of a battle, as if its games had run in lockstep."""
    log, start, rest = InputLog(), 0, TUNINGS[setup.rules].round_break_ticks
    for streams, steps in rounds:
        first, second = (dict(entries) for entries in streams)
        for step in sorted(step for step in first.keys() | second.keys() if step < steps):
            log.add(start + step, recorded((first.get(step, ()), second.get(step, ()))))
        start += steps + rest
    return setup.to_run(max(start - rest, 0), log.text())
