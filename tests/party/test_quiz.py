from collections import Counter

import pytest

from tests.support.party import Evening, cards, question
from triptych.core.errors import IllegalMove
from triptych.party import inputs
from triptych.party.cards import Card
from triptych.party.inputs import EVERYONE
from triptych.party.quiz import QuizSettings
from triptych.party.record import Start
from triptych.party.views import (
    GuestReveal,
    HostPodium,
    HostReveal,
    Miss,
    Standing,
    Timer,
)


def quiz(*names, count=3, **settings):
    """Return a quiz whose first options have just appeared, with 20 s to answer."""
    evening = Evening(*names)
    evening.start(QuizSettings(**settings), count)
    evening.wait(3000)
    return evening


def go_on(evening):
    evening.host(inputs.Next())
    evening.wait(3000)


def test_the_options_appear_after_three_seconds():
    evening = Evening("Ana")
    evening.start(QuizSettings())

    evening.wait(2999)

    assert evening.screen("Ana").question.options == evening.projector.question.options == ()
    with pytest.raises(IllegalMove):
        evening.play("Ana", inputs.Answer(1, 0))
    with pytest.raises(IllegalMove):
        evening.server(inputs.Tick())
    evening.wait(1)
    assert len(evening.screen("Ana").question.options) == 4


@pytest.mark.parametrize(
    ("taken_ms", "points"), [(0, 1000), (39, 1000), (40, 999), (10_000, 750), (19_999, 501)]
)
def test_points_fall_from_1000_to_500_as_the_time_runs_out(taken_ms, points):
    evening = quiz("Ana")

    evening.wait(taken_ms)
    evening.answer("Ana")

    assert evening.screen("Ana").gained == evening.view("Ana").points == points


def test_accuracy_only_pays_a_flat_1000():
    evening = quiz("Ana", "Ben", accuracy_only=True)

    evening.wait(19_000)
    evening.answer("Ana")
    evening.answer("Ben", right=False)

    assert (evening.view("Ana").points, evening.view("Ben").points) == (1000, 0)


@pytest.mark.parametrize(
    ("own", "hosts", "difficulty", "seconds"),
    [(45, 10, "hard", 45), (0, 10, "easy", 10), (0, None, "easy", 30), (0, None, "hard", 15)],
)
def test_a_questions_own_time_comes_first(own, hosts, difficulty, seconds):
    evening = Evening("Ana")
    evening.start(QuizSettings(seconds=hosts), seconds=own, difficulty=difficulty)

    evening.wait(3000)

    assert evening.screen("Ana").timer.total_ms == 1000 * seconds


def test_a_guest_cannot_answer_twice_or_late_or_off_the_list():
    evening = quiz("Ana", "Ben")
    evening.answer("Ana", right=False)

    for name, answer in [("Ana", (1, 0)), ("Ben", (2, 0)), ("Ben", (1, 4)), ("Ben", (1, -1))]:
        with pytest.raises(IllegalMove):
            evening.play(name, inputs.Answer(*answer))
    evening.now += 20_000  # and the server has not ticked yet
    with pytest.raises(IllegalMove, match="time"):
        evening.answer("Ben")


def test_an_answer_changes_one_view_until_all_who_are_connected_have_answered():
    evening = quiz("Ana", "Ben", "Cy")
    evening.connect("Cy", False)

    assert evening.answer("Ana") == (0,)
    assert (evening.projector.answered, evening.projector.expected) == (1, 2)
    assert evening.answer("Ben") == EVERYONE
    assert evening.projector.unanswered == 1


def test_it_closes_when_the_last_who_is_awaited_is_lost_unless_nobody_has_answered():
    evening = quiz("Ana", "Ben")
    evening.connect("Ana", False)
    evening.connect("Ben", False)
    evening.connect("Ana")
    evening.connect("Ben")
    evening.answer("Ana")

    assert evening.connect("Ben", False) == EVERYONE
    assert isinstance(evening.projector, HostReveal)


def test_a_late_arrival_answers_the_open_question_and_has_not_missed_the_earlier():
    evening = quiz("Ana", count=2)
    evening.answer("Ana")
    go_on(evening)

    evening.join("Ben")
    evening.answer("Ana")
    evening.answer("Ben")
    evening.host(inputs.Next())

    podium = evening.screen("Ben")
    assert (podium.right, podium.asked, podium.misses) == (1, 1, ())


def test_a_guest_who_arrives_at_a_reveal_was_not_asked():
    evening = quiz("Ana", "Ben")
    evening.answer("Ana")
    evening.host(inputs.Reveal(1))
    evening.join("Cy")

    assert [evening.screen(name).asked for name in ("Ana", "Ben", "Cy")] == [True, True, False]


def test_the_reveal_has_the_votes_the_explanation_and_the_top_five_with_their_movement():
    evening = quiz(*"ABCDEF")
    evening.wait(10_000)
    for name in "ABCDE":
        evening.answer(name, right=name in "AB")
    evening.wait(10_000)

    reveal = evening.projector
    votes = dict(zip(reveal.question.options, reveal.votes, strict=True))
    assert votes == {"yes 1": 2, "no 1": 3, "nope 1": 0, "not 1": 0}
    assert reveal.question.options[reveal.right] == "yes 1"
    assert (reveal.unanswered, reveal.explanation) == (1, "Because 1.")
    assert {line.moved for line in reveal.top} == {0}

    go_on(evening)
    evening.answer("F")
    evening.host(inputs.Reveal(2))

    assert evening.projector.top == (
        Standing(5, "F", 1000, place=1, moved=2),
        Standing(0, "A", 750, place=2, moved=-1),
        Standing(1, "B", 750, place=2, moved=-1),
        Standing(2, "C", 0, place=4, moved=-1),
        Standing(3, "D", 0, place=4, moved=-1),
    )


def test_one_guests_double_time_keeps_the_question_open_for_them_alone():
    evening = quiz("Ana", "Ben")
    evening.host(inputs.DoubleTime(True, seat=0))
    assert evening.projector.timer == Timer(20_000, 20_000)

    evening.wait(30_000)

    assert evening.projector.overtime
    assert evening.screen("Ana").timer == Timer(10_000, 40_000)
    assert not evening.screen("Ben").can_answer
    with pytest.raises(IllegalMove):
        evening.answer("Ben")
    evening.answer("Ana")
    evening.wait(0)
    assert evening.screen("Ana").gained == 625


def test_double_time_for_everyone_is_not_doubled_again():
    evening = quiz("Ana", "Ben")
    evening.host(inputs.DoubleTime(True))
    evening.host(inputs.DoubleTime(True, seat=0))

    evening.wait(39_999)
    assert evening.screen("Ben").can_answer
    evening.wait(1)
    assert isinstance(evening.screen("Ana"), GuestReveal)


def test_a_pause_stops_the_clock_and_the_answers():
    evening = quiz("Ana")
    evening.wait(10_000)

    evening.host(inputs.Pause(True))
    evening.wait(600_000)

    assert evening.screen("Ana").timer.left_ms == 10_000
    with pytest.raises(IllegalMove, match="paused"):
        evening.answer("Ana")
    evening.host(inputs.Pause(False))
    evening.answer("Ana")
    assert evening.view("Ana").points == 750


def test_added_time_never_lets_a_slower_answer_earn_more():
    evening = quiz("Ana", "Ben")
    evening.wait(7000)
    evening.answer("Ana")

    evening.host(inputs.AddTime(1))
    evening.wait(21_000)
    evening.answer("Ben")

    assert (evening.view("Ana").points, evening.view("Ben").points) == (900, 600)  # of 35 s


def test_a_skipped_question_does_not_count_and_a_second_press_skips_nothing():
    evening = quiz("Ana", "Ben")
    evening.answer("Ana")

    evening.host(inputs.Skip(1))

    for press in (inputs.Skip(1), inputs.Next()):
        with pytest.raises(IllegalMove):
            evening.host(press)
    assert (evening.projector.question.number, evening.view("Ana").points) == (2, 0)


def test_voiding_takes_back_a_questions_points_and_misses_even_from_the_podium():
    evening = quiz("Ana", "Ben", count=2)
    for winner in ("Ana", "Ben"):
        for name in ("Ana", "Ben"):
            evening.answer(name, right=name == winner)
        go_on(evening)

    evening.host(inputs.Void(1))

    assert [(line.name, line.points) for line in evening.projector.top] == [
        ("Ben", 1000),
        ("Ana", 0),
    ]
    assert (evening.screen("Ben").misses, evening.screen("Ben").asked) == ((), 1)
    with pytest.raises(IllegalMove):
        evening.host(inputs.Void(1))


def test_a_quiz_waits_for_the_host_or_runs_by_itself():
    evening = quiz("Ana", count=2)
    evening.wait(3_600_000)
    assert isinstance(evening.projector, HostReveal)

    evening.host(inputs.AutoAdvance(True))

    evening.wait(12_000 + 3000 + 20_000 + 11_999)
    assert evening.projector.timer.left_ms == 1
    evening.wait(1)
    assert isinstance(evening.projector, HostPodium)


def test_ending_early_leaves_out_the_open_question_and_shows_each_guest_their_misses():
    evening = quiz("Ana", "Ben", "Cy")
    evening.answer("Ana")
    evening.answer("Ben", right=False)
    evening.wait(20_000)
    go_on(evening)
    evening.answer("Ben")
    evening.host(inputs.Pause(True))

    evening.host(inputs.End())

    assert [evening.screen(name).misses for name in ("Ana", "Ben", "Cy")] == [
        (),
        (Miss("Question 1?", "", "no 1", "yes 1", "Because 1."),),
        (Miss("Question 1?", "", "", "yes 1", "Because 1."),),
    ]
    assert (evening.view("Ben").points, evening.view("Ben").paused) == (0, False)


def test_a_removed_guest_leaves_the_standings_but_their_scored_answer_stays():
    evening = quiz("Ana", "Ben")
    evening.answer("Ana")
    evening.answer("Ben", right=False)

    evening.host(inputs.Remove(0))

    assert evening.projector.top == (Standing(1, "Ben", 0, place=1, moved=0),)
    assert sum(evening.projector.votes) == 2


def test_activities_add_up_to_a_running_total():
    evening = quiz("Ana", "Ben", count=1)
    evening.answer("Ana")
    evening.wait(10_000)
    evening.answer("Ben")
    with pytest.raises(IllegalMove, match="under way"):
        evening.start(QuizSettings())
    evening.host(inputs.Next())

    evening.start(QuizSettings(), count=1)
    evening.wait(3000)
    evening.answer("Ben")
    evening.answer("Ana", right=False)
    assert (evening.view("Ben").points, evening.view("Ben").total) == (1000, 1750)
    evening.host(inputs.Next())
    evening.host(inputs.ToLobby())

    assert evening.projector.totals == (
        Standing(1, "Ben", 1750, place=1, moved=1),
        Standing(0, "Ana", 1000, place=2, moved=-1),
    )
    assert len(evening.screen("Ana").misses) == 1


def test_after_a_kill_the_question_goes_on_and_waits_for_those_who_were_there():
    evening = quiz("Ana", "Ben")
    evening.wait(4000)
    evening.answer("Ana")
    before = evening.screen("Ana")

    evening.kill(down_ms=90_000)
    evening.connect("Ana")

    assert evening.screen("Ana") == before
    assert evening.projector.timer.left_ms == 16_000
    evening.connect("Ben")
    evening.answer("Ben")
    assert evening.view("Ben").points == evening.view("Ana").points == 900


def test_a_kill_in_the_last_seconds_leaves_ten():
    evening = quiz("Ana", "Ben")
    evening.wait(19_000)
    evening.answer("Ana")

    evening.kill(down_ms=2000)

    assert evening.screen("Ben").timer.left_ms == 10_000


def test_a_clock_that_is_set_back_earns_no_more_than_the_most():
    evening = quiz("Ana")

    evening.now -= 3_600_000
    evening.answer("Ana")

    assert evening.view("Ana").points == 1000


def test_the_right_option_is_in_each_place_about_as_often():
    evening, places = quiz("Ana", count=400), Counter()
    for _ in range(400):
        evening.answer("Ana")
        places[evening.projector.right] += 1
        go_on(evening)

    assert all(70 <= places[place] <= 130 for place in range(4))


def test_a_picture_is_shown_by_name_from_the_time_to_read():
    evening = Evening("Ana")

    evening.host(Start(QuizSettings(), (Card(question(1), "map"),)))

    assert evening.projector.question.picture == evening.screen("Ana").question.picture == "map"


@pytest.mark.parametrize("dealt", [(), (*cards(1), *cards(1, seconds=1))])
def test_an_activity_needs_questions_that_can_be_asked(dealt):
    with pytest.raises(IllegalMove, match="question"):
        Evening("Ana").host(Start(QuizSettings(), dealt))


def test_a_question_goes_on_when_the_servers_clock_is_set_back():
    evening = quiz("Ana", "Ben", "Cy")
    evening.now -= 3_600_000
    evening.answer("Ana")

    evening.wait(10_000)
    evening.answer("Ben")
    evening.wait(10_000)

    assert [evening.view(name).points for name in ("Ana", "Ben")] == [1000, 750]
