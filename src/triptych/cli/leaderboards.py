"""The two kinds of leaderboard that `triptych scores` prints: of runs, and of Duel's players."""

from collections.abc import Iterator
from typing import NamedTuple

import msgspec

from triptych.duel.variants import VARIANTS
from triptych.runs import figures
from triptych.runs.registry import GameInfo
from triptych.store.duel_standings import leaderboard, summaries
from triptych.store.records import Records, RunRecord

Row = dict[str, object]


class Leaderboard(NamedTuple):
    """One leaderboard, as a table for people and as rows for JSON and CSV."""

    title: str
    columns: tuple[str, ...]
    cells: list[list[str]]
    rows: list[Row]


def best_runs(records: Records, game: GameInfo) -> Iterator[Leaderboard]:
    """Yield the top runs of each of a game's ranked modes, with that mode's own figures."""
    for runs in records.leaderboards(game.id):
        mode, ranked = runs[0].info, list(enumerate(runs, 1))
        main = figures.main_figure(mode)
        others = [key for key in mode.figures if key != main]
        yield Leaderboard(
            f"{game.name}: {mode.name}, {mode.describe(runs[0].options)}".removesuffix(", "),
            ("#", *map(figures.figure_label, (main, *others)), "Outcome", "Played"),
            [[str(rank), *_cells(run, others)] for rank, run in ranked],
            [_row(records, run, rank) for rank, run in ranked],
        )


def best_duellists(records: Records, game: GameInfo) -> Iterator[Leaderboard]:
    """Yield the players' standings over all of Duel's modes, and then for each."""
    matches = summaries(records.recent(game=game.id))
    for mode in (None, *VARIANTS):
        if standings := leaderboard(matches, mode):
            where: Row = {"game": game.id, "mode": mode or "all", "options": {}}
            yield Leaderboard(
                f"{game.name}: {game.modes[mode].name if mode else 'All modes'}",
                ("#", "Name", "Won", "Drawn", "Lost", "Points"),
                [[str(cell) for cell in (*each, each.points)] for each in standings],
                [{**where, **each._asdict(), "points": each.points} for each in standings],
            )


def _cells(run: RunRecord, keys: list[str]) -> list[str]:
    return [
        figures.headline(run.info, run.result),
        *(figures.figure_text(key, figures.number(run.result, key)) for key in keys),
        figures.outcome_text(run.info, run.result),
        f"{run.played_at.astimezone():%Y-%m-%d %H:%M}",
    ]


def _row(records: Records, run: RunRecord, rank: int) -> Row:
    return {
        "game": run.game, "mode": run.mode, "options": run.options, "rank": rank, **run.result,
        "seed": run.seed, "played_at": msgspec.to_builtins(run.played_at),
        "replay": str(records.path(run)),
    }  # fmt: skip
