"""What a listing says of a pack."""

from collections import Counter
from collections.abc import Mapping, Sequence

import msgspec

from triptych.trivia.question import Question


class ExtraCounts(msgspec.Struct, frozen=True, omit_defaults=True):
    """How many of a pack's questions have each thing that a question can go without."""

    pictures: int = 0
    times: int = 0
    explanations: int = 0

    def __str__(self) -> str:
        """Word the counts, as in "3 have a picture, 1 has its own time", or give "" for none."""
        phrases = (
            (self.pictures, "has a picture", "have a picture"),
            (self.times, "has its own time", "have their own time"),
            (self.explanations, "has an explanation", "have an explanation"),
        )
        return ", ".join(f"{n:,} {one if n == 1 else many}" for n, one, many in phrases if n)


class PackInfo(msgspec.Struct, frozen=True):
    """What a listing says of a pack: its name, and its questions' counts."""

    name: str
    count: int
    counts: Mapping[tuple[str, str], int]  # by category and difficulty
    trouble: str = ""  # why a file that is there cannot be used; its count is then 0
    extras: ExtraCounts = ExtraCounts()
    juniors: Mapping[str, int] = {}  # questions marked junior, by category
    drafts: int = 0  # unfinished questions, which are in no other count


def count_extras(questions: Sequence[Question]) -> ExtraCounts:
    return ExtraCounts(
        sum(bool(question.picture) for question in questions),
        sum(bool(question.seconds) for question in questions),
        sum(bool(question.explanation) for question in questions),
    )


def counted(name: str, questions: Sequence[Question], drafts: int = 0) -> PackInfo:
    """Describe a pack that has these questions."""
    counts = Counter((question.category, question.difficulty) for question in questions)
    juniors = Counter(question.category for question in questions if question.junior)
    extras = count_extras(questions)
    return PackInfo(name, len(questions), dict(counts), "", extras, dict(juniors), drafts)


def recounted(info: PackInfo, removed: PackInfo, added: PackInfo) -> PackInfo:
    """Describe a pack after some of its questions have gone and others have come."""
    extras = (msgspec.structs.astuple(each.extras) for each in (info, added, removed))
    return PackInfo(
        info.name,
        info.count + added.count - removed.count,
        dict(Counter(info.counts) + Counter(added.counts) - Counter(removed.counts)),
        "",
        ExtraCounts(*(had + came - went for had, came, went in zip(*extras, strict=True))),
        dict(Counter(info.juniors) + Counter(added.juniors) - Counter(removed.juniors)),
        info.drafts + added.drafts - removed.drafts,
    )
