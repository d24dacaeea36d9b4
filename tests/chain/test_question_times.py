"""A question's own time, among the three that the program has."""

from contextlib import closing
from dataclasses import replace

import pytest

from tests.support.chain import RIGHT, Venue, play, staked
from tests.support.duel_play import SECOND
from triptych.duel.remote import RemoteDuel


@pytest.mark.parametrize(
    ("rules", "own", "given"), [(2, 5, 15), (2, 16, 20), (2, 20, 20), (2, 120, 30), (1, 120, 15)]
)
def test_the_chain_and_the_card_give_the_same_fixed_time(tmp_path, rules, own, given):
    like = {"difficulty": "hard", "seconds": own, "picture": b"webp", "explanation": "Because."}
    with closing(Venue(tmp_path, **like)) as venue:
        table = venue.parlour.table(venue.parlour.begin(replace(staked(), rules=rules)))
        mirror = RemoteDuel(view := play(table, "pick:0.0"))
        assert (view.answer_seconds, mirror.asking.allowed) == (given, given * SECOND)
        assert (mirror.asking.question.picture, mirror.asking.question.explanation) == (b"webp", "")

        mirror.follow(view := play(table, RIGHT, "resign:O"))

    assert (mirror.verdict.asking.question.explanation, view.receipt.problems) == ("Because.", 0)
