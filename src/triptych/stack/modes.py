"""The modes. Each is a row of options, a ranking and a recipe. No engine knows one by name."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from types import MappingProxyType
from typing import Literal

from triptych.core.errors import look_up
from triptych.core.modes import ModeInfo, Ranking
from triptych.core.options import SWITCH, Option, Options, Value, span
from triptych.stack import recipes
from triptych.stack.cpu_options import CPU_LEVEL, CPU_SPEED
from triptych.stack.recipes import ENDLESS
from triptych.stack.rules import Rules
from triptych.stack.tuning import TUNINGS, Tuning

_ENDS = {"won": "Cleared", "topped_out": "Topped out", "ended": "Time up"}


@dataclass(frozen=True, slots=True)
class Mode(ModeInfo):
    """A mode of Stack: all that the commands, the records and the window need to know of it."""

    build: Callable[[Tuning, Options], Rules]
    rival: Literal["person", "cpu"] | None = None  # who has the second seat of a battle
    # What the picker says in place of a leaderboard: each tool with its use, and a line below.
    tools: tuple[tuple[str, str], ...] = ()
    footnote: str = ""
    music: str = "stack"  # the name of its theme
    # A game played alone shows the first of three figures large, and the others under it.
    figures: tuple[str, ...] = field(default=("score", "lines", "level"), kw_only=True)
    outcomes: Mapping[str, str] = field(default_factory=_ENDS.copy, kw_only=True)
    loses: str = field(default="tops out", kw_only=True)


_PRO = Option("pro", "Pro", SWITCH, False, "No pause when lines clear. Has its own leaderboard.")
_UNRANKED_PRO = Option("pro", "Pro", SWITCH, False, "No pause when lines clear.")
_MARATHON = (
    Option("goal", "Goal", (150, 200, 300, ENDLESS), 150,
           "The run ends after this many lines.", "lines"),
    Option("level", "Starting level", span(1, 20), 1,
           "Higher levels fall faster and pay more. All share one leaderboard."),
    _PRO,
)  # fmt: skip
_DIG = (Option("goal", "Goal", (10, 20, 100), 10, "The garbage rows to clear.", "rows"), _PRO)
_RULES = Option(
    "rules", "Rules", ("normal", "classic"), "normal",
    "Normal is SRS. Classic is ARS: hard drop only lands, and soft drop locks.",
)  # fmt: skip
_FIRST_TO = Option("first_to", "First to", span(1, 7), 2, "The rounds that win the battle.")

_HIGHEST = Ranking("score", shared_across=("level",))
_QUICKEST = Ranking("ticks", lowest_wins=True, must_win=True)
_BY_GRADE = Ranking("grade", breaks_ties=True)
_GRADED = _ENDS | {"won": "Roll survived", "ended": "Too slow"}
_PLAYER_ENDS = _ENDS | {"ended": "Finished"}
_DUG = ("dug", "lines", "pieces")
_LEVELS = ("level", "lines", "pieces")

_ROWS = (
    Mode(
        "marathon", "Marathon", "Score all you can while the pieces fall ever faster.",
        _MARATHON, _HIGHEST, recipes.marathon,
    ),
    Mode(
        "zone", "Zone", "Marathon with a meter: stop time, and every clear pays double or triple.",
        _MARATHON, _HIGHEST, recipes.zone,
    ),
    Mode(
        "sprint", "Sprint", "Clear the lines as fast as your hands allow.",
        (Option("goal", "Goal", (20, 40, 100), 40, "The clock stops on this line.", "lines"), _PRO),
        _QUICKEST, recipes.sprint, progress="lines", figures=("lines", "score", "pieces"),
    ),
    Mode(
        "attack", "Attack", "A race to send garbage. Quads, spins and combos are what count.",
        (Option("goal", "Goal", (20, 40, 100), 40, "The rows of attack to send.", "rows"), _PRO),
        _QUICKEST, recipes.attack, progress="attack", figures=("attack", "lines", "pieces"),
    ),
    Mode(
        "dig", "Dig", "Tunnel down through the garbage against the clock.",
        _DIG, _QUICKEST, recipes.dig, progress="dug", figures=_DUG,
    ),
    Mode(
        "efficiency", "Efficiency", "Dig with the fewest pieces. Take all the time you like.",
        _DIG, Ranking("pieces", lowest_wins=True, must_win=True), recipes.dig,
        progress="dug", figures=("pieces", "dug", "lines"),
    ),
    Mode(
        "ultra", "Ultra", "Chain quads and spins to beat your score against the clock.",
        (Option("minutes", "Time", (3, 5, 10), 3, "How long the run lasts.", "min"), _PRO),
        _HIGHEST, recipes.ultra,
    ),
    Mode(
        "blitz", "Blitz", "Two minutes, with levels that come quickly and multiply everything.",
        (), _HIGHEST, recipes.blitz,
    ),
    Mode(
        "combo", "Combo", "Clear a line with every piece in a well four wide. One miss ends it.",
        (_PRO,), Ranking("combo"), recipes.combo, progress="combo",
        figures=("combo", "score", "lines"), outcomes=_ENDS | {"ended": "Combo broken"},
    ),
    Mode(
        "survival", "Survival", "The floor keeps rising. Last as long as you can.",
        (
            Option("difficulty", "Difficulty", ("easy", "medium", "hard"), "easy",
                   "A row rises every three seconds, every two, or every second."),
        ),
        Ranking("ticks"), recipes.survival, progress="dug", figures=_DUG,
    ),
    Mode(
        "classic", "Classic", "The 8-bit game: one preview, and no hold, ghost or hard drop.",
        (
            Option("type", "Type", ("a", "b"), "a",
                   "A speeds up as you clear. B is 25 lines at one speed, on top of junk."),
            Option("level", "Starting level", span(0, 19), 0,
                   "Higher levels fall faster and pay more. All share one leaderboard."),
            Option("goal", "Goal", (ENDLESS, 150), ENDLESS,
                   "Play until you top out, or stop at 150 lines.", "lines", ("type", "a")),
            Option("height", "Height", span(0, 5), 0,
                   "The junk to start on: 0, 3, 5, 8, 10 or 12 rows.", only_with=("type", "b")),
        ),
        _HIGHEST, recipes.classic,
    ),
    Mode(
        "master", "Master", "Race through 999 levels and the credit roll for a grade, up to GM.",
        (_RULES,), _BY_GRADE, recipes.master,
        progress="level", figures=_LEVELS, outcomes=_GRADED, music="master",
    ),
    Mode(
        "death", "Death", "Pieces land at once from the very start, and 1,300 levels lie ahead.",
        (_RULES,), _BY_GRADE, recipes.death,
        progress="level", figures=_LEVELS, outcomes=_GRADED, music="master",
    ),
    Mode(
        "zen", "Zen", "No goal and no losing. Your score and lines carry on from run to run.",
        (_UNRANKED_PRO,), None, recipes.zen, cumulative=True, outcomes=_PLAYER_ENDS, music="zen",
        footnote="Topping out only empties the well.",
    ),
    Mode(
        "training", "Training", "Paint a board, set the queue, undo anything, and drill finesse.",
        (
            Option("level", "Gravity level", span(0, 20), 0,
                   "At 0 nothing falls or locks by itself. You can change it as you play."),
            Option("finesse", "Finesse", SWITCH, False,
                   "A drop that took too many keys is sent back, and the shortest way is shown."),
            _UNRANKED_PRO,
        ),
        None, recipes.training,
        progress="lines", figures=("score", "lines", "pieces"), outcomes=_PLAYER_ENDS, music="zen",
        tools=(
            ("Paint", "Drag the mouse in the well"),
            ("Undo and redo", "Any piece or edit"),
            ("Save and load state", "One slot, pieces included"),
            ("Set the queue", "Type the pieces"),
            ("Copy and paste", "Boards and queues as fumen"),
        ),
        footnote="They sit beside the well as you play.",
    ),
    Mode(
        "battle", "2P Battle", "Bury a friend in garbage, on one keyboard or with gamepads.",
        (_FIRST_TO, _UNRANKED_PRO), None, recipes.battle, "person",
        progress="attack", outcomes={"won": "Player 1 wins", "topped_out": "Player 2 wins"},
    ),
    Mode(
        "cpu", "CPU Battle", "Climb from a fumbling novice to an opponent that never blinks.",
        (CPU_LEVEL, CPU_SPEED, _FIRST_TO, _UNRANKED_PRO), None, recipes.battle, "cpu",
        progress="attack", outcomes={"won": "Victory", "topped_out": "Defeat"},
    ),
)  # fmt: skip

_BY_ID = {mode.id: mode for mode in _ROWS}
MODES: Mapping[str, Mode] = MappingProxyType(_BY_ID)


def mode_named(name: str) -> Mode:
    """Find a mode by its id. Raises BadValue, which lists them, if there is none."""
    return look_up("mode", name, MODES)


@cache
def rules_for(mode: str, version: int, chosen: tuple[tuple[str, Value], ...]) -> Rules:
    """Build a mode's rules from its recipe, for one rules version and choice of options."""
    return MODES[mode].build(TUNINGS[version], dict(chosen))
