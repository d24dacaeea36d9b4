"""Rows whose cells a separator without quotes has shifted, so that the key marks another."""

from collections.abc import Sequence

from triptych.trivia.readers.reading import KeyMeaning
from triptych.trivia.readers.tables import keys
from triptych.trivia.readers.tables.headless import usual_width
from triptych.trivia.readers.tables.rows import Layout, Row, is_number, mostly

_ADVICE = "text that holds the separator needs quotes round it"


def width_under(header: Row, sample: Sequence[Row], layouts: Sequence[Layout]) -> int:
    """Rows wider than the header have columns that it leaves out, or else are shifted."""
    headed, usual = len(header.cells), usual_width(sample)
    if usual <= headed:
        return headed
    wide = [row for row in sample if row.reach > headed]
    if all(len(row.cells) != headed for row in sample):
        return usual
    return usual if any(_explains(layout, wide, headed) for layout in layouts) else headed


def shifted(rows: Sequence[Row], width: int, layout: Layout, header: Row | None) -> dict[int, str]:
    """The reason to skip each, by its line."""
    reaches = [row.reach for row in rows if row.at(layout.question) and row.at(layout.key)]
    shortest = min([*reaches, header.reach if header else width])
    reasons = {}
    for row in rows:
        if len(row.cells) > width and row.reach > width:
            reasons[row.line] = f"it has {row.reach} cells where {width} are expected; {_ADVICE}"
        elif _question_runs_on(row, layout) and row.reach > shortest:  # into a spare column
            reasons[row.line] = f"its question seems to run on into the next cell; {_ADVICE}"
    return reasons


def _explains(layout: Layout, wide: Sequence[Row], headed: int) -> bool:
    """A shifted number may still be some option's. A shifted letter or word is not."""
    if any(column >= headed for column in layout.options):
        return True
    sure = {KeyMeaning.LETTER, KeyMeaning.TEXT}.intersection(keys.fitting(layout, wide))
    return bool(sure) and not mostly(wide, layout.key, is_number)


def _question_runs_on(row: Row, layout: Layout) -> bool:
    """As in `Well, what is 1+1?`, where the one question mark has landed among the answers."""
    after = layout.question + 1
    return (
        row.at(after).endswith("?")
        and (after == layout.key or after in layout.options)
        and not row.at(layout.question).endswith((".", ":", "!"))
        and sum("?" in cell for cell in row.cells) == 1
    )
