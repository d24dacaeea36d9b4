"""The parts of `core` that Sentinel brought: random picks, and options that are ranges."""

from collections import Counter

import pytest

from triptych.core.errors import BadValue
from triptych.core.options import Option
from triptych.core.rng import Rng

LEVEL = Option("level", "Level", range(1, 100_000), 1, "")


def test_choice_scales_an_output_to_the_items():
    rng = Rng(1234567)  # whose outputs are 35, 17, 53, 24 and 88 hundredths of their range
    assert "".join(rng.choice("abcdefghij") for _ in range(5)) == "dbfci"


def test_sample_draws_each_from_those_that_are_left():
    assert Rng(1234567).sample("abcdefghij", 3) == ["d", "b", "g"]


def test_every_sample_is_about_as_likely():
    rng = Rng(1)
    counts = Counter("".join(rng.sample("abcd", 2)) for _ in range(12_000))
    assert len(counts) == 12
    assert all(870 < count < 1130 for count in counts.values())  # four standard deviations


@pytest.mark.parametrize(
    ("items", "count", "drawn"), [([1, 2], 9, [1, 2]), ([], 1, []), ([1], 0, [])]
)
def test_a_sample_is_no_larger_than_its_items_and_leaves_them_alone(items, count, drawn):
    given = list(items)
    assert (sorted(Rng(1).sample(given, count)), given) == (drawn, items)


@pytest.mark.parametrize(("given", "value"), [(1, 1), (" 42", 42), (7.0, 7), ("99999", 99_999)])
def test_a_range_takes_any_spelling_of_a_number_in_it(given, value):
    parsed = LEVEL.parse(given)
    assert (parsed, type(parsed)) == (value, int)


@pytest.mark.parametrize(
    "given", [0, 100_000, -1, 1.5, True, None, "", "1e3", "1_0", "٣", "9" * 50]
)
def test_a_range_refuses_all_else_and_names_its_ends(given):
    with pytest.raises(BadValue, match=r"level cannot be .*; choose from 1-99999$"):
        LEVEL.parse(given)
