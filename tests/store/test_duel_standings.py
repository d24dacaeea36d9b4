"""Duel's leaderboard and accuracy, and their part in `triptych scores`."""

from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.support.command import json_output, output, triptych
from tests.support.duel_records import claimed_duel as duel
from triptych.duel.report import Tally
from triptych.store.duel_standings import accuracy, head_to_head, leaderboard, summaries
from triptych.store.records import Records, RunRecord


def matches(*replays):
    """Given oldest first."""
    return summaries(RunRecord.of("file", replay) for replay in reversed(replays))


def test_a_win_is_three_points_and_a_draw_one():
    played = matches(duel(), duel(winner=None), duel("Foxes", "Bees", "O"), duel(o="Bees"))

    assert [(*row, row.points) for row in leaderboard(played)] == [
        (1, "Owls", 2, 1, 0, 7),
        (2, "Bees", 1, 0, 1, 3),
        (3, "Foxes", 0, 1, 2, 1),
    ]


def test_the_same_figures_share_a_rank():
    played = matches(duel(), duel("Bees", "Cats"))

    assert [row[:2] for row in leaderboard(played)] == [
        (1, "Bees"), (1, "Owls"), (3, "Cats"), (3, "Foxes"),
    ]  # fmt: skip


def test_each_mode_has_a_leaderboard_of_its_own():
    played = matches(duel(), duel(winner="O", mode="ultimate"))

    assert leaderboard(played, "classic")[0] == (1, "Owls", 1, 0, 0)
    assert leaderboard(played, "ultimate")[0] == (1, "Foxes", 1, 0, 0)
    assert leaderboard(played, "blitz") == []


def test_names_are_compared_without_case_and_shown_as_last_spelt():
    played = matches(duel("STRASSE"), duel("Straße", "foxes"))

    assert leaderboard(played) == [(1, "Straße", 2, 0, 0), (2, "foxes", 0, 0, 2)]


@pytest.mark.parametrize(
    "replay",
    [
        duel(o="Computer", mode="vs-ai"),
        duel(mode="vs-ai", computer=None),
        replace(duel(mode="vs-ai", computer=None), ranked=True),
        replace(duel(), ranked=False),
        duel(computer="O"),
        duel(o="COMPUTER"),
        duel(dated=False),
        duel(outcome="stopped"),
        duel(outcome="drawn"),
        duel(winner="Z"),
        duel(winner=["X"]),
        duel(o="OWLS"),
        duel(o=" "),
        duel(o="a" * 25),
        duel(players=["Owls"]),
        duel(players="ab"),
    ],
)
def test_only_a_finished_match_between_two_people_enters(replay):
    assert leaderboard(matches(replay)) == []


def test_head_to_head_counts_only_their_matches_with_each_other():
    played = matches(duel(), duel("foxes", "owls", "O"), duel(winner=None), duel(o="Bees"))

    assert head_to_head(played, ("Foxes", "Owls")) == (0, 1, 2)


def test_accuracy_sums_by_category_with_practice_but_never_the_computer():
    played = matches(
        duel(answers_x=["1/2 Maths", "1/1 Art"], answers_o=["0/3 Art"]),
        duel("owls", "Computer", mode="vs-ai", answers_x=["2/2 Maths"], answers_o=["5/5 Art"]),
        duel("Bot", dated=False, answers_x=["9/9 Art"]),
    )

    owls, foxes = accuracy(played)

    assert owls == ("owls", 2, (Tally("Maths", 3, 4), Tally("Art", 1, 1)))
    assert owls.overall[1:] == (4, 5)
    assert foxes == ("Foxes", 1, (Tally("Art", 0, 3),))


def test_impossible_tallies_are_passed_over():
    assert accuracy(matches(duel(answers_x=["3/2 Art", "0/0 Art", "x"], answers_o=7))) == []


_WORDS = st.sampled_from(["X", "O", "won", "drawn", "1/2 Art", "XO.", "Owls"]) | st.text(max_size=4)
_FIGURES = st.none() | st.booleans() | st.integers() | _WORDS | st.lists(_WORDS, max_size=4)
_HONEST = duel()


@given(st.dictionaries(st.sampled_from(sorted(_HONEST.result)), _FIGURES))
def test_no_claim_upsets_the_counting(claims):
    played = matches(replace(_HONEST, result=_HONEST.result | claims))

    table = leaderboard(played)

    assert sum(row.wins for row in table) == sum(row.losses for row in table)
    assert all(0 <= t.right <= t.asked for player in accuracy(played) for t in player.tallies)
    assert {len(row) for row in played[0].rows} == {len(played[0].rows)}


def test_scores_lists_the_leaderboard_overall_and_by_mode(triptych_home):
    with closing(Records(triptych_home, pytest.fail)) as records:
        for replay in (duel(), duel(winner=None, mode="blitz"), duel("Bees", mode="vs-ai")):
            records.add(replay)

    listed, text = json_output(triptych("scores", "--json")), output(triptych("scores"))

    assert listed[0] == {
        "game": "duel", "mode": "all", "options": {}, "rank": 1, "name": "Owls",
        "wins": 1, "draws": 1, "losses": 0, "points": 4,
    }  # fmt: skip
    assert [entry["mode"] for entry in listed[::2]] == ["all", "classic", "blitz"]
    assert ["1", "Owls", "1", "1", "0", "4"] in [line.split() for line in text.splitlines()]
    assert "Duel: Blitz Duel" in text
    assert "Bees" not in text
    assert "No records" not in text
