"""Decides what a key column means. That is settled for the whole column, never row by row."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from triptych.trivia.readers.reading import KeyMeaning
from triptych.trivia.readers.tables.cells import is_number, mostly
from triptych.trivia.readers.tables.headings import NUMBERING
from triptych.trivia.readers.tables.layout import Layout
from triptych.trivia.readers.tables.rows import Row
from triptych.trivia.readers.usable import matching

_PLACES = (KeyMeaning.LETTER, KeyMeaning.FROM_1, KeyMeaning.FROM_0)
_FRILLS = re.compile(  # the "Option " of "Option B", and the "e+00" of "2e+00"
    r"(?:option|answer|choice|letter|opci[oó]n|respuesta|letra|op[cç][aã]o|resposta|alternativa"
    r"|r[eé]ponse|choix|proposition|antwort|opzione|risposta|optie|antwoord|opt|ans)[ _#]*+"
    r"|(?<=[0-9])e\+00$"
)
_BETWEEN = re.compile(r"[,;|/&+ ]++(?:and )?")  # the keys of a list, as in "A, C"
_PLACE = re.compile(r"[(\[]?(?:([a-j])|([0-9]{1,2})(?:\.0++)?)[.)\]]?")  # "b", "(b)", "2" or "2.0"
_MASK = re.compile("[01](?: [01])++")  # a digit for each option, as Anki's add-ons write
# A place and a text together: "B) Paris", "2. Paris" or "Option B (Paris)"
_PLACE_AND_TEXT = re.compile(
    r"((?:\w++ )??\(?[A-Ja-j0-9])(?:[):] ?|\.(?![0-9]) ?| [-–—] | (?=\())(.+)"
)
_SPARE_ZEROS = re.compile(r"(?<=[0-9])\.00?$|(?<=\.[1-9])0$")  # not 1.000, a thousand to many
_SINGLE_LETTER = re.compile(r"[A-Za-z\u0391-\u044f]")  # Latin, Greek or Cyrillic
_LONGEST_LIST = 60  # characters
_SLIPS = 0.05  # the share of a column's keys that may be mistyped

_Keyed = list[tuple[str, list[str]]]  # each row's key and options


def ways(layouts: Sequence[Layout], rows: Sequence[Row], chosen: KeyMeaning | None) -> list[Layout]:
    """Give each layout each meaning that its key may have, and keep those that differ in effect."""
    found: list[Layout] = []
    for layout in layouts:
        said = chosen if layout.has_key and layout.options else None
        for meaning in [KeyMeaning(said)] if said else _plausible(layout, rows):
            way = replace(layout, meanings=(meaning,))
            if not any(_agree(way, earlier, rows) for earlier in found):
                found.append(way)
    return found


def narrowed(layout: Layout, heading: frozenset[str], first_label: str) -> Layout:
    """Rule out meanings by the words of the key's `heading`, and the first option's label."""
    meanings = layout.meanings
    if first_label == "0" or heading >= {"0", "based"}:
        meanings = tuple(each for each in meanings if each is not KeyMeaning.FROM_1)
    elif heading >= {"1", "based"} or heading >= {"1", str(len(layout.options))}:  # "Key (1-4)"
        meanings = (KeyMeaning.FROM_1,)
    elif heading & (NUMBERING | {"letter"}):
        meanings = _PLACES
    elif "text" in heading:
        meanings = (KeyMeaning.TEXT,)
    from_1 = first_label == "1" and not heading & {"index", "idx"}
    return replace(layout, meanings=meanings, numbered_from_1=from_1)


def answers_in(way: Layout, row: Row) -> list[str]:
    """Return the answers that a row gives as right, once its key's meaning is settled."""
    key, options = way.key_in(row), way.options_in(row)
    if way.meaning is KeyMeaning.ANSWER:
        return [key] if key else []
    return [options[index] for index in marked(way.meaning, key, options)]


def marked(meaning: KeyMeaning, key: str, options: Sequence[str]) -> Sequence[int]:
    """Return the indexes of the options that a key marks: none, if it cannot have this meaning."""
    if meaning is KeyMeaning.TEXT:
        return matching(key, options) or _same_number(key, options) or _listed(key, options)
    places = _places(meaning, key) if len(key) <= _LONGEST_LIST else ()
    if places:
        return places if all(0 <= p < len(options) and options[p] for p in places) else ()
    if both := _PLACE_AND_TEXT.fullmatch(key):
        named = matching(both[2], options) or matching(both[2].strip("()"), options)
        return [place for place in _places(meaning, both[1]) if place in named]
    return ()


def names_a_place(key: str) -> bool:
    """Say whether a key could be an option's letter or number."""
    return len(key) <= _LONGEST_LIST and bool(
        _places(KeyMeaning.LETTER, key) or _places(KeyMeaning.FROM_1, key)
    )


def is_letter(key: str) -> bool:
    return len(key) <= _LONGEST_LIST and bool(_places(KeyMeaning.LETTER, key))


def fits(layout: Layout, rows: Sequence[Row]) -> dict[KeyMeaning, int]:
    """Count the rows in which the key marks an option, under each meaning."""
    return _counted(_keyed(layout, rows))


def best_fit(layout: Layout, rows: Sequence[Row]) -> int:
    """Count the rows in which the key marks an option, under the meaning that fits most."""
    return max(fits(layout, rows).values())


def fitting(layout: Layout, rows: Sequence[Row]) -> list[KeyMeaning]:
    """List the meanings that mark an option in most of the rows that have a key."""
    keyed = _keyed(layout, rows)
    return [meaning for meaning, fit in _counted(keyed).items() if 2 * fit > len(keyed)]


def _plausible(layout: Layout, rows: Sequence[Row]) -> list[KeyMeaning]:
    """List the likeliest meaning, then each other that the file does not rule out."""
    if not layout.options:
        return [KeyMeaning.ANSWER]
    if len(layout.meanings) == 1:
        return list(layout.meanings)
    keyed = _keyed(layout, rows)
    counts = {meaning: n for meaning, n in _counted(keyed).items() if meaning in layout.meanings}
    if {KeyMeaning.FROM_0, KeyMeaning.FROM_1} <= set(counts) and _is_from_1(layout, keyed, counts):
        del counts[KeyMeaning.FROM_0]
    ranked = sorted(counts, key=counts.__getitem__, reverse=True)
    best = counts[ranked[0]]
    meanings = [m for m in ranked if counts[m] and counts[m] >= best * (1 - _SLIPS)]
    if KeyMeaning.ANSWER in layout.meanings and _may_be_answers(layout, rows, keyed, counts):
        if counts[KeyMeaning.TEXT] <= 2 * _SLIPS * len(keyed) and 2 * best <= len(keyed):
            return [KeyMeaning.ANSWER]
        meanings.append(KeyMeaning.ANSWER)
    return meanings or ranked[:1]


def _is_from_1(layout: Layout, keyed: _Keyed, counts: dict[KeyMeaning, int]) -> bool:
    """Say whether keys count from 1: none is 0, and one is the last or a heading is "Option 1"."""
    if any(0 in _places(KeyMeaning.FROM_0, key) for key, _ in keyed if names_a_place(key)):
        return False
    return layout.numbered_from_1 or counts[KeyMeaning.FROM_0] < counts[KeyMeaning.FROM_1]


def _may_be_answers(
    layout: Layout, rows: Sequence[Row], keyed: _Keyed, counts: dict[KeyMeaning, int]
) -> bool:
    """Say whether the key could be the right answer itself, with only wrong ones beside it."""
    if 2 * counts[KeyMeaning.TEXT] >= len(keyed) or 2 * counts[KeyMeaning.LETTER] > len(keyed):
        return False
    if mostly(rows, layout.key, _SINGLE_LETTER.fullmatch):
        return False
    if mostly(rows, layout.key, names_a_place) and not mostly(rows, layout.options[0], is_number):
        return False
    if 2 * max(counts.values()) > len(keyed):  # small numbers, that also fit as places
        return len(layout.options) <= 3 and all(is_number(options[0]) for _, options in keyed)
    # Answers vary. A few values over and over are a key of some kind that we do not know.
    distinct = {key.casefold() for key, _ in keyed} - {"true", "false", "yes", "no"}
    return not 0 < len(distinct) <= min(len(layout.options), len(keyed) - 2)


def _agree(one: Layout, other: Layout, rows: Sequence[Row]) -> bool:
    """Say whether two ways make the same question of each row that both can read."""
    if one.question != other.question or bool(one.options) != bool(other.options):
        return False
    for row in rows if one != other else ():
        mine, theirs = answers_in(one, row), answers_in(other, row)
        shown = {*one.options_in(row), *mine, ""}, {*other.options_in(row), *theirs, ""}
        if mine and theirs and (mine != theirs or shown[0] != shown[1]):
            return False
    return True


def _keyed(layout: Layout, rows: Sequence[Row]) -> _Keyed:
    pairs = ((layout.key_in(row), layout.options_in(row)) for row in rows)
    return [(key, options) for key, options in pairs if key and any(options)]


def _counted(keyed: _Keyed) -> dict[KeyMeaning, int]:
    return {
        meaning: sum(1 for key, options in keyed if marked(meaning, key, options))
        for meaning in (*_PLACES, KeyMeaning.TEXT)
    }


@lru_cache(maxsize=1024)
def _places(meaning: KeyMeaning, key: str) -> tuple[int, ...]:
    """Read `B`, `b)`, `Option 2`, `2.0`, `2E+00`, a list of such, or `0 1 0`."""
    if _MASK.fullmatch(key):
        ones = tuple(index for index, digit in enumerate(key.split()) if digit == "1")
        return ones if meaning is KeyMeaning.LETTER else ()
    places = []
    words = _FRILLS.sub("", unicodedata.normalize("NFKC", key).casefold()).strip(",; ")
    for word in _BETWEEN.split(words):
        place = _PLACE.fullmatch(word)
        if not place or bool(place[1]) != (meaning is KeyMeaning.LETTER):
            return ()
        first = 1 if meaning is KeyMeaning.FROM_1 else 0
        places.append(ord(place[1]) - ord("a") if place[1] else int(place[2]) - first)
    return tuple(places)


def _same_number(key: str, options: Sequence[str]) -> list[int]:
    """Find a key among options that are numbers: a spreadsheet may write 2 as 2.0."""
    if not is_number(key):
        return []
    bare = _SPARE_ZEROS.sub("", key)
    return [index for index, option in enumerate(options) if _SPARE_ZEROS.sub("", option) == bare]


def _listed(key: str, options: Sequence[str]) -> list[int]:
    """Find several answers by their text, as `Lambda|DynamoDB`."""
    if "|" not in key:
        return []
    found = [matching(part.strip(), options) for part in key.split("|", len(options))]
    return [index for indexes in found for index in indexes] if all(found) else []
