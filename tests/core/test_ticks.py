import pytest

from triptych.core.ticks import clock_text, milliseconds


@pytest.mark.parametrize(("ticks", "expected"), [(0, 0), (1, 17), (2, 33), (11, 183), (60, 1000)])
def test_ticks_round_to_the_nearest_millisecond(ticks, expected):
    assert milliseconds(ticks) == expected


@pytest.mark.parametrize(
    ("ticks", "text"),
    [
        (0, "0:00.00"),
        (59, "0:00.98"),
        (3915, "1:05.25"),
        (215_999, "59:59.98"),
        (216_000, "1:00:00.00"),
    ],
)
def test_the_clock_shows_hundredths_and_hours_only_from_the_first(ticks, text):
    assert clock_text(ticks) == text


def test_the_rough_clock_shows_whole_seconds_passed():
    assert clock_text(3959, precise=False) == "1:05"
