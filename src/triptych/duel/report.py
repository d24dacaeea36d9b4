"""A match's result: what a replay claims, and all that the history knows of it."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from triptych.core.record import Result
from triptych.duel.asking import Verdict
from triptych.duel.marks import MARKS, Mark
from triptych.duel.match import Match
from triptych.duel.setup import Setup

UNSORTED = "Other"
_MOST_CATEGORIES, _LONGEST_CATEGORY = 100, 60  # a replay's claims are bounded
_TALLY = re.compile(r"([0-9]{1,9})/([0-9]{1,9}) (.+)")


class Tally(NamedTuple):
    """How many questions of one category a side was asked, and how many it got right."""

    category: str
    right: int
    asked: int


def result(setup: Setup, match: Match, verdicts: tuple[Verdict, ...], ticks: int) -> Result:
    """Build a game's result, which is what its replay claims."""
    answers = {
        _key(mark): [f"{t.right}/{t.asked} {t.category}" for t in tallies(verdicts, mark)]
        for mark in MARKS
    }
    return {
        "outcome": _outcome(setup, match),
        "winner": match.winner,
        "rounds": match.rounds,
        "rows": list(match.rows),
        "ending": match.end.ending if match.end else None,
        "players": list(setup.names),
        "computer": setup.computer,
        **answers,
        "ticks": ticks,
        **({"practice": True} if setup.practice else {}),
    }


def tallies(verdicts: Iterable[Verdict], mark: Mark) -> list[Tally]:
    """Count one side's answers by category, in the order of the categories' names."""
    asked, right = Counter[str](), Counter[str]()
    for verdict in verdicts:
        if verdict.asking.mark == mark:
            category = verdict.asking.question.category
            name = "".join(filter(str.isprintable, category))[:_LONGEST_CATEGORY]
            if not name or (name not in asked and len(asked) >= _MOST_CATEGORIES):
                name = UNSORTED
            asked[name] += 1
            right[name] += verdict.correct
    return [Tally(name, right[name], asked[name]) for name in sorted(asked)]


def claimed_tallies(claims: Result, mark: Mark) -> list[Tally]:
    """Read one side's tallies from a stored result, passing over whatever is not one."""
    texts = claims.get(_key(mark))
    found = map(_TALLY.fullmatch, texts if isinstance(texts, list) else ())
    return [Tally(m[3], int(m[1]), int(m[2])) for m in found if m and 0 < int(m[2]) >= int(m[1])]


def _key(mark: Mark) -> str:
    return f"answers_{mark.lower()}"


def _outcome(setup: Setup, match: Match) -> str:
    if match.end is None:
        return "stopped"
    if match.winner is None:
        return "aborted" if match.end.ending == "abort" else "drawn"
    return "lost" if match.winner == setup.computer else "won"
