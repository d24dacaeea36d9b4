"""Questions in rows and columns, whether those came from text or from a workbook."""

from triptych.trivia.readers.tables.rows import Row, rows_of
from triptych.trivia.readers.tables.table import Likeness, likeness, read_table

__all__ = ["Likeness", "Row", "likeness", "read_table", "rows_of"]
