"""A game made again from its record, after an error that may have left a tick half done."""

from contextlib import suppress
from typing import TypeVar, cast

from msgspec.structs import replace

from triptych.core.record import InputLog, Run, read_inputs
from triptych.runs.registry import GAMES, Playable

G = TypeVar("G", bound=Playable)


def rebuilt(game: G) -> G:
    """Replay a game up to its last whole tick, or the one before if that tick fails."""
    run = game.record()
    with suppress(Exception):
        return cast(G, _played_to(run, run.steps))
    return cast(G, _played_to(run, run.steps - 1))


def _played_to(run: Run, steps: int) -> Playable:
    log = InputLog()
    for entry in read_inputs(run.inputs):
        if entry.step < steps:
            log.add(entry.step, entry.inputs)
    return GAMES[run.game].rerun(replace(run, steps=steps, inputs=log.text()))
