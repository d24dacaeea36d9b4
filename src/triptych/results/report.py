"""A result's figures, as the page, the spreadsheets and the command show them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import datetime
from types import MappingProxyType
from typing import Literal

import msgspec

from triptych.results.record import AskedQuestion, DuelStanding, GuestResponse, Result

Outcome = Literal["right", "wrong", "unanswered"]
MARKS: Mapping[Outcome, str] = MappingProxyType({"right": "✓", "wrong": "✗", "unanswered": "–"})
MOST_TO_PRACTISE = 20


class Counts(msgspec.Struct, frozen=True):
    """How many responses had each outcome."""

    right: int
    wrong: int
    unanswered: int
    share: float | None  # of right ones, from 0 to 1; None if there are no responses


class Cell(msgspec.Struct, frozen=True, array_like=True):
    """One guest's response to one question."""

    number: int  # of the question
    outcome: Outcome
    option: int | None
    time_ms: int
    points: int


class GuestRow(msgspec.Struct, frozen=True):
    """How one guest did. Void questions are in the cells, but in none of the figures."""

    place: int
    name: str
    points: int
    counts: Counts
    time_ms: int  # over all the answers that they gave
    cells: tuple[Cell, ...]  # none for a question that they were not asked; two if it came twice


class QuestionRow(msgspec.Struct, frozen=True):
    """How the room did on one question."""

    number: int  # from 1, in the order asked
    text: str
    picture: str  # its name
    options: tuple[str, ...]
    answer: int  # an index into the options
    explanation: str
    void: bool
    counts: Counts
    votes: tuple[int, ...]  # for each option
    time_ms: int  # over all its answers


class Summary(msgspec.Struct, frozen=True):
    """What a list of results says of one."""

    id: str
    activity: str  # its id, such as "team-duel"
    activity_name: str  # such as "Team Duel"
    title: str
    played_at: datetime
    under_way: bool
    guests: int
    questions: int  # that are not void
    counts: Counts


class Report(msgspec.Struct, frozen=True):
    """All the figures of one result."""

    summary: Summary
    guests: tuple[GuestRow, ...]  # most points first
    questions: tuple[QuestionRow, ...]  # hardest first; then any that nobody had, and void ones
    most_missed: tuple[int, ...]  # the numbers of the questions that are worth asking again
    duels: tuple[str, ...]  # the titles of those that have replays
    standings: tuple[DuelStanding, ...]  # by those duels


def summary_of(result: Result) -> Summary:
    """Return a result's name, its size, and how the room did as a whole."""
    counted = [each for each in result.questions if not each.void]
    outcomes = [_outcome(each, response) for each in counted for response in _first_tries(each)]
    return Summary(
        result.id, result.activity, result.activity.replace("-", " ").title(), result.title,
        result.played_at, result.under_way, len(result.guests), len(counted), _count(outcomes),
    )  # fmt: skip


def report_of(result: Result) -> Report:
    """Work out every figure of a result."""
    summary = summary_of(result)
    questions = [_question_row(number, each) for number, each in enumerate(result.questions, 1)]
    questions.sort(key=_ease)
    missed = _most_missed(questions, summary.counts)
    guests = _guest_rows(result)
    return Report(summary, guests, tuple(questions), missed, result.duels, result.standings)


def _ease(row: QuestionRow) -> tuple[bool, bool, float, int]:
    """Order questions by their share right, and then by how many guests missed them."""
    counts = row.counts
    return row.void, counts.share is None, counts.share or 0, -counts.wrong - counts.unanswered


def _most_missed(hardest_first: Sequence[QuestionRow], room: Counts) -> tuple[int, ...]:
    """Choose the questions that half the room missed, or that went no better than its average."""
    limit = max(0.5, room.share or 0)
    shares = ((row.number, row.counts.share) for row in hardest_first if not row.void)
    missed = (n for n, share in shares if share is not None and share <= limit and share < 1)
    return tuple(missed)[:MOST_TO_PRACTISE]


def _question_row(number: int, asked: AskedQuestion) -> QuestionRow:
    question, responses = asked.card.question, _first_tries(asked)
    votes = Counter(response.option for response in responses)
    return QuestionRow(
        number, question.text, asked.card.picture, question.options, question.right,
        question.explanation, asked.void,
        counts=_count([_outcome(asked, response) for response in responses]),
        votes=tuple(votes[option] for option in range(len(question.options))),
        time_ms=sum(response.time_ms for response in responses),
    )  # fmt: skip


def _guest_rows(result: Result) -> tuple[GuestRow, ...]:
    cells: list[list[Cell]] = [[] for _ in result.guests]
    for number, asked in enumerate(result.questions, 1):
        for each in asked.responses:
            earned = 0 if asked.void else each.points
            cell = Cell(number, _outcome(asked, each), each.option, each.time_ms, earned)
            cells[each.guest].append(cell)
    points = [sum(cell.points for cell in own) for own in cells]
    ranking = sorted(points, reverse=True)
    rows = []
    for name, own, total in zip(result.guests, cells, points, strict=True):
        counted = [cell for cell in own if not result.questions[cell.number - 1].void]
        counts, time_ms = _count([c.outcome for c in counted]), sum(c.time_ms for c in counted)
        rows.append(GuestRow(ranking.index(total) + 1, name, total, counts, time_ms, tuple(own)))
    return tuple(sorted(rows, key=lambda row: row.place))


def _first_tries(asked: AskedQuestion) -> list[GuestResponse]:
    """Return the responses that tell how hard a question is."""
    return [response for response in asked.responses if response.first_try]


def _outcome(asked: AskedQuestion, response: GuestResponse) -> Outcome:
    if response.option is None:
        return "unanswered"
    return "right" if response.option == asked.card.question.right else "wrong"


def _count(outcomes: Sequence[Outcome]) -> Counts:
    right, wrong, unanswered = map(outcomes.count, MARKS)
    return Counts(right, wrong, unanswered, right / len(outcomes) if outcomes else None)
