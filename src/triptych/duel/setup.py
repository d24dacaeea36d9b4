"""What a game of Duel starts from."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import msgspec

from triptych.core.errors import BadValue, look_up, quoted
from triptych.core.names import check_name
from triptych.core.options import Options
from triptych.core.record import Run
from triptych.core.rng import check_seed
from triptych.duel.marks import SEAT, Mark
from triptych.duel.modes import GAME, MODES, PRACTICE, board_played
from triptych.duel.money import stake_in
from triptych.duel.recorded_questions import (
    RecordedQuestion,
    as_text,
    pictures_of,
    with_pictures,
    without_pictures,
)
from triptych.duel.timing import RULES_VERSION, RULES_VERSIONS
from triptych.trivia.pool import Selection
from triptych.trivia.question import Question, check_playable

NAMES = ("Player 1", "Player 2")
COMPUTER = "Computer"


class _Recorded(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True):
    names: tuple[str, str]
    selection: Selection
    computer: Mark | None
    lone: bool
    questions: list[RecordedQuestion]
    online: bool = False
    practice: bool = False
    pictures: dict[str, bytes] = {}  # by name


@dataclass(frozen=True, slots=True)
class Setup:
    """A game's mode, seed, options and players. Raises BadValue if they do not go together."""

    mode: str
    seed: int
    options: Options
    names: tuple[str, str] = NAMES  # X's and O's
    selection: Selection = field(default_factory=Selection)  # what its questions are dealt from
    computer: Mark | None = None  # its side, in practice
    lone: bool = False  # the pool has one question only
    online: bool = False  # a server kept its clocks
    practice: bool = False  # two people play, but it enters no leaderboard
    rules: int = RULES_VERSION

    def __post_init__(self) -> None:
        check_seed(self.seed)
        if (self.mode == PRACTICE) != (self.computer is not None):
            raise BadValue(f"the computer takes a side in {PRACTICE}, and in no other mode")
        if self.stake and self.options["timer"] != "standard":
            raise BadValue("a match with a stake keeps the standard timer")
        for name in self.names:
            check_name(name)
        if self.names[0].casefold() == self.names[1].casefold():
            raise BadValue("the two sides need different names")

    @property
    def board(self) -> str:
        """The id of the board that is played, which is the mode's except in `vs-ai`."""
        return board_played(self.mode, self.options)

    @property
    def stake(self) -> int:
        """Each player's stake in lamports, or 0 for a free match."""
        return stake_in(self.options.get("stake", 0))

    def name(self, mark: Mark) -> str:
        return self.names[SEAT[mark]]

    @classmethod
    def from_run(cls, run: Run) -> "Setup":
        """Read the set-up out of a record. Raises BadValue."""
        if run.rules not in RULES_VERSIONS:
            raise BadValue(f"Duel has no rules version {quoted(run.rules)}")
        found = run.setup_as(_Recorded)
        options = resolved(run.mode, run.options)
        sides = found.names, found.selection, found.computer
        kind = found.lone, found.online, found.practice
        return cls(run.mode, run.seed, options, *sides, *kind, run.rules)

    def to_run(self, questions: list[Question], steps: int, inputs: str) -> Run:
        """Make the record of a game that started from this set-up and asked `questions`."""
        recorded = _Recorded(
            self.names, self.selection, self.computer, self.lone, without_pictures(questions),
            self.online, self.practice,
        )  # fmt: skip
        setup = msgspec.to_builtins(recorded)
        if pictures := pictures_of(questions):
            setup["pictures"] = {name: as_text(webp) for name, webp in pictures.items()}
        options = {k: value for k, value in self.options.items() if k != "stake" or self.stake}
        return Run(
            game=GAME, mode=self.mode, rules=self.rules, seed=self.seed, options=options,
            setup=setup, steps=steps, inputs=inputs,
        )  # fmt: skip


def resolved(mode: str, options: Mapping[str, object]) -> Options:
    """Return a value for every option of a mode: the one given, or its default."""
    return look_up("mode", mode, MODES).resolve(options)


def questions_in(run: Run) -> list[Question]:
    """Return the questions that a run asked, with their pictures. Raises BadValue."""
    found = run.setup_as(_Recorded)
    return check_playable(with_pictures(found.questions, found.pictures))
