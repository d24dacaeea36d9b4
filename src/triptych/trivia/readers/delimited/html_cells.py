"""Turns cells of HTML, as flashcard programs export them, into the text that they show."""

import re
from collections.abc import Collection, Sequence

from triptych.trivia.readers.markup import read_html
from triptych.trivia.readers.reading import PictureSource
from triptych.trivia.readers.tables.rows import SAMPLE_SIZE, Medium, Row

# Formatting within a text. A tag alone in its cell, or in a sentence, may be what is asked about.
_FORMATTING = re.compile(
    r"\S&nbsp;|[^\s>]<br ?/?>|<img\s[^<>]*?src=|<(b|i|u|div|span|p|font|strong|em|su[bp])\b[^<>]*+>"
    r"[^<>]++</\1>"
)
_EMPHASIS = re.compile("</?(?:[biu]|em|strong)>")


def seem_to_be_html(rows: Sequence[Row]) -> bool:
    return any(_FORMATTING.search(cell[:2000]) for row in rows[:SAMPLE_SIZE] for cell in row.cells)


def rendered(row: Row, leaving: Collection[int] = ()) -> Row:
    """Turn a row's cells into the text that they show, and gather their pictures."""
    texts, media = {}, list(row.media)
    for column, cell in enumerate(row.cells):
        if ("<" in cell or "&" in cell) and column not in leaving:
            source = row.typed_at(column)
            # Most cells have only these tags, and starting a parser takes longer than all else.
            plain = _EMPHASIS.sub("", source).replace("<br>", "\n")
            shown = read_html(source) if "<" in plain else read_html(plain, keep_lines=True)
            texts[column] = shown.text
            media += [Medium(column, PictureSource(name)) for name in shown.pictures]
            if shown.has_media:
                media.append(Medium(column, None))
    row = row.with_cells(texts) if texts else row
    return row._replace(media=tuple(media)) if media else row
