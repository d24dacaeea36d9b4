"""A measured figure, and whether it is within its budget."""

from collections.abc import Sequence
from typing import NamedTuple


class Figure(NamedTuple):
    """One line of a benchmark's report."""

    what: str
    measured: str
    budget: str = ""
    met: bool | None = None  # None where there is no budget

    def __str__(self) -> str:
        verdict = {None: "", True: "met", False: "MISSED"}[self.met]
        return f"{self.what:<44} {self.measured:<44} {self.budget:<16} {verdict}".rstrip()


def percentile(samples: Sequence[float], percent: float) -> float:
    return sorted(samples)[min(int(len(samples) * percent / 100), len(samples) - 1)]
