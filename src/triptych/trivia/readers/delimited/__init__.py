"""Reads text whose cells are parted by a separator, as rows for `tables`.

- `csv_text` reads CSV and TSV.
- `anki` reads Anki's export, which adds settings, clozes and sounds to those.
- `html_cells` turns cells of HTML into the text that they show.
"""

from triptych.trivia.readers.delimited.csv_text import is_plainly_a_table, read

__all__ = ["is_plainly_a_table", "read"]
