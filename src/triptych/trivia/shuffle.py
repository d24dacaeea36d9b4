"""The order in which a question's options are shown."""

import re

from msgspec.structs import replace

from triptych.core.rng import Rng
from triptych.trivia.question import Question

# "All of the above", "none of these", "both", and their like in a few other languages.
_SUMS_UP = re.compile(
    r"^((in|on|at|to|for|by|from|with) )?(all|none|both|neither|either|any|each)"
    r"( one| three| four| two)?( (of )?(the |these |those )?(above|these|those|them|others?|answers"
    r"|options|choices|listed|mentioned|previous|preceding)\b.*"
    r"| (are|is) (correct|right|true|false|wrong)\b.*|\W*)$"
    r"|^(tod[ao]s|ninguna|nenhuma)\b.*\banteriores|^(toutes|aucune)\b.*\bréponses"
    r"|^(alle|keine)\b.*\b(antworten|genannten)",
    re.IGNORECASE,
)
_PAIR_ABOVE = re.compile(r"(both|neither|either)\b.*\babove", re.IGNORECASE)
# "A and B", "both (a) & (c)", "1, 2 or 3", "all but C", "option B"; not "answer a call".
_LABEL = r"\(?[a-f1-6]\)?"
_CITES = re.compile(
    rf"^((both|only|either|neither|just|all of|none of|answers?|options?|choices?) )*"
    rf"{_LABEL}((, ?| ?& ?|,? (and|or|nor|y|et|und|e|but not) ){_LABEL}){{1,5}}"
    rf"( (only|above|(are|is|son|sont|sind|são)( both| all)? \w+))?\.?$"
    rf"|^all (of the above,? )?(but|except) {_LABEL}\.?$"
    rf"|\b(answers?|options?|choices?) (?!(?-i:a) (?!(and|or|is)\b)\w){_LABEL}(?!\w)",
    re.IGNORECASE,
)
_LABELS = re.compile(r"\b(?!(?<=\w )e \w\b)[a-f1-6]\b")  # "e" between two is Portuguese for "and"


def _cites_by_place(options: tuple[str, ...], index: int) -> bool:
    """Its labels must be other options': "3 or 6" among four is an answer in its own right.

    Numbers are so often meant as numbers that they count only where they point back.
    """
    option = options[index]
    if index == 2 and _PAIR_ABOVE.match(option):
        return not all(map(_SUMS_UP.match, options[index:]))
    if (found := _CITES.search(option)) is None:
        return False
    others = "abcdef"[: len(options)].replace("abcdef"[index], "") + "123456"[:index]
    return all(label in others for label in _LABELS.findall(found[0].lower()))


def keeps_order(options: tuple[str, ...]) -> bool:
    """Whether one cites others by their place, so that none may be moved."""
    citing = any(_cites_by_place(options, index) for index in range(len(options)))
    return citing and not all(map(_CITES.search, options))  # all would cite the question: "1 and 2"


def shuffled(question: Question, rng: Rng) -> Question:
    """An option that sums up the others stays last. If one cites another, none is moved."""
    options = question.options
    if keeps_order(options):
        return question
    last = [index for index, option in enumerate(options) if _SUMS_UP.match(option)]
    order = rng.shuffled(tuple(index for index in range(len(options)) if index not in last)) + last
    shown = tuple(options[index] for index in order)
    return replace(question, options=shown, right=order.index(question.right))
