"""How each mode's options become rules: parts put together, with numbers from the tuning."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction

from triptych.core.options import Options
from triptych.core.ticks import MINUTE
from triptych.stack.dealers import Pool, Reroll
from triptych.stack.parts.base import Part
from triptych.stack.parts.census import Census
from triptych.stack.parts.death import Death
from triptych.stack.parts.endless import Endless
from triptych.stack.parts.garbage import ComboWell, Dig, Junk, Tide
from triptych.stack.parts.inbox import Inbox
from triptych.stack.parts.master import Master
from triptych.stack.parts.sections import Sections, speed_at
from triptych.stack.parts.trainer import Trainer
from triptych.stack.parts.workbench import Workbench
from triptych.stack.parts.zone import Zone
from triptych.stack.retro_rotation import ARS, NES
from triptych.stack.rules import Goal, Rules
from triptych.stack.scoring import BonusScoring, ClassicScoring, ModernScoring
from triptych.stack.speed import Curve, EvenLevels, GrowingLevels, Speed
from triptych.stack.steering import ArcadeSteering, ConsoleSteering
from triptych.stack.tuning import Tuning
from triptych.stack.tuning.arcade import SECTION

ENDLESS = "endless"


def marathon(tuning: Tuning, chosen: Options) -> Rules:
    rules, each = _plain(tuning, chosen, _line_goal(chosen)), tuning.lines_a_level
    curve = Curve(int(chosen["level"]), rules.curve.speeds, EvenLevels(1, each, each))
    return replace(rules, curve=curve)


def zone(tuning: Tuning, chosen: Options) -> Rules:
    stillness = _speeds(tuning, (), clear_ticks=0)[0]
    return replace(marathon(tuning, chosen), parts=(Zone(tuning.zone, stillness),))


def sprint(tuning: Tuning, chosen: Options) -> Rules:
    return _plain(tuning, chosen, _line_goal(chosen))


def attack(tuning: Tuning, chosen: Options) -> Rules:
    return _plain(tuning, chosen, Goal("attack", int(chosen["goal"])))


def dig(tuning: Tuning, chosen: Options) -> Rules:
    rows = int(chosen["goal"])
    return _plain(tuning, chosen, Goal("dug", rows), Dig(rows, tuning.garbage.dig_rows))


def ultra(tuning: Tuning, chosen: Options) -> Rules:
    return _plain(tuning, chosen, Goal("ticks", int(chosen["minutes"]) * MINUTE, "ended"))


def blitz(tuning: Tuning, chosen: Options) -> Rules:
    table = tuning.blitz
    speeds = _speeds(tuning, table.gravity, clear_ticks=0)
    return Rules(
        tuning,
        Curve(1, speeds, GrowingLevels(table.totals, table.growth)),
        BonusScoring(tuning.scores, table.perfect_points),
        Goal("ticks", table.ticks, "ended"),
        lock_out=False,
        heavy_repeats=False,
    )


def combo(tuning: Tuning, chosen: Options) -> Rules:
    return _plain(tuning, chosen, None, ComboWell())


def survival(tuning: Tuning, chosen: Options) -> Rules:
    period = tuning.garbage.survival_ticks[str(chosen["difficulty"])]
    return _plain(tuning, {"pro": True}, None, Tide(period))


def classic(tuning: Tuning, chosen: Options) -> Rules:
    table, level = tuning.classic, int(chosen["level"])
    soft = Fraction(1, table.soft_ticks_a_row)
    speeds = tuple(
        Speed(Fraction(1, ticks), max(Fraction(1, ticks), soft), None, table.clear_ticks)
        for ticks in table.ticks_a_row
    )
    levels = EvenLevels(level, table.first_level_up[level], tuning.lines_a_level)
    rules = Rules(
        tuning,
        Curve(level, speeds, levels),
        ClassicScoring(tuning.scores, table.points),
        _line_goal(chosen),
        parts=(Census(),),
        rotation=NES,
        steering=ConsoleSteering,
        dealer=Reroll,
        handling=(
            ("das", table.das), ("arr", table.arr), ("soft_drop", 1), ("fresh_soft_drop", True),
            ("irs", "off"), ("ihs", "off"), ("das_cut", 0), ("guard", 0),
        ),
        previews=1,
        hold=False,
        ghost_below=0,
    )  # fmt: skip
    if chosen["type"] == "a":
        return rules
    height = int(chosen["height"])
    goal = Goal("lines", table.b_lines, bonus=table.b_bonus * (level + height))
    junk = Junk(table.b_junk_rows[height])
    return replace(rules, curve=Curve(level, speeds), goal=goal, parts=(*rules.parts, junk))


def master(tuning: Tuning, chosen: Options) -> Rules:
    return _arcade(tuning, chosen, Master(tuning.master, str(chosen["rules"])))


def death(tuning: Tuning, chosen: Options) -> Rules:
    return _arcade(tuning, chosen, Death(tuning.death, str(chosen["rules"])))


def zen(tuning: Tuning, chosen: Options) -> Rules:
    return _plain(tuning, chosen, None, Endless())


def training(tuning: Tuning, chosen: Options) -> Rules:
    rules = _plain(tuning, chosen, None, Endless(), Trainer(bool(chosen["finesse"])), Workbench())
    return replace(rules, curve=replace(rules.curve, start=int(chosen["level"])))


def battle(tuning: Tuning, chosen: Options) -> Rules:
    return _plain(tuning, chosen, None, Inbox(tuning.garbage))


def _plain(tuning: Tuning, chosen: Options, goal: Goal | None, *parts: Part) -> Rules:
    """Build the modern game at level 1, with a goal and any parts."""
    speeds = _speeds(tuning, tuning.gravity, 0 if chosen["pro"] else tuning.clear_ticks)
    return Rules(tuning, Curve(1, speeds), ModernScoring(tuning.scores), goal, parts)


def _speeds(tuning: Tuning, gravities: Iterable[Fraction], clear_ticks: int) -> tuple[Speed, ...]:
    """Make a speed for each level. Level 0 has no gravity, and nothing locks there by itself."""
    slowest = tuning.gravity[0]
    return (
        Speed(Fraction(0), slowest, None, clear_ticks),
        *(Speed(g, max(g, slowest), tuning.lock_ticks, clear_ticks) for g in gravities),
    )


def _line_goal(chosen: Options) -> Goal | None:
    return None if chosen["goal"] == ENDLESS else Goal("lines", int(chosen["goal"]))


def _arcade(tuning: Tuning, chosen: Options, sections: Sections) -> Rules:
    course = sections.course
    rules = Rules(
        tuning,
        Curve(0, (speed_at(course, 0),)),
        ModernScoring(tuning.scores, levels_a_step=SECTION),
        parts=(sections,),
        handling=(("arr", 1), ("soft_drop", 1)),
        previews=course.previews,
        ghost_below=course.ghost_below,
    )
    if chosen["rules"] == "normal":
        return rules
    handling = (*rules.handling, ("irs", "always"), ("ihs", "always"), ("guard", 0))
    return replace(rules, rotation=ARS, steering=ArcadeSteering, dealer=Pool, handling=handling)
