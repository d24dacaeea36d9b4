"""What the window is given holds no key before the answer, and no hint that was not bought."""

from contextlib import closing

import msgspec

from tests.support.chain import RIGHT, Venue, play
from triptych.duel.remote import RemoteDuel
from triptych.duel.setup import questions_in


def questions(view):
    return questions_in(view.run)


def test_the_view_of_an_open_question_is_the_same_whatever_its_key_and_the_seed(tmp_path):
    views = set()
    for right in range(4):
        secret = {"right": right, "category": f"Topic {right}", "template": f"pattern {right}"}
        with closing(Venue(tmp_path / str(right), **secret)) as venue:
            view = play(venue.begin(seed=right), "pick:0.0", "hint:time")
        views.add(msgspec.json.encode(msgspec.structs.replace(view, game="")))

    assert len(views) == 1


def test_the_key_is_shown_once_its_question_is_over_and_the_next_is_hidden(venue):
    match = venue.begin()
    remote = RemoteDuel(play(match, "pick:0.0"))

    remote.follow(view := play(match, RIGHT, "pick:1.1"))

    assert [(q.right, q.category) for q in questions(view)] == [(1, "Fruit"), (0, "")]
    assert list(remote.match.rows) == ["X..", "...", "..."]


def test_each_hint_shows_only_what_was_paid_for(venue):
    match = venue.begin()
    view = play(match, "pick:0.0")
    assert (questions(view)[0].category, view.letter, view.struck) == ("", "", frozenset())

    view = play(match, "hint:category")
    assert (questions(view)[0].category, view.letter, view.struck) == ("Fruit", "", frozenset())

    view = play(match, "hint:letter", "hint:eliminate")
    assert (view.letter, len(view.struck), questions(view)[0].right) == ("B", 2, 0)
    assert view.struck < {0, 2, 3}

    view = play(match, "hint:skip")
    fresh = questions(view)[1]
    assert (fresh.text, fresh.right, fresh.category) == ("Question 2?", 0, "")
    assert (view.letter, view.struck, view.receipt, view.replay) == ("", frozenset(), None, None)
