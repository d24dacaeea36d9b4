"""Judges a question that was typed in the editor."""

from msgspec.structs import replace

from triptych.trivia.question import FEWEST_SECONDS, MOST_SECONDS, Question
from triptych.trivia.readers import limits
from triptych.trivia.readers.usable import Unusable, tidy, usable


def finished(typed: Question) -> Question:
    """Tidy a question as an import would, or raise Unusable with what it still lacks.

    What an import would merge or cut short is refused instead, so that no typing is lost.
    """
    marked = [typed.right] if 0 <= typed.right < len(typed.options) else []
    question = usable(
        typed.text, typed.options, marked, typed.category, typed.difficulty,
        fixed_order=typed.fixed_order, keep_lines=True,
    )  # fmt: skip
    if len(question.options) < sum(bool(tidy(option)) for option in typed.options):
        raise Unusable("two of its options are the same")
    if len(explanation := tidy(typed.explanation)) > limits.LONGEST_EXPLANATION:
        raise Unusable(f"the explanation is over {limits.LONGEST_EXPLANATION:,} characters long")
    if len(tidy(typed.category)) > limits.LONGEST_CATEGORY:
        raise Unusable(f"the category is over {limits.LONGEST_CATEGORY} characters long")
    if typed.seconds and not FEWEST_SECONDS <= typed.seconds <= MOST_SECONDS:
        raise Unusable(f"its time is not from {FEWEST_SECONDS} to {MOST_SECONDS} seconds")
    kept = {name: getattr(typed, name) for name in ("seconds", "picture", "junior")}
    return replace(question, explanation=explanation, **kept)
