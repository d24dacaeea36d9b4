from triptych.core.errors import quoted


def test_a_quoted_value_has_no_control_characters():
    assert quoted("a\n\x1b[2J") == r"'a\n\x1b[2J'"


def test_a_long_value_is_cut_to_the_limit():
    assert quoted("x" * 1000, limit=10) == "'xxxxxx..."
