"""The columns that the workbook and the CSV file share."""

from collections import defaultdict

from triptych.results.report import Cell, Counts, GuestRow, QuestionRow, Report

GUEST_HEADINGS = (
    "Name", "Place", "Points", "Right", "Wrong", "Unanswered", "Right (%)", "Total time (s)",
    "Average time (s)",
)  # fmt: skip


def guest_figures(guest: GuestRow) -> tuple[float | None, ...]:
    """Return the numbers that follow a guest's name under `GUEST_HEADINGS`."""
    counts = guest.counts
    return (
        guest.place, guest.points, counts.right, counts.wrong, counts.unanswered,
        percent_right(counts), round(guest.time_ms / 1000, 1),
        seconds_an_answer(guest.time_ms, counts),
    )  # fmt: skip


def percent_right(counts: Counts) -> int | None:
    """Return the share right as a whole percentage. A half goes up, as it does on the page."""
    return None if counts.share is None else int(100 * counts.share + 0.5)


def seconds_an_answer(time_ms: int, counts: Counts) -> float | None:
    answers = counts.right + counts.wrong
    return round(time_ms / answers / 1000, 1) if answers else None


def grid_questions(report: Report) -> list[QuestionRow]:
    """Return the questions in the order in which they were asked."""
    return sorted(report.questions, key=lambda question: question.number)


def grid_heading(question: QuestionRow) -> str:
    return f"Q{question.number}{' (void)' * question.void}: {question.text}"


def cells_by_number(guest: GuestRow) -> defaultdict[int, list[Cell]]:
    """Return a guest's responses to each question."""
    cells = defaultdict[int, list[Cell]](list)
    for cell in guest.cells:
        cells[cell.number].append(cell)
    return cells
