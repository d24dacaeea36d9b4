"""A battle: two games, and the garbage that passes between them.

Neither game knows of the other. One reports `Sent`; the other takes that packet as an input of its
own, at once on one machine or some ticks later across a network. A `GarbageQueue` holds what is
on its way.
"""

import copy
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

from msgspec.structs import replace

from triptych.core.errors import BadValue, IllegalMove, quoted
from triptych.core.options import Value
from triptych.core.record import Figure, InputLog, Run, input_list
from triptych.core.rng import Rng
from triptych.core.text import digest
from triptych.stack import events as ev
from triptych.stack.board import Board
from triptych.stack.game import PRACTICE, Game
from triptych.stack.handling import STANDARD, Handling
from triptych.stack.modes import MODES, mode_named
from triptych.stack.parts.inbox import TAKE_GARBAGE
from triptych.stack.setup import Setup
from triptych.stack.tuning import TUNINGS

SEATS = (0, 1)
_PREFIXES = ("1/", "2/")
_SUMMED = ("score", "lines", "pieces", "attack", "ticks", "presses", "sent")


class _SentPacket(NamedTuple):
    text: str  # the input that takes it
    deadline: int  # the last step on which it can be taken


class GarbageQueue:
    """The packets that one side has sent and the other has yet to take."""

    def __init__(self) -> None:
        self._due: tuple[tuple[_SentPacket, ...], ...] = ((), ())

    def due(self, seat: int) -> tuple[str, ...]:
        """Return the packets waiting for a seat, oldest first, as the inputs that take them."""
        return tuple(packet.text for packet in self._due[seat])

    def check(self, seat: int, inputs: Sequence[str], step: int) -> None:
        """Raise IllegalMove if `inputs` take garbage that was not sent, or leave any overdue."""
        taken = _packets(inputs)
        if taken != self.due(seat)[: len(taken)]:
            raise IllegalMove(f"player {seat + 1} takes garbage that was not sent")
        if any(packet.deadline <= step for packet in self._due[seat][len(taken) :]):
            raise IllegalMove(f"player {seat + 1} must take the garbage that is overdue")

    def settle(
        self, seat: int, inputs: Sequence[str], events: Iterable[ev.Event], deadline: int
    ) -> None:
        """Update the queue after a seat's tick: remove what it took, and add what it sent.

        The other seat must take the new packets by the step `deadline`.
        """
        sent = tuple(
            _SentPacket(f"{TAKE_GARBAGE}{event.rows}", deadline)
            for event in events
            if isinstance(event, ev.Sent)
        )
        mine, theirs = self._due[seat][len(_packets(inputs)) :], self._due[1 - seat] + sent
        self._due = (theirs, mine) if seat else (mine, theirs)


def _packets(inputs: Sequence[str]) -> tuple[str, ...]:
    return tuple(text for text in inputs if text.startswith(TAKE_GARBAGE))


def next_seed(seed: int) -> int:
    """Return the seed of the round after the one that had `seed`."""
    return Rng(seed).next64() >> 32


def round_games(setup: Setup, seed: int, handlings: Iterable[Handling]) -> tuple[Game, Game]:
    """Start one round's two games, on the same seed and each with its seat's handling."""
    first, second = (Game(replace(setup, seed=seed, handling=h, rival=None)) for h in handlings)
    return first, second


def recorded(seats: Sequence[Sequence[str]]) -> list[str]:
    """Merge both seats' inputs for one step, prefixed `1/` and `2/` as the record has them."""
    return [_PREFIXES[seat] + text for seat in SEATS for text in seats[seat]]


class Battle:
    """Two games played in lockstep, round after round, until a seat has won `first_to` rounds.

    Its outcome and result are from the first seat's point of view.
    """

    ranked = False

    def __init__(self, setup: Setup) -> None:
        if not (MODES[setup.mode].rival and setup.rival):
            raise BadValue(f"{setup.mode} is not a battle")
        self.setup, self.tuning = setup, TUNINGS[setup.rules]
        self.first_to = int(setup.options["first_to"])
        self.steps = self.round = 0
        self.wins = (0, 0)
        self.winner: int | None = None  # of the last round finished
        self.break_left = 0
        self.practice = False  # it was taken over, and counts in no tally
        self.outcome: ev.Outcome | None = None
        self._earlier: tuple[Counter[str], ...] = (Counter(), Counter())
        self._log = InputLog()
        self._begin_round(setup.seed, (setup.handling, setup.rival))

    @property
    def over(self) -> bool:
        """Whether a seat has won the whole battle."""
        return self.outcome is not None

    @property
    def in_round(self) -> bool:
        """Whether a round is being played: it is neither a break nor the end."""
        return not (self.break_left or self.outcome)

    @property
    def ticks(self) -> int:
        """The first seat's clock, added up over every round so far."""
        return self._earlier[0]["ticks"] + self.games[0].ticks

    def play(self, first: Iterable[str] = (), second: Iterable[str] = ()) -> list[ev.Event]:
        """Advance one tick with each seat's inputs, delivering garbage as soon as it is sent."""
        given = enumerate(map(input_list, (first, second)))
        return self._step([[*self.garbage.due(seat), *inputs] for seat, inputs in given])

    def tick(self, inputs: Iterable[str] = ()) -> list[ev.Event]:
        """Advance one tick with inputs as they are recorded: `1/+left`, `2/garbage/4`.

        Garbage arrives only when an input takes it. A refused tick changes nothing.
        """
        seats: list[list[str]] = [[], []]
        for text in input_list(inputs):
            if not (isinstance(text, str) and text.startswith(_PREFIXES)):
                raise BadValue(f"an input of a battle starts with 1/ or 2/, unlike {quoted(text)}")
            seats[_PREFIXES.index(text[:2])].append(text[2:])
        return self._step(seats)

    def totals(self, seat: int) -> Counter[str]:
        """Return a seat's figures, added up over every round so far."""
        game = self.games[seat]
        return self._earlier[seat] + Counter({name: game.figure(name) for name in _SUMMED})

    def copy(self) -> Self:
        """Return an independent battle that goes on from here."""
        twin = copy.copy(self)
        twin.games = self.games[0].copy(), self.games[1].copy()
        twin.garbage, twin._log = copy.copy(self.garbage), self._log.copy()
        return twin

    def record(self) -> Run:
        """Return the record of the battle so far, from which it can be played again."""
        return self.setup.to_run(self.steps, self._log.text())

    def result(self) -> dict[str, Figure]:
        """Return the first seat's figures over all rounds, with its wins and losses."""
        result, totals = dict[str, Figure](self.games[0].result()), self.totals(0)
        result.update({name: totals[name] for name in result if name in _SUMMED})
        wins, losses = self.wins
        result |= {"outcome": self.outcome or "stopped", "wins": wins, "losses": losses}
        if names := self.setup.names:
            winner = names[self.winner] if self.over and self.winner is not None else None
            result |= {"players": list(names), "winner": winner}
        return result | {PRACTICE: True} if self.practice else result

    def fingerprint(self) -> str:
        """Return a digest of both positions, by which a replay is checked."""
        both = " ".join(game.fingerprint() for game in self.games)
        return digest(both)

    def _step(self, seats: list[list[str]]) -> list[ev.Event]:
        if self.outcome:
            return []
        seats = [game.checked(given) for game, given in zip(self.games, seats, strict=True)]
        for seat in SEATS:
            self.garbage.check(seat, seats[seat], self.steps)
        self.practice |= any(PRACTICE in given for given in seats)
        if self.break_left:  # no game is running to take any other input
            seats = [[text for text in given if text == PRACTICE] for given in seats]
        deadline = self.steps + self.tuning.garbage.transit_ticks
        if any(seats):
            self._log.add(self.steps, recorded(seats))
        self.steps += 1
        if self.break_left:
            return self._tick_break()
        events: list[ev.Event] = []
        for seat, game in enumerate(self.games):
            if happened := game.tick(seats[seat]):
                self.garbage.settle(seat, seats[seat], happened, deadline)
                events.append(ev.AtSeat(seat, happened))
        standing = [seat for seat in SEATS if not self.games[seat].over]
        return events if len(standing) == len(SEATS) else events + self._end_round(standing)

    def _end_round(self, standing: list[int]) -> list[ev.Event]:
        self.winner = standing[0] if standing else None
        self.wins = self.wins[0] + (self.winner == 0), self.wins[1] + (self.winner == 1)
        if self.first_to not in self.wins:
            self.break_left, self.garbage = self.tuning.round_break_ticks, GarbageQueue()
            return [ev.RoundEnded(self.winner)]
        self.outcome = "won" if self.winner == 0 else "topped_out"
        return [ev.RoundEnded(self.winner), ev.Finished(self.outcome)]

    def _tick_break(self) -> list[ev.Event]:
        """Count down the break between rounds, and begin the next when it is over."""
        self.break_left -= 1
        if self.break_left:
            return []
        first, second = self.games
        self._earlier = self.totals(0), self.totals(1)
        self._begin_round(next_seed(first.setup.seed), (first.handling, second.handling))
        return [ev.RoundBegan(self.round)]

    def _begin_round(self, seed: int, handlings: tuple[Handling, Handling]) -> None:
        self.games = round_games(self.setup, seed, handlings)
        self.garbage = GarbageQueue()
        self.round += 1


def new_battle(
    mode: str = "battle",
    seed: int = 0,
    *,
    handling: Handling = STANDARD,
    rival: Handling = STANDARD,
    countdown: int = 0,
    **options: Value,
) -> Battle:
    """Start a battle between two seats.

    `handling` is the first seat's and `rival` the second's. Each round begins with the `countdown`,
    in ticks.
    """
    return Battle(
        Setup(
            mode=mode,
            seed=seed,
            options=mode_named(mode).resolve(options),
            handling=handling,
            rival=rival,
            board=Board(),
            countdown=countdown,
        )
    )
