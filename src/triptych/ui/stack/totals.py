"""The running totals of a mode that adds up all its runs."""

from triptych import stack
from triptych.runs.figures import number
from triptych.stack.setup import GAME
from triptych.ui.context import Context


def totals(ctx: Context, mode: str, but: str | None = None) -> dict[str, int]:
    """Add up the finished and saved runs of a mode that keeps totals, `but` for one save."""
    if mode not in stack.MODES or not stack.MODES[mode].cumulative:
        return {}
    saves = (s for s in ctx.saves.entries() if s.mode == mode and not s.is_practice)
    runs = [*ctx.records.history(GAME, mode, {}), *(s for s in saves if s.file != but)]
    return {key: sum(number(run.result, key) for run in runs) for key in ("score", "lines")}
