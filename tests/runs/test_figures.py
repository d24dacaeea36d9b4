"""Figures as a person reads them."""

import pytest

from triptych import stack
from triptych.runs import figures


@pytest.mark.parametrize(
    ("mode", "text"), [("marathon", "12,345"), ("ultra", "12,345"), ("sprint", "1:05.25")]
)
def test_the_headline_is_the_figure_that_the_mode_is_ranked_by(mode, text):
    result = {"outcome": "won", "score": 12_345, "ticks": 3915}

    assert figures.headline(stack.MODES[mode], result) == text


def test_a_lost_sprint_is_headlined_by_how_far_it_got():
    result = {"outcome": "topped_out", "lines": 12, "ticks": 3915}

    assert figures.headline(stack.MODES["sprint"], result) == "12 lines"


@pytest.mark.parametrize(
    ("key", "difference", "text"),
    [("ticks", -90, "−1.50"), ("ticks", 0, "+0.00"), ("score", 1200, "+1,200")],
)
def test_a_difference_is_signed_and_time_is_in_seconds(key, difference, text):
    assert figures.difference_text(key, difference) == text


def test_rates_count_sixty_ticks_to_the_second():
    assert figures.per_second(100, 2400) == "2.50"
    assert figures.per_minute(30, 2400) == "45.0"
    assert figures.per_piece(330, 100) == "3.30"


def test_rates_are_zero_before_the_first_tick_or_piece():
    assert figures.per_second(1, 0) == figures.per_piece(3, 0) == "0.00"
    assert figures.per_minute(4, 0) == "0.0"


def test_a_grade_is_headlined_as_one_so_that_it_is_not_taken_for_a_score():
    result = {"outcome": "topped_out", "grade": 4, "grade_name": "5"}

    assert figures.headline(stack.MODES["master"], result) == "Grade 5"
