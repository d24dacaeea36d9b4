"""Reads an .xlsx workbook as a table.

1. `unpacking` and `shared_strings` check that it is within the limits, before it is parsed.
2. `sheets` finds the sheet with the questions, and makes its rows for `tables`.
3. `pictures` and `formats` add the rows' pictures, bold and colours, from the parts in `package`.
"""

from triptych.trivia.readers.workbooks.sheets import read, recognises

__all__ = ["read", "recognises"]
