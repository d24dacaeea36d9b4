"""Duel's history, accuracy and leaderboard, counted from the records' entries, newest first.

An entry's result is only what its replay file claims, so nothing here trusts its shape.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from triptych.core.names import LONGEST_NAME
from triptych.core.record import Figure
from triptych.duel.marks import EMPTY, MARKS, RIVAL, SEAT, Mark
from triptych.duel.modes import GAME, PRACTICE, board_played
from triptych.duel.report import Tally, claimed_tallies
from triptych.duel.setup import COMPUTER, NAMES
from triptych.duel.variants import VARIANTS
from triptych.store.records import RunRecord

WIN_POINTS, DRAW_POINTS = 3, 1
_BOARD_SIZES = (3, 4, 5, 9)


@dataclass(frozen=True, slots=True)
class MatchSummary:
    """A match, in values that are safe to show and to count."""

    entry: RunRecord
    board: str  # the mode, or the one that was practised
    names: tuple[str, str]  # X's and O's
    people: tuple[Mark, ...]  # the sides that a named person played
    practice: bool
    finished: bool
    winner: Mark | None
    rows: tuple[str, ...]

    @property
    def counts(self) -> bool:
        """Whether it enters the leaderboard."""
        return self.finished and self.entry.ranked and len(self.people) == 2 and not self.practice

    def name(self, mark: Mark) -> str:
        return self.names[SEAT[mark]]

    def tallies(self, mark: Mark) -> list[Tally]:
        return claimed_tallies(self.entry.result, mark)


class Standing(NamedTuple):
    """One player's line on Duel's leaderboard."""

    rank: int  # shared by those whose figures are the same
    name: str
    wins: int
    draws: int
    losses: int

    @property
    def played(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def points(self) -> int:
        return WIN_POINTS * self.wins + DRAW_POINTS * self.draws


class Accuracy(NamedTuple):
    """One player's right answers and questions asked, by category."""

    name: str
    matches: int
    tallies: tuple[Tally, ...]  # the most asked first

    @property
    def overall(self) -> Tally:
        return total(self.tallies)


def total(tallies: Iterable[Tally]) -> Tally:
    """Add up tallies, whatever their categories."""
    listed = list(tallies)
    return Tally("", sum(t.right for t in listed), sum(t.asked for t in listed))


def summaries(entries: Iterable[RunRecord]) -> list[MatchSummary]:
    """Summarise those of the records' entries that are duels."""
    return [_summary(entry) for entry in entries if entry.game == GAME]


def names_used(matches: Iterable[MatchSummary]) -> dict[str, str]:
    """Map each person's name without case to its latest spelling."""
    names: dict[str, str] = {}
    for match in matches:
        for name in map(match.name, match.people):
            names.setdefault(name.casefold(), name)
    return names


def leaderboard(matches: Iterable[MatchSummary], board: str | None = None) -> list[Standing]:
    """Rank players by points, then wins, then fewest losses. With no `board`, over every mode."""
    counted = [match for match in matches if match.counts and board in (None, match.board)]
    winners: dict[str, Counter[str]] = defaultdict(Counter)
    for match in counted:
        for mark in MARKS:
            who = {mark: "self", RIVAL[mark]: "rival", None: "nobody"}[match.winner]
            winners[match.name(mark).casefold()][who] += 1
    names = names_used(counted)
    rows = [Standing(0, names[k], n["self"], n["nobody"], n["rival"]) for k, n in winners.items()]
    rows.sort(key=lambda row: (_merit(row), row.name.casefold()))
    ranks: dict[tuple[int, ...], int] = {}
    return [row._replace(rank=ranks.setdefault(_merit(row), at)) for at, row in enumerate(rows, 1)]


def head_to_head(matches: Iterable[MatchSummary], names: tuple[str, str]) -> tuple[int, int, int]:
    """Count the first's wins, the draws and the second's wins, in matches with each other."""
    first, second = (name.casefold() for name in names)
    winners = Counter(
        match.winner and match.name(match.winner).casefold()
        for match in matches
        if match.counts and {name.casefold() for name in match.names} == {first, second}
    )
    return winners[first], winners[None], winners[second]


def accuracy(matches: Iterable[MatchSummary]) -> list[Accuracy]:
    """List the accuracy of everyone who has had a question, practice included, latest first."""
    listed = list(matches)
    played = Counter[str]()
    answers: dict[str, dict[str, list[Tally]]] = defaultdict(lambda: defaultdict(list))
    for match in listed:
        for mark in match.people:
            key = match.name(mark).casefold()
            played[key] += 1
            for tally in match.tallies(mark):
                answers[key][tally.category].append(tally)
    return [
        Accuracy(name, played[key], _by_category(answers[key]))
        for key, name in names_used(listed).items()
        if key in answers
    ]


def _by_category(answers: Mapping[str, list[Tally]]) -> tuple[Tally, ...]:
    sums = (total(tallies)._replace(category=name) for name, tallies in answers.items())
    return tuple(sorted(sums, key=lambda tally: (-tally.asked, tally.category)))


def _merit(row: Standing) -> tuple[int, ...]:
    return -row.points, -row.wins, row.losses


def _summary(entry: RunRecord) -> MatchSummary:
    claims, board = entry.result, board_played(entry.mode, entry.options)
    board = board if board in VARIANTS else next(iter(VARIANTS))
    names, computer = _names(claims.get("players")), claims.get("computer")
    people = tuple(
        mark
        for mark, name in zip(MARKS, names or (), strict=False)
        if entry.dated and mark != computer and name.casefold() != COMPUTER.casefold()
    )
    outcome = claims.get("outcome")
    decided = outcome in ("won", "lost")
    winner = next((mark for mark in MARKS if decided and mark == claims.get("winner")), None)
    practice = entry.mode == PRACTICE or computer is not None or entry.is_practice
    finished = winner is not None or (outcome == "drawn" and claims.get("winner") is None)
    rows = _rows(claims.get("rows")) or VARIANTS[board].start.rows
    return MatchSummary(entry, board, names or NAMES, people, practice, finished, winner, rows)


def _names(claim: Figure) -> tuple[str, str] | None:
    if not (isinstance(claim, list) and len(claim) == 2):
        return None
    first, second = (name.strip() for name in claim)
    usable = all(0 < len(name) <= LONGEST_NAME and name.isprintable() for name in (first, second))
    return (first, second) if usable and first.casefold() != second.casefold() else None


def _rows(claim: Figure) -> tuple[str, ...] | None:
    if not (isinstance(claim, list) and len(claim) in _BOARD_SIZES):
        return None
    square = all(len(row) == len(claim) and set(row) <= {*MARKS, EMPTY} for row in claim)
    return tuple(claim) if square else None
