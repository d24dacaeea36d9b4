"""Duel's modes: the five boards for two players, and practice on any of them."""

from collections.abc import Mapping
from types import MappingProxyType

from triptych.core.modes import ModeInfo
from triptych.core.options import SWITCH, Option, Options, Value
from triptych.duel.levels import LEVELS
from triptych.duel.money import sol_text, stake_in
from triptych.duel.variants import VARIANTS
from triptych.trivia.pool import JUNIOR
from triptych.trivia.question import DIFFICULTIES

GAME = "duel"
PRACTICE = "vs-ai"
TIMER_FACTORS: Mapping[str, int | None] = {"standard": 1, "double": 2, "quadruple": 4, "off": None}

_RATES = ", ".join(f"{level.misses}% on {name.title()}" for name, level in LEVELS.items())
BOARD = Option("board", "Board", tuple(VARIANTS), "classic", "The mode to practise.")
LEVEL = Option("level", "Computer", tuple(LEVELS), "medium", f"The computer misses {_RATES}.")
DIFFICULTY = Option(
    "difficulty", "Difficulty", ("any", *DIFFICULTIES, JUNIOR), "any",
    "Junior is for ages 8 to 12. A question with no difficulty counts as medium.",
)  # fmt: skip
TIMER = Option(
    "timer", "Timer", tuple(TIMER_FACTORS), "standard",
    "Standard is a question's own time, or else 30 seconds if easy, 20 if medium, 15 if hard.",
)  # fmt: skip
HINTS_ON = Option("hints", "Hints", SWITCH, True, "Each player has each of five hints once.")
CATEGORY = Option(
    "category", "Category", ("shown", "hidden"), "shown",
    "Hidden, a question's category is told only by its hint.",
)  # fmt: skip


class _Amount(Option):
    """An option that takes any amount of SOL. Its `values` are only those that menus offer."""

    def parse(self, given: object) -> Value:
        return sol_text(stake_in(given))

    def choices_text(self) -> str:
        return "0, or 0.01 or more"


STAKE = _Amount(
    "stake", "Stake", ("0", "0.01", "0.05", "0.1", "0.5", "1"), "0",
    "Each player's, in SOL of play money. With one, the match is played on a chain.",
)  # fmt: skip
_SHARED = (DIFFICULTY, TIMER, HINTS_ON, CATEGORY)


class _Mode(ModeInfo):
    def describe(self, chosen: Options) -> str:
        if self.id != PRACTICE:
            return "Duel"
        return f"{MODES[board_played(self.id, chosen)].name} · {LEVEL.show(chosen['level'])}"


def board_played(mode: str, options: Options) -> str:
    """Return the board that a match is played on, which in practice is an option."""
    return str(options[BOARD.key]) if mode == PRACTICE else mode


def _mode(id: str, name: str, summary: str, own: Option = STAKE) -> ModeInfo:
    outcomes = {"won": "Won", "lost": "Lost", "drawn": "Drawn", "aborted": "Called off"}
    options = (own, *_SHARED, LEVEL)
    return _Mode(id, name, summary, options, ranking=None, progress="rounds", outcomes=outcomes)


_ROWS = (
    _mode("classic", "Classic Duel", "Three in a row, and a right answer for every mark."),
    _mode("shifting", "Shifting Board", "Every third round, all the marks slide one square."),
    _mode("scaleup", "Scale Up", "The board grows to 4×4, then 5×5. Three in a row still wins."),
    _mode("blitz", "Blitz Duel", "Five minutes a turn, for the square and the answer together."),
    _mode("ultimate", "Ultimate", "Win three boards in a row. Your square picks their next board."),
    _mode(PRACTICE, "Duel practice", "Any of the five boards against the computer.", BOARD),
)
MODES: Mapping[str, ModeInfo] = MappingProxyType({mode.id: mode for mode in _ROWS})
