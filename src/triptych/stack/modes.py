"""The modes. Each is a row that puts parts together; the engine knows none by name."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from types import MappingProxyType

from triptych.core.errors import unknown
from triptych.core.modes import ModeInfo, Ranking
from triptych.core.options import SWITCH, Option, Options, Value, span
from triptych.core.ticks import MINUTE
from triptych.stack.parts import FixedCurve, Goal, RisingCurve, Rules, Speed
from triptych.stack.scoring import ModernScoring
from triptych.stack.tuning import TUNINGS, Tuning

ENDLESS = "endless"


@dataclass(frozen=True, slots=True)
class Mode(ModeInfo):
    build: Callable[[Tuning, Options], Rules]


def _speeds(tuning: Tuning, chosen: Options) -> tuple[Speed, ...]:
    clear_ticks = 0 if chosen["pro"] else tuning.clear_ticks
    slowest = tuning.gravity[0]
    return tuple(
        Speed(gravity, max(gravity, slowest), tuning.lock_ticks, clear_ticks)
        for gravity in tuning.gravity
    )


def _steady(tuning: Tuning, chosen: Options, goal: Goal) -> Rules:
    curve = FixedCurve(1, _speeds(tuning, chosen)[0])
    return Rules(tuning, curve, ModernScoring(tuning.scores), goal)


def _marathon(tuning: Tuning, chosen: Options) -> Rules:
    curve = RisingCurve(int(chosen["level"]), tuning.lines_a_level, _speeds(tuning, chosen))
    goal = None if chosen["goal"] == ENDLESS else Goal("lines", int(chosen["goal"]))
    return Rules(tuning, curve, ModernScoring(tuning.scores), goal)


def _sprint(tuning: Tuning, chosen: Options) -> Rules:
    return _steady(tuning, chosen, Goal("lines", int(chosen["goal"])))


def _ultra(tuning: Tuning, chosen: Options) -> Rules:
    return _steady(tuning, chosen, Goal("ticks", int(chosen["minutes"]) * MINUTE, "ended"))


_PRO = Option("pro", "Pro", SWITCH, False, "No pause when lines clear. Has its own leaderboard.")

_ROWS = (
    Mode(
        "marathon",
        "Marathon",
        "Score all you can while the pieces fall ever faster.",
        (
            Option("goal", "Goal", (150, 200, 300, ENDLESS), 150,
                   "The run ends after this many lines.", "lines"),
            Option("level", "Starting level", span(1, 20), 1,
                   "Higher levels fall faster and pay more. All share one leaderboard."),
            _PRO,
        ),
        Ranking("score", shared_across=("level",)),
        _marathon,
    ),
    Mode(
        "sprint",
        "Sprint",
        "Clear the lines as fast as your hands allow.",
        (Option("goal", "Goal", (20, 40, 100), 40, "The clock stops on this line.", "lines"), _PRO),
        Ranking("ticks", lowest_wins=True, must_win=True),
        _sprint,
    ),
    Mode(
        "ultra",
        "Ultra",
        "Chain quads and spins to beat your score against the clock.",
        (Option("minutes", "Time", (3, 5, 10), 3, "How long the run lasts.", "min"), _PRO),
        Ranking("score"),
        _ultra,
    ),
)  # fmt: skip

MODES: Mapping[str, Mode] = MappingProxyType({mode.id: mode for mode in _ROWS})


def mode_named(name: str) -> Mode:
    if name not in MODES:
        raise unknown("mode", name, MODES)
    return MODES[name]


@cache
def rules_for(mode: str, version: int, chosen: tuple[tuple[str, Value], ...]) -> Rules:
    return MODES[mode].build(TUNINGS[version], dict(chosen))
