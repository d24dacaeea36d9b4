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
        match = venue.stakes.match(venue.stakes.begin(replace(staked(), rules=rules)))
        remote = RemoteDuel(view := play(match, "pick:0.0"))
        assert (view.answer_seconds, remote.asking.allowed) == (given, given * SECOND)
        assert (remote.asking.question.picture, remote.asking.question.explanation) == (b"webp", "")

        remote.follow(view := play(match, RIGHT, "resign:O"))

    assert (remote.verdict.asking.question.explanation, view.receipt.problems) == ("Because.", 0)
