"""A result's figures, against parties whose answers are known."""

import pytest

from tests.support.party import Evening, cards
from tests.support.party_duels import DuelParty
from tests.support.party_duels import cards as tree_cards
from tests.support.results import ask, last_report, last_result, lesson, play_quiz
from triptych.party import inputs
from triptych.party.duels.team_duel import TeamDuelSettings
from triptych.party.duels.tournament import TournamentSettings
from triptych.party.homework import HomeworkSettings
from triptych.results.missed import missed_questions, save_pack
from triptych.store.packs import Packs


def guests(report):
    return [
        (g.place, g.name, g.points, g.counts.right, g.counts.wrong, g.counts.unanswered, g.time_ms)
        for g in report.guests
    ]


def votes(question):
    return {text: n for text, n in zip(question.options, question.votes, strict=True) if n}


def test_each_guest_has_their_points_counts_and_time_and_ties_share_a_place():
    assert guests(last_report(lesson())) == [
        (1, "Ann", 2850, 3, 0, 0, 6000),
        (2, "Ben", 950, 1, 2, 0, 6000),
        (2, "Cat", 950, 1, 1, 1, 4000),
    ]


def test_questions_are_hardest_first_with_each_options_count():
    questions = last_report(lesson()).questions

    assert [(q.number, q.counts.share, votes(q)) for q in questions] == [
        (2, 1 / 3, {"yes 2": 1, "no 2": 1}),
        (1, 2 / 3, {"yes 1": 2, "no 1": 1}),
        (3, 2 / 3, {"yes 3": 2, "no 3": 1}),
    ]


def test_a_late_arrival_is_not_blamed_for_what_they_never_saw():
    evening = Evening("Ann")
    play_quiz(evening, {"Ann": True}, deck=cards(2))
    evening.join("Ben")
    evening.host(inputs.Next())
    ask(evening, {"Ann": True, "Ben": True})
    evening.host(inputs.Next())
    evening.join("Cat")

    report = last_report(evening)

    assert guests(report) == [(1, "Ann", 1900, 2, 0, 0, 4000), (2, "Ben", 950, 1, 0, 0, 2000)]
    assert [cell.number for cell in report.guests[1].cells] == [2]
    assert [question.counts.share for question in report.questions] == [1, 1]


def test_a_void_question_is_marked_listed_last_and_not_counted():
    evening = lesson()
    evening.host(inputs.Void(2))

    report = last_report(evening)

    assert [(q.number, q.void) for q in report.questions] == [(1, False), (3, False), (2, True)]
    assert guests(report)[0] == (1, "Ann", 1900, 2, 0, 0, 4000)
    assert (report.summary.questions, report.summary.counts.share) == (2, 4 / 6)
    assert 2 not in report.most_missed


def test_a_removed_guest_keeps_their_answers_and_a_renamed_one_has_their_new_name():
    evening = lesson()
    evening.host(inputs.Remove(evening.seat("Ann")))
    evening.host(inputs.Rename(evening.seat("Ben"), "Benjamin"))

    report = last_report(evening)

    assert guests(report)[0] == (1, "Ann (removed)", 2850, 3, 0, 0, 6000)
    assert [guest.name for guest in report.guests[1:]] == ["Benjamin", "Cat"]
    assert votes(report.questions[0]) == {"yes 2": 1, "no 2": 1}


def test_a_guest_who_is_removed_in_mid_quiz_is_listed_only_if_they_gave_an_answer():
    evening = Evening("Ann", "Ben", "Ghost")
    play_quiz(evening, {"Ann": True, "Ben": True})
    for name in "Ben", "Ghost":
        evening.host(inputs.Remove(evening.seat(name)))

    report = last_report(evening)

    assert [guest.name for guest in report.guests] == ["Ann", "Ben (removed)"]
    assert report.questions[0].counts.share == 1


@pytest.mark.parametrize("settings", [TeamDuelSettings(), TournamentSettings()], ids=type)
def test_a_guest_who_is_removed_afterwards_keeps_their_place_in_the_duels(settings):
    room = DuelParty(4, settings)
    room.host(inputs.End())
    before = last_result(room).standings

    room.host(inputs.Remove(0))

    assert repr(last_result(room).standings) == repr(before).replace("G0", "G0 (removed)")


def test_generated_nicknames_do_not_hide_who_earned_a_result():
    evening = lesson()
    evening.host(inputs.GeneratedNames(True))
    evening.host(inputs.Rename(evening.seat("Ben"), "Benjamin"))

    ann, ben, _ = last_result(evening).guests

    assert (ann, ben) == (f"{evening.names[0]} (was Ann)", "Benjamin")


def test_open_homework_counts_only_what_each_guest_has_reached():
    evening = Evening("Ann", "Ben")
    evening.start(HomeworkSettings())
    evening.play("Ann", inputs.Continue())
    evening.wait(7000)
    evening.answer("Ann", right=False)

    report = last_report(evening)

    assert report.summary.under_way
    assert guests(report) == [(1, "Ann", 0, 0, 1, 0, 7000), (1, "Ben", 0, 0, 0, 0, 0)]
    assert [question.counts.share for question in report.questions] == [0, None, None]
    assert report.most_missed == (1,)


def test_a_team_duel_has_its_winner_and_one_row_for_a_question_that_came_again():
    room = DuelParty(2, TeamDuelSettings(), deck=tree_cards(1))
    for cell in (0, 0), (1, 0), (0, 1), (1, 1), (0, 2):  # X is always right
        mover = next(
            seat for seat in room.seats if room.phone(seat).team == room.projector.board.turn
        )
        room.pick(mover, cell)
        while not (room.projector.poll and room.projector.poll.question.options):
            room.tick()
        for seat in room.seats:
            room.answer(seat, "Oak" if room.phone(seat).team == "X" else "Elm")
        room.host(inputs.Next())

    report = last_report(room)

    (question,) = report.questions
    assert votes(question) == {"Oak": 1, "Elm": 1}  # before the key was shown
    assert [(g.counts.right, g.counts.wrong) for g in report.guests] == [(5, 0), (0, 5)]
    assert [(line.place, line.name, line.detail) for line in report.standings] == [
        (1, "Team X", report.guests[0].name),
        (2, "Team O", report.guests[1].name),
    ]


def test_the_most_missed_are_those_that_half_missed_or_that_went_below_the_average():
    def most_missed(*rights):
        evening = Evening(*"ABCD")
        play_quiz(evening, *({name: i < n for i, name in enumerate("ABCD")} for n in rights))
        return last_report(evening).most_missed

    assert most_missed(2, 0, 1, 3) == (2, 3, 1)
    assert most_missed(4, 3, 4) == (2,)
    assert most_missed(4, 4) == ()
    assert len(most_missed(*[0] * 21)) == 20


def test_the_missed_pack_has_pictures_and_explanations_and_replaces_no_other(tmp_path):
    packs, title = Packs(tmp_path), "A title that is as long as any can be ok"
    questions = missed_questions(last_result(lesson()), {"map": b"a picture"})

    name = save_pack(packs, title, questions)

    (saved,) = packs.questions(name)
    assert name == "Missed: A title that is as long as any c"
    assert (saved.text, saved.answer) == ("Question 2?", "yes 2")
    assert (saved.picture, saved.explanation) == (b"a picture", "Because 2.")
    assert save_pack(packs, title, questions) == name
    assert (
        save_pack(packs, name, [cards(1)[0].question]) == "Missed: A title that is as long as a (2)"
    )


def test_a_homework_question_is_no_harder_for_the_guests_who_never_reached_it():
    evening = Evening("Ann", "Ben", "Cat")
    evening.start(HomeworkSettings(), count=2)
    for name, right in ("Ann", False), ("Ann", True), ("Ben", True), ("Cat", True):
        evening.play(name, inputs.Continue())
        evening.answer(name, right)
    evening.host(inputs.End())

    report = last_report(evening)

    assert [(q.number, q.counts.share) for q in report.questions] == [(1, 2 / 3), (2, 1)]
    assert report.most_missed == (1,)
    assert [guest.counts.unanswered for guest in report.guests] == [0, 1, 1]
