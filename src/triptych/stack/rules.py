"""A mode's rules, as the data that the engine plays by."""

from dataclasses import dataclass

from triptych.core.options import Value
from triptych.stack.dealers import PREVIEWS, Bag, Dealer
from triptych.stack.events import Outcome
from triptych.stack.parts.base import Part
from triptych.stack.rotation import SRS, RotationSystem
from triptych.stack.scoring import Scoring
from triptych.stack.speed import Curve
from triptych.stack.steering import Steering
from triptych.stack.tuning import Tuning


@dataclass(frozen=True, slots=True)
class Goal:
    """What ends a run: one of its figures reaching a target.

    A goal in `ticks` is tested on every tick, and any other as each piece locks.
    """

    figure: str
    target: int
    outcome: Outcome = "won"
    bonus: int = 0  # points


@dataclass(frozen=True, slots=True)
class Rules:
    """All that the engine knows of a mode. `recipes.py` builds one from the mode's options."""

    tuning: Tuning
    curve: Curve
    scoring: Scoring
    goal: Goal | None = None
    parts: tuple[Part, ...] = ()  # as they begin; each game plays with copies
    rotation: RotationSystem = SRS
    steering: type[Steering] = Steering
    dealer: type[Dealer] = Bag
    handling: tuple[tuple[str, Value], ...] = ()  # what the mode fixes, whatever the player's is
    previews: int = PREVIEWS
    hold: bool = True
    ghost_below: int | None = None  # the level from which there is no ghost
    lock_out: bool = True  # a piece that locks wholly above the visible rows tops out
    heavy_repeats: bool = True  # at 20G, a repeating piece falls after every column
