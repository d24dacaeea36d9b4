import pytest

from tests.support.party import NOON, Evening
from triptych.core.errors import IllegalMove
from triptych.party import inputs
from triptych.party.homework import GuestHandedIn, GuestHomework, GuestProgress, HomeworkSettings
from triptych.party.views import GuestPodium, GuestQuestion, HostPodium

DAY = 86_400_000


def homework(*names, **settings):
    evening = Evening(*names)
    evening.start(HomeworkSettings(**settings))
    return evening


def go_on(evening, name):
    evening.play(name, inputs.Continue())
    return evening.screen(name)


def work(evening, name, *rights):
    for right in rights:
        go_on(evening, name)
        evening.answer(name, right)


def test_each_guest_goes_at_their_own_pace_and_the_host_sees_how_far():
    evening = homework("Ana")
    work(evening, "Ana", True, False)
    evening.join("Ben")

    assert evening.screen("Ben") == GuestHomework(3, again=False, timed=False, closes_at_ms=None)
    assert go_on(evening, "Ben").question.text == "Question 1?"
    assert evening.screen("Ana").explanation == "Because 2."
    assert evening.projector.guests == (
        GuestProgress(0, "Ana", done=2, finished=False),
        GuestProgress(1, "Ben", done=0, finished=False),
    )
    assert [(each.right, each.asked) for each in evening.projector.questions] == [
        (1, 1),
        (0, 1),
        (0, 0),
    ]


def test_without_a_timer_a_right_answer_earns_1000_however_late():
    evening = homework("Ana")
    assert go_on(evening, "Ana").timer is None

    evening.wait(DAY)
    evening.answer("Ana")

    assert evening.view("Ana").points == 1000


def test_with_a_timer_each_guest_has_their_own_and_it_waits_between_questions():
    evening = homework("Ana", "Ben", "Cy", timed=True)
    evening.host(inputs.DoubleTime(True, seat=2))
    go_on(evening, "Ana")
    go_on(evening, "Cy")
    evening.wait(10_000)
    go_on(evening, "Ben")

    evening.wait(10_000)
    evening.answer("Ben")
    evening.answer("Cy")
    evening.wait(DAY)

    assert [evening.view(name).points for name in ("Ana", "Ben", "Cy")] == [0, 750, 750]
    assert (evening.screen("Ana").question.number, evening.screen("Ana").chosen) == (1, None)


def test_missed_questions_come_again_once_and_only_first_tries_count():
    evening = homework("Ana")
    work(evening, "Ana", False, True, False)

    assert go_on(evening, "Ana") == GuestHomework(2, again=True, timed=False, closes_at_ms=None)
    for text, number, right in [("Question 1?", 1, True), ("Question 3?", 2, False)]:
        asked = go_on(evening, "Ana").question
        assert (asked.text, asked.number, asked.count) == (text, number, 2)
        evening.answer("Ana", right)

    end = go_on(evening, "Ana")
    assert (end.points, end.right, end.asked, end.standing, end.podium) == (1000, 1, 3, None, ())
    assert [miss.answer for miss in end.misses] == ["yes 1", "yes 3"]
    assert evening.projector.guests[0].finished


def test_a_guest_with_no_misses_goes_straight_to_the_end():
    evening = homework("Ana")
    work(evening, "Ana", True, True, True)

    assert isinstance(go_on(evening, "Ana"), GuestPodium)


def test_a_guest_cannot_pass_an_open_question_or_answer_it_twice():
    evening = homework("Ana")
    go_on(evening, "Ana")

    with pytest.raises(IllegalMove):
        go_on(evening, "Ana")
    evening.answer("Ana", right=False)
    with pytest.raises(IllegalMove):
        evening.answer("Ana")


def test_it_closes_on_its_date_whatever_the_downtime_and_the_rest_is_unanswered():
    evening = homework("Ana", closes_at_ms=NOON + 2 * DAY)
    work(evening, "Ana", True)
    go_on(evening, "Ana")
    evening.kill(down_ms=DAY)

    evening.wait(DAY - 1)
    assert isinstance(evening.screen("Ana"), GuestQuestion)
    evening.now += 1
    with pytest.raises(IllegalMove, match="closed"):
        evening.answer("Ana")
    evening.wait(0)

    assert isinstance(evening.projector, HostPodium)
    assert [miss.chosen for miss in evening.screen("Ana").misses] == ["", ""]
    assert evening.screen("Ana").standing.place == 1


def test_a_date_that_has_passed_is_refused():
    with pytest.raises(IllegalMove, match="date"):
        homework("Ana", closes_at_ms=NOON)


def test_a_void_question_loses_its_points_and_is_not_asked_again():
    evening = homework("Ana", "Ben", "Cy")
    work(evening, "Ana", True)
    work(evening, "Ben", False, True, True)

    evening.host(inputs.Void(1))

    assert evening.view("Ana").points == 0
    assert go_on(evening, "Ben").misses == ()
    assert go_on(evening, "Cy").question.text == "Question 2?"


def test_a_kill_leaves_a_timed_question_ten_seconds_at_least():
    evening = homework("Ana", timed=True)
    go_on(evening, "Ana")
    evening.wait(18_000)
    evening.join("Ben")

    evening.kill(down_ms=DAY)

    assert evening.screen("Ana").timer.left_ms == 10_000


def test_with_answers_withheld_a_guest_cannot_tell_right_from_wrong_until_it_closes():
    good, bad = (homework("Ana", withhold_answers=True) for _ in range(2))
    for number in 1, 2, 3:
        work(good, "Ana", True)
        work(bad, "Ana", False)
        assert good.view("Ana") == bad.view("Ana")
        assert good.host_view.guests == bad.host_view.guests
        assert good.screen("Ana") == GuestHandedIn(number, 3, answered=True, finished=number == 3)
    assert bad.projector.guests[0].finished
    with pytest.raises(IllegalMove):
        go_on(bad, "Ana")

    for evening in good, bad:
        evening.host(inputs.End())

    assert (good.view("Ana").points, good.view("Ana").total) == (3000, 3000)
    assert [miss.answer for miss in bad.screen("Ana").misses] == ["yes 1", "yes 2", "yes 3"]


def test_with_answers_withheld_a_question_that_runs_out_of_time_shows_no_key():
    evening = homework("Ana", withhold_answers=True, timed=True)
    go_on(evening, "Ana")

    evening.wait(20_000)

    assert evening.screen("Ana") == GuestHandedIn(1, 3, answered=False, finished=False)
