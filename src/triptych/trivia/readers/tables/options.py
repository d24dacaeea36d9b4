"""Splits options that share a cell, and removes their labels and stars."""

import re
from collections import Counter
from collections.abc import Sequence

from triptych.trivia.readers.usable import matching, tidy

_BAR = "|"  # between options that share a cell
_SEQUENCES = {labels[0]: labels for labels in ("ABCDEFGHIJ", "123456789", "АБВГДЕ", "ΑΒΓΔΕ")}
_LABEL_STARTS = frozenset(("(", *_SEQUENCES, *map(str.lower, _SEQUENCES)))
_LABEL = re.compile(r"\(?([^\W_])(?:\) ?|[.:] | [-–] )(?=.)")  # "A) ", "(b)", "1. " or "A - "
_BARE_LABEL = re.compile(r"([^\W_]) (?=.)")  # the "A " of "A Lion"
_BEFORE_LABEL = re.compile(r"[,;]? (?=\(?[B-Fb-f2-6][.)] )")  # the gap in "A) Io, B) Mars"
_QUOTED = r"""'[^']*+'|"[^"]*+\""""
# A list as a program prints it: ['Io', 'Mars']
_QUOTED_LIST = re.compile(rf"\[ ?(?:(?:{_QUOTED}),? ?){{2,}}+\]")
# "*Mars", "Mars ✓" or "Mars (correct)"
_STARRED = re.compile(r"[*✓✔✅] ?([^*]+)|([^*]+?) ?(?:[*✓✔✅]|[(\[](?:correct|right)[)\]])", re.I)


def split(cell: str, typed: str, key: str | None, usual_size: int) -> list[str]:
    """Split a cell that lists several options. `key` is None if the cell has only wrong ones.

    An option may itself hold a comma, a semicolon or a slash. So those part options only if the
    key is then among them, or if that makes as many as the column's cells usually have.
    """
    if not cell:
        return []
    if "\n" in typed.strip():
        return [option for line in typed.split("\n") if (option := tidy(line).strip("| "))]
    if _QUOTED_LIST.fullmatch(cell):
        return [option[1:-1] for option in re.findall(_QUOTED, cell)]
    if _BAR in cell:
        return [option.strip() for option in cell.split(_BAR)]
    if _LABEL.match(cell) and unlabelled(parts := _BEFORE_LABEL.split(cell), key or "") != parts:
        return parts
    if key is not None:
        for separator in (";", ", ", ",", "/"):
            parts = [part.strip() for part in cell.split(separator)]
            if len(parts) > 1 and matching(key, unlabelled(parts, key)):
                return parts
    return parts if len(parts := _items(cell)) == usual_size else [cell]


def usual_size_of(cells: Sequence[str]) -> int:
    """Find how many items nearly every cell lists with commas or semicolons, or else 0."""
    sizes = Counter(len(_items(cell)) for cell in cells)
    size, count = sizes.most_common(1)[0] if sizes else (0, 0)
    # Two may be one answer, such as "Paris, Texas".
    return size if size > 2 and count > 1 and 4 * count >= 3 * len(cells) else 0


def _items(cell: str) -> list[str]:
    return [item.strip() for item in cell.split(";" if ";" in cell else ", ")]


def unlabelled(options: list[str], key: str) -> list[str]:
    """Remove `A)`, `B)`, `C)` or `1.`, `2.`, `3.`, which shuffling would make nonsense of."""
    if not options or options[0][:1] not in _LABEL_STARTS:
        return options
    if bare := _without(_LABEL, options):
        # "A. Lincoln" and "B. Franklin" may be chance; a third initial in order hardly is.
        plainly_labels = sum(map(bool, bare)) > 2 or ")" in options[0][:3]
        if options[0][0] == "1" and ")" not in options[0][:3]:  # "1. FC Köln", "2. Mai"
            plainly_labels = plainly_labels and len(set(bare)) > 2 and not matching(key, options)
        if plainly_labels or _key_omits_label(key, options, bare):
            return bare
    elif (bare := _without(_BARE_LABEL, options)) and _key_omits_label(key, options, bare):
        return bare  # only the key tells "A Lion, B Whale" from "A major, B minor"
    return options


def is_starred(option: str) -> bool:
    return bool(_STARRED.fullmatch(option))


def unstarred(options: Sequence[str]) -> tuple[list[str], list[int]]:
    """Return the options without the star or tick that marks one, and the indexes that had it."""
    found = [_STARRED.fullmatch(option) for option in options]
    bare = [star[1] or star[2] if star else text for star, text in zip(found, options, strict=True)]
    return bare, [index for index, star in enumerate(found) if star]


def _without(label: re.Pattern[str], options: list[str]) -> list[str]:
    """Remove each option's label. Returns nothing unless they all have one, in order."""
    first = label.match(options[0])
    if not first or not (sequence := _SEQUENCES.get(first[1].upper())):
        return []
    bare = []
    for index, option in enumerate(options):
        found = label.match(option)
        if option and not (found and found[1].upper() == sequence[index : index + 1]):
            return []
        bare.append(option[found.end() :] if found else "")
    return bare


def _key_omits_label(key: str, options: list[str], bare: list[str]) -> bool:
    return len(options) > 1 and len(matching(key, bare)) == 1 and not matching(key, options)
