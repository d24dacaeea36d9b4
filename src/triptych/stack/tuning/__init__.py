"""The numbers of the rules, by rules version. Times are ticks.

A replay names the version that it was played under. To retune, add a version; never edit one.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from types import MappingProxyType

from triptych.stack.tuning import arcade, classic, controls, modern, training


@dataclass(frozen=True, slots=True)
class Tuning:
    """Every number of one version of Stack's rules."""

    gravity: tuple[Fraction, ...]  # rows a tick from level 1; the last entry goes on for ever
    lines_a_level: int
    lock_ticks: int
    lock_resets: int
    upward_kicks: int  # this many of them drop the piece
    clear_ticks: int
    round_break_ticks: int
    keys: controls.KeyTable
    finesse: training.FinesseTable
    workbench: training.WorkbenchTable
    scores: modern.ScoreTable
    zone: modern.ZoneTable
    blitz: modern.BlitzTable
    garbage: modern.GarbageTable
    classic: classic.ClassicTable
    master: arcade.MasterTable
    death: arcade.DeathTable


_TUNING_1 = Tuning(
    gravity=modern.GRAVITY_1,
    lines_a_level=10,
    lock_ticks=30,
    lock_resets=15,
    upward_kicks=8,
    clear_ticks=20,
    round_break_ticks=150,
    keys=controls.KEYS_1,
    finesse=training.FINESSE_1,
    workbench=training.WORKBENCH_1,
    scores=modern.SCORES_1,
    zone=modern.ZONE_1,
    blitz=modern.BLITZ_1,
    garbage=modern.GARBAGE_1,
    classic=classic.CLASSIC_1,
    master=arcade.MASTER_1,
    death=arcade.DEATH_1,
)
_TUNING_2 = replace(
    _TUNING_1, keys=controls.KEYS_2, finesse=training.FINESSE_2, workbench=training.WORKBENCH_2
)

TUNINGS: Mapping[int, Tuning] = MappingProxyType({1: _TUNING_1, 2: _TUNING_2})
RULES_VERSION = max(TUNINGS)
