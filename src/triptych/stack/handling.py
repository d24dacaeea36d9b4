"""Handling: the player's settings for how held keys behave.

It is part of a run's record, since the same keys play differently under other settings.
"""

import copy
from collections.abc import Iterable
from dataclasses import dataclass, fields

from triptych.core.errors import BadValue, quoted
from triptych.core.options import SWITCH, Option, Value, resolve, span, spelling

HANDLING = "handling/"
INSTANT = "instant"
_EARLY = ("off", "on", "always")

HANDLING_OPTIONS = (
    Option("das", "DAS", span(1, 30), 11,
           "How long a direction is held before it repeats.", "ticks"),
    Option("arr", "ARR", span(0, 5), 2,
           "The time between repeats. At 0 the piece slides straight to the wall.", "ticks"),
    Option("soft_drop", "Soft drop", (*span(5, 40), INSTANT), 30,
           "How many times faster than gravity a soft drop is.", "×"),
    Option("das_cut", "DAS cut", span(0, 20), 0,
           "Repeats rest this long after a turn or a new piece. Taps still work.", "ticks"),
    Option("irs", "Early turn (IRS)", _EARLY, "on",
           "A turn pressed between pieces acts on the next. Always: so does a key still held."),
    Option("ihs", "Early hold (IHS)", _EARLY, "on",
           "A hold pressed between pieces acts on the next. Always: so does a key still held."),
    Option("recharge", "Recharge on reversal", SWITCH, True,
           "Let go of the newer direction, and the older waits a full DAS before it resumes."),
    Option("guard", "Misdrop guard", span(0, 20), 8,
           "After a piece locks by itself, hard drop is ignored for this long.", "ticks"),
    Option("guard_any_lock", "Guard after any lock", SWITCH, False,
           "The misdrop guard also follows your own hard drops."),
    Option("fresh_soft_drop", "Soft drop per piece", SWITCH, False,
           "Each new piece needs a fresh press of soft drop."),
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Handling:
    """A player's settings for auto-repeat, soft drop, early keys and the misdrop guard.

    Times are in ticks. HANDLING_OPTIONS gives each field's range and meaning, and a value outside
    that range raises BadValue.
    """

    das: int = 11
    arr: int = 2
    soft_drop: int | str = 30
    das_cut: int = 0
    irs: str = "on"
    ihs: str = "on"
    recharge: bool = True
    guard: int = 8
    guard_any_lock: bool = False
    fresh_soft_drop: bool = False

    def __post_init__(self) -> None:
        for option in HANDLING_OPTIONS:
            object.__setattr__(self, option.key, option.parse(getattr(self, option.key)))

    @classmethod
    def from_values(cls, values: dict[str, Value]) -> "Handling":
        return cls(**resolve(HANDLING_OPTIONS, values, "handling"))  # type: ignore[arg-type]

    def values(self) -> dict[str, Value]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def overruled(self, values: Iterable[tuple[str, Value]]) -> "Handling":
        """Return a copy with the values that a mode fixes, even outside a player's ranges."""
        fixed = copy.copy(self)
        for key, value in values:
            object.__setattr__(fixed, key, value)
        return fixed

    @property
    def code(self) -> str:
        """The recorded input that switches a run to this handling."""
        return HANDLING + "/".join(f"{key}={spelling(v)}" for key, v in self.values().items())

    @classmethod
    def from_code(cls, code: str) -> "Handling":
        """Read a handling from its recorded input. Raises BadValue."""
        pairs = [part.partition("=") for part in code.removeprefix(HANDLING).split("/")]
        if not all(equals for _, equals, _ in pairs):
            raise BadValue(f"{quoted(code)} is not a handling")
        return cls.from_values({key: value for key, _, value in pairs})


STANDARD = Handling()
COMPETITIVE = Handling(das=7, arr=0, soft_drop=INSTANT)
