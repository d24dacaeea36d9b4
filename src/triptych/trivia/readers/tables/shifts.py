"""Deals with rows in which a separator without quotes has split a cell and shifted the rest."""

from collections.abc import Sequence

from triptych.trivia.readers.columns import Role
from triptych.trivia.readers.reading import KeyMeaning
from triptych.trivia.readers.tables import keys
from triptych.trivia.readers.tables.cells import is_number, mean_length, mostly
from triptych.trivia.readers.tables.layout import Layout
from triptych.trivia.readers.tables.rows import Row, sample_of, usual_width

_ADVICE = "text that holds the separator needs quotes round it"


def with_remarks_joined(rows: list[Row], width: int, layout: Layout, separator: str) -> list[Row]:
    """Join up a remark that a separator has split, where it stands after all the answers."""
    answering = (layout.question, layout.key, *layout.options, *layout.ticks)
    answered = max((column for column in answering if column < width), default=width)
    if not separator or answered + 1 >= width or all(len(row.cells) <= width for row in rows):
        return rows
    whole = [row for row in sample_of(rows) if row.reach <= width] or sample_of(rows)
    remark = layout.details.get(Role.EXPLANATION, 0)
    if remark <= answered:
        remark = max(range(answered + 1, width), key=lambda column: mean_length(whole, column))
    return [
        _joined(row, remark, spare, separator)
        if (spare := len(row.cells) - width) > 0 and _splits_late(row, layout, remark, spare)
        else row
        for row in rows
    ]


def with_faults(rows: list[Row], layouts: Sequence[Layout], header: Row | None) -> list[Row]:
    """Give a fault to each row that is shifted, since its key would mark the wrong option."""
    layout = layouts[0]
    width = _width_under(header, sample_of(rows), layouts) if header else usual_width(rows)
    reaches = (row.reach for row in rows if row.at(layout.question) and row.at(layout.key))
    shortest = min([*reaches, header.reach if header else width])

    def checked(row: Row) -> Row:
        if len(row.cells) > width and row.reach > width:
            fault = f"it has {row.reach} cells where {width} are expected"
        elif _question_runs_on(row, layout) and row.reach > shortest:  # into a spare column
            fault = "its question seems to run on into the next cell"
        else:
            return row
        return row._replace(fault=row.fault or f"{fault}; {_ADVICE}")

    return list(map(checked, rows))


def _width_under(header: Row, sample: Sequence[Row], layouts: Sequence[Layout]) -> int:
    """Find how wide a row may be: wider than the header, if that leaves some columns out."""
    headed, usual = len(header.cells), usual_width(sample)
    if usual <= headed or all(len(row.cells) != headed for row in sample):
        return max(usual, headed)
    wide = [row for row in sample if row.reach > headed]
    for layout in layouts:
        # A shifted number may still fit as the key; a letter or a word cannot.
        fits = {KeyMeaning.LETTER, KeyMeaning.TEXT}.intersection(keys.fitting(layout, wide))
        is_sound = fits and not mostly(wide, layout.key, is_number)
        if is_sound or any(column >= headed for column in layout.options):
            return usual
    return headed


def _splits_late(row: Row, layout: Layout, remark: int, spare: int) -> bool:
    """Say whether a row's `spare` cells are pieces of its remark, so that its answers are sound."""
    # In a sentence a space follows the separator, and between cells it seldom does.
    spaced = [column for column, cell in enumerate(row.typed) if cell.startswith(" ")]
    if spaced == list(range(remark + 1, remark + 1 + spare)):
        return True
    if not row.at(remark) or not row.at(remark + spare) or _question_runs_on(row, layout):
        return False
    if not keys.best_fit(layout, [row]):
        return False
    # Had the split come earlier, the true key would be in one of the next cells.
    later = row.cells[layout.key + 1 : layout.key + 1 + spare]
    options = layout.options_in(row) + row.cells[layout.key : layout.key + 1]
    return bool(layout.ticks) or not any(keys.names_a_place(c) or c in options for c in later if c)


def _joined(row: Row, remark: int, spare: int, separator: str) -> Row:
    end = remark + spare + 1
    typed = list(row.typed or row.cells)
    text, *pieces = typed[remark:end]
    text += "".join(separator + " " * piece[:1].isalpha() + piece for piece in pieces)
    cells, typed = row.cells[: remark + 1] + row.cells[end:], typed[: remark + 1] + typed[end:]
    return row._replace(cells=cells, typed=typed).with_cells({remark: text})


def _question_runs_on(row: Row, layout: Layout) -> bool:
    """Say whether the one question mark is among the answers, as in `Well, what is 1+1?`."""
    after = layout.question + 1
    return (
        row.at(after).endswith("?")
        and (after == layout.key or after in layout.options)
        and not row.at(layout.question).endswith((".", ":", "!"))
        and sum("?" in cell for cell in row.cells) == 1
    )
