import pytest

from triptych.core.errors import BadValue, check_whole, look_up, quoted


def test_a_quoted_value_has_no_control_characters():
    assert quoted("a\n\x1b[2J") == r"'a\n\x1b[2J'"


def test_a_long_value_is_cut_to_the_limit():
    assert quoted("x" * 1000, limit=10) == "'xxxxxx..."


@pytest.mark.parametrize("name", ["c", None, ["a"]])
def test_a_failed_look_up_lists_the_choices(name):
    with pytest.raises(BadValue, match=r"^unknown letter .*; choose from a, b$"):
        look_up("letter", name, {"a": 1, "b": 2})


@pytest.mark.parametrize("value", [0, 4, 1.0, True, "1"])
def test_a_whole_number_is_an_int_within_both_bounds(value):
    assert [check_whole("a row", row, 1, 3) for row in (1, 3)] == [1, 3]
    with pytest.raises(BadValue, match=r"^a row is a whole number from 1 to 3, not "):
        check_whole("a row", value, 1, 3)
