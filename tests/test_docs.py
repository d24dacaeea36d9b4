import doctest
from pathlib import Path


def test_the_examples_on_the_api_page_run_as_shown():
    page = Path(__file__).parents[1] / "docs" / "api.md"
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")

    assert (failed, tried > 15) == (0, True)
