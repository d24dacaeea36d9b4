"""How much a pack may hold. Past a limit comes a refusal that names it."""

from triptych.trivia.readers.reading import BadPack

MB = 1 << 20
MOST_BYTES = 50 * MB
MOST_UNPACKED_BYTES = 200 * MB
MOST_QUESTIONS = 200_000
MOST_RECORDS = 2 * MOST_QUESTIONS  # usable or not
MOST_CELLS = 25 * MOST_QUESTIONS
MOST_CHARACTERS = 100_000_000  # in all of a workbook's cells
MOST_LINES = 3_000_000  # of a worksheet
MOST_WORD_ELEMENTS = 5_000_000  # of XML: each costs memory, however well it was compressed

MOST_PIXELS = 64_000_000  # of one picture
MOST_PICTURES = 2000  # different ones
MOST_PICTURE_BYTES = 1000 * MB  # of them all, as they come
MOST_PIXELS_IN_ALL = 4_000_000_000
MOST_KEPT_PICTURE_BYTES = 32 * MB  # in base64 they still fit an export that can be imported

# In characters: what a card has room for.
LONGEST_QUESTION = 1000
LONGEST_OPTION = 300
LONGEST_CATEGORY = 80
LONGEST_EXPLANATION = 1000


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise _over(f"{MOST_BYTES // MB} MB")


def check_lines(lines: int) -> None:
    if lines > MOST_LINES:
        raise _over(f"{MOST_LINES:,} lines")


def check_word_elements(elements: int) -> None:
    if elements > MOST_WORD_ELEMENTS:
        raise _over(f"{MOST_WORD_ELEMENTS:,} XML elements", "the Word document is")


def check_records(records: int, cells: int = 0) -> None:
    """Refuse a file that has too many records, usable or not, or too many cells in them."""
    if cells > MOST_CELLS:
        raise too_many_cells()
    if records > MOST_RECORDS:
        raise too_many_questions()


def too_many_questions() -> BadPack:
    return _over(f"{MOST_QUESTIONS:,} questions")


def check_pictures(count: int, size: int, pixels: int) -> None:
    if count > MOST_PICTURES:
        raise _over(f"{MOST_PICTURES:,} pictures")
    if size > MOST_PICTURE_BYTES:
        raise _too_many_pictures(f"{MOST_PICTURE_BYTES // MB:,} MB in all")
    if pixels > MOST_PIXELS_IN_ALL:
        raise _too_many_pictures(f"{MOST_PIXELS_IN_ALL // 10**6:,} megapixels in all")


def check_kept_pictures(size: int) -> None:
    if size > MOST_KEPT_PICTURE_BYTES:
        raise _too_many_pictures(f"{MOST_KEPT_PICTURE_BYTES // MB} MB for a pack, once made small")


def _too_many_pictures(limit: str) -> BadPack:
    return _over(limit, "the file's pictures are")


def _over(limit: str, subject: str = "the file is") -> BadPack:
    return BadPack(f"{subject} over the limit of {limit}; split it")


def check_workbook(cells: int, characters: int) -> None:
    if cells > MOST_CELLS:
        raise too_many_cells()
    if characters > MOST_CHARACTERS:
        raise BadPack(
            f"the workbook's cells are over the limit of {MOST_CHARACTERS:,} characters in all; "
            "copy the questions to a new file"
        )


def too_many_cells() -> BadPack:
    return BadPack(
        f"the table is over the limit of {MOST_CELLS:,} cells, counting the empty ones between; "
        "copy the questions to a new file"
    )
