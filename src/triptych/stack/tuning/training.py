"""The tables of finesse and Training's tools. A name ends in the rules version that brought it."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class FinesseTable:
    """Which pieces finesse judges, and how it counts their keys."""

    height: int  # a taller stack can block the shortest keys, so no piece is judged
    flip_keys: int  # what a 180 costs; the shortest keys have none
    counts_across_hold: bool  # keys pressed before a hold count against the piece that comes out
    counts_early_keys: bool  # so do turns and slides begun before a piece appears
    excuses_console_taps: bool  # in Classic, tapping is as good as the slow slide


@dataclass(frozen=True, slots=True)
class WorkbenchTable:
    """The limits and behaviour of Training's tools."""

    undo_depth: int
    takes_full_rows: bool  # in a layout; they go, unpaid, at the next lock
    blank_retry_deals_afresh: bool  # with an empty board and no chosen pieces to return to


FINESSE_1 = FinesseTable(
    height=16,
    flip_keys=1,
    counts_across_hold=False,
    counts_early_keys=False,
    excuses_console_taps=False,
)
FINESSE_2 = FinesseTable(
    height=16,
    flip_keys=2,
    counts_across_hold=True,
    counts_early_keys=True,
    excuses_console_taps=True,
)

WORKBENCH_1 = WorkbenchTable(undo_depth=500, takes_full_rows=False, blank_retry_deals_afresh=False)
WORKBENCH_2 = WorkbenchTable(undo_depth=500, takes_full_rows=True, blank_retry_deals_afresh=True)
