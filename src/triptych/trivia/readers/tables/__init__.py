"""Reads questions from rows and columns, whichever file those came from.

A source (CSV, Anki, a workbook, a table in a document) makes a `Table` of `rows`. Then
`table.read_table` takes these steps:

1. `header` finds the header row, if there is one.
2. `repairs` rewrites rows of odd shapes, so that each is one question. `shifts` deals with those
   that a stray separator has shifted.
3. Each column gets a role. `known` collects what the user, the source and the `headings` say,
   and `guessing` works out the rest from the cells, with `ticks`. The result is each `layout`
   that fits.
4. `keys` decides what the key means in each of them: a letter, a number or the answer's text.
5. `asking` puts the choice to the user, if layouts are left that make different questions.
6. `questions` makes a question of each row.

JSON names its own fields, so it joins at step 4. Any step may use `cells`, which judges what a
column holds, and `options`, which parts options and takes off their labels.
"""

from triptych.trivia.readers.tables.rows import Medium, Row, Table, rows_of
from triptych.trivia.readers.tables.table import Likeness, likeness, read_table

__all__ = ["Likeness", "Medium", "Row", "Table", "likeness", "read_table", "rows_of"]
