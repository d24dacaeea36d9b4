"""The order in which a question's options are shown."""

import re

from msgspec.structs import replace

from triptych.core.rng import Rng
from triptych.trivia.question import Question

# "All of the above", "none of these", "both", and their like in a few other languages.
_SUMS_UP = re.compile(
    r"^(all|none|both|neither|either|any|each)( one| three| four| two)?"
    r"( (of )?(the |these |those )?(above|these|those|them|others?|answers|options|choices|listed"
    r"|previous|preceding)\b.*| (are|is) (correct|right|true|false|wrong)\b.*|\W*)$"
    r"|^(tod[ao]s|ninguna|nenhuma)\b.*\banteriores|^(toutes|aucune)\b.*\bréponses"
    r"|^(alle|keine)\b.*\b(antworten|genannten)",
    re.IGNORECASE,
)
# "A and B", "both (a) & (c)", "1, 2 or 3", "option B".
_LABEL = r"\(?[a-f1-6]\)?"
_CITES = re.compile(
    rf"^((both|only|either|neither|just|answers?|options?|choices?) )*"
    rf"{_LABEL}((, ?| ?& ?|,? (and|or|nor|y|et|und|e|but not) ){_LABEL}){{1,5}}"
    rf"( (only|above|are \w+|is \w+))?\.?$"
    rf"|\b(answers?|options?|choices?) {_LABEL}(?!\w)",
    re.IGNORECASE,
)


def cites_others(option: str) -> bool:
    return bool(_CITES.search(option))


def shuffled(question: Question, rng: Rng) -> Question:
    """An option that sums up the others stays last. If one cites another, none is moved."""
    options = question.options
    citing = sum(map(cites_others, options))
    if 0 < citing < len(options):  # where all do, they cite the question: "1 and 2", "2 and 3"
        return question
    last = [index for index, option in enumerate(options) if _SUMS_UP.match(option)]
    order = rng.shuffled(tuple(index for index in range(len(options)) if index not in last)) + last
    shown = tuple(options[index] for index in order)
    return replace(question, options=shown, right=order.index(question.right))
