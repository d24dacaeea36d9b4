"""What a run was made of, worked out by playing its record again."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from triptych.core.record import Run
from triptych.stack import events as ev
from triptych.stack.battle import Battle
from triptych.stack.finesse import Moves
from triptych.stack.game import Game
from triptych.stack.grid import STRIDE
from triptych.stack.modes import MODES
from triptych.stack.piece import Piece
from triptych.stack.playback import Playback
from triptych.stack.scoring import Award

PERFECT = "Perfect clear"


class FinesseFault(NamedTuple):
    """A finesse fault: a placement that took too many keys, with the shortest way to it."""

    piece: Piece  # on the floor
    shortest: Moves


class PlayerStats:
    """One player's statistics for a run: progress, clears, best chains and finesse faults."""

    def __init__(self) -> None:
        self.curve = [(0, 0)]  # the mode's progress figure, against time or pieces
        self.clears: Counter[str] = Counter()
        self.best_combo = self.best_back_to_back = 0
        self.judged = self.spare_keys = 0
        self.faults: Counter[FinesseFault] = Counter()

    def add(self, game: Game, events: Iterable[ev.Event]) -> None:
        """Count the clears and the finesse in one tick's events."""
        for event in events:
            match event:
                case ev.Scored(award) if award.lines:
                    self._add_clear(award)
                case ev.Locked(piece, int(taps)) | ev.Faulted(piece, taps):
                    self._judge(piece, taps, game.steering.shortest(game, piece))

    def _add_clear(self, award: Award) -> None:
        self.clears.update((award.name, PERFECT) if award.perfect else (award.name,))
        self.best_combo = max(self.best_combo, award.combo)
        self.best_back_to_back = max(self.best_back_to_back, award.back_to_back)

    def _judge(self, piece: Piece, taps: int, best: Moves) -> None:
        self.judged += 1
        if taps > len(best):
            self.spare_keys += taps - len(best)
            on_floor = piece.shape.piece_at(piece.at - piece.bottom * STRIDE)
            self.faults[FinesseFault(on_floor, best)] += 1


class Review:
    """Replays a run a slice at a time, to gather each player's statistics.

    Call `advance` until `done`. Raises BadReplay where the record cannot be played.
    """

    def __init__(self, run: Run) -> None:
        mode = MODES[run.mode]
        self.figure = mode.progress
        self.axis = "pieces" if mode.ranking and mode.ranking.figure == "pieces" else "ticks"
        self._playback = Playback(run)
        self._seats = range(2 if isinstance(self._playback.game, Battle) else 1)
        self.tallies = [PlayerStats() for _ in self._seats]
        self._elapsed = 0  # unlike the clock, undoing does not turn it back

    @property
    def done(self) -> bool:
        return self._playback.done

    def advance(self, steps: int) -> None:
        """Replay up to `steps` more ticks, adding them to `tallies`."""
        playback = self._playback
        for _ in range(min(steps, playback.run.steps - playback.game.steps)):
            clock = playback.game.ticks
            events = playback.step()
            self._elapsed += playback.game.ticks != clock
            if events or playback.done:
                for seat in self._seats:
                    self._note(seat, events)

    def _note(self, seat: int, events: list[ev.Event]) -> None:
        played, tally = self._playback.game, self.tallies[seat]
        if isinstance(played, Battle):
            game = played.games[seat]
            events = ev.at_seat(events, seat)
        else:
            game = played
        tally.add(game, events)
        if self.done or any(isinstance(event, ev.Locked | ev.ZoneEnded) for event in events):
            totals = played.totals(seat) if isinstance(played, Battle) else None
            value = game.figure(self.figure) if totals is None else totals[self.figure]
            tally.curve.append((game.pieces if self.axis == "pieces" else self._elapsed, value))
