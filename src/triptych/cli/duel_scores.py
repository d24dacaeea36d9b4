"""Duel's part of `triptych scores`. Its leaderboards rank players, where the others rank runs."""

from triptych.cli.output import print_table
from triptych.duel.modes import GAME, MODES
from triptych.duel.variants import VARIANTS
from triptych.store.records import Records
from triptych.store.standings import Standing, leaderboard, summaries

OVERALL = "all"
Boards = dict[str, list[Standing]]  # by mode


def leaderboards(records: Records) -> Boards:
    matches = summaries(records.recent(game=GAME))
    boards = {board or OVERALL: leaderboard(matches, board) for board in (None, *VARIANTS)}
    return {mode: rows for mode, rows in boards.items() if rows}


def as_entries(boards: Boards) -> list[dict[str, object]]:
    return [
        {"game": GAME, "mode": mode, "options": {}, **row._asdict(), "points": row.points}
        for mode, rows in boards.items()
        for row in rows
    ]


def print_tables(boards: Boards) -> None:
    for mode, rows in boards.items():
        print_table(
            f"Duel: {'All modes' if mode == OVERALL else MODES[mode].name}",
            ("#", "Name", "Won", "Drawn", "Lost", "Points"),
            ([str(cell) for cell in (*row, row.points)] for row in rows),
        )
