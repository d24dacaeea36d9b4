"""Results in the server's database, from a party's log and after it, and their routes."""

import pytest
from msgspec.structs import replace

from tests.support.command import json_output, output, refusal, triptych
from tests.support.online import serving
from tests.support.party import NOON, Evening
from tests.support.party_duels import DuelParty, cards, play_round
from tests.support.party_sockets import QUIZ, add_quiz, site_of
from tests.support.results import PICTURES, lesson, play_quiz, storage_in
from triptych.core.errors import TriptychError
from triptych.core.rng import Rng
from triptych.online.server.activities.party.journal import Journal
from triptych.online.server.storage import party_results, schema
from triptych.online.server.storage.database import checksummed
from triptych.party import inputs
from triptych.party.duels.tournament import TournamentSettings
from triptych.party.homework import HomeworkSettings
from triptych.party.pages import guest_view
from triptych.results.report import report_of
from triptych.runs import replay


@pytest.fixture
def storage(tmp_path, database):
    with storage_in(tmp_path, database) as opened:
        yield opened


def store(storage, value):
    row = storage.database.insert(schema.party_results, id="a", **checksummed(value=value))
    storage.database.change(row)


def test_results_are_the_same_after_the_party_has_ended_and_its_log_has_gone(storage):
    evening = lesson()
    play_quiz(evening, {"Ann": False}, title="Lakes")
    party = storage.add(evening)
    lakes, rivers = storage.results.newest_first()

    storage.results.close_party(party)
    storage.results.close_party(party)

    assert (lakes.title, lakes.under_way, rivers.title) == ("Lakes", True, "Rivers")
    assert storage.results.newest_first() == [replace(lakes, under_way=False), rivers]
    assert storage.results.pictures(storage.results.find(rivers.id)) == PICTURES
    assert (storage.logs.ids(), list(storage.logs.groups(party))) == ([], [])


def test_homework_closes_on_its_date_though_no_server_runs(storage, monkeypatch):
    evening = Evening("Ann")
    evening.start(HomeworkSettings(closes_at_ms=NOON + 1000))
    storage.add(evening)

    def unanswered_at(ms):
        monkeypatch.setattr(party_results.time, "time_ns", lambda: ms * 1_000_000)
        (result,) = storage.results.newest_first()
        return result.under_way, report_of(result).guests[0].counts.unanswered

    assert unanswered_at(NOON + 999) == (True, 0)
    assert unanswered_at(NOON + 1001) == (False, 3)


def test_a_party_goes_on_from_a_log_that_has_lost_a_deleted_activity(storage):
    evening = lesson()
    party, stored = storage.add(evening), len(evening.log)
    (rivers,) = storage.results.newest_first()

    storage.results.remove(rivers.id, server_running=True)
    left = [entry.input for _, group in storage.logs.groups(party) for entry in group]
    evening.host(inputs.Void(1))  # the server's own copy is still at the podium
    play_quiz(evening, {"Ann": True, "Ben": False}, title="Lakes")
    storage.append(party, 1, evening.log[stored:])

    assert {type(each).__name__ for each in left} == {"Join", "Erased", "Tick", "Next"}
    (lakes,) = storage.results.newest_first()
    assert lakes.id != rivers.id
    assert [guest.points for guest in report_of(lakes).guests] == [950, 0, 0]
    resumed = Journal.read(storage.logs, party).party
    assert guest_view(resumed, "Ben", evening.now).screen == evening.screen("Ben")


def test_deleting_one_activity_leaves_those_before_and_after_it(storage):
    evening = lesson()
    for title in "Lakes", "Seas":
        play_quiz(evening, {"Ann": True}, {"Cat": False}, title=title)
        evening.host(inputs.Next())
    storage.add(evening)
    seas, lakes, rivers = storage.results.newest_first()

    storage.results.remove(lakes.id, server_running=False)
    assert storage.results.newest_first() == [seas, rivers]
    storage.results.remove(seas.id, server_running=False)
    assert storage.results.newest_first() == [rivers]


@pytest.mark.parametrize("ended", [False, True])
def test_deleting_a_partys_last_result_leaves_nothing_of_it_in_the_file(tmp_path, ended):
    evening = Evening("Wilhelmina")
    play_quiz(evening, {"Wilhelmina": True}, {"Wilhelmina": False})
    with storage_in(tmp_path) as storage:
        party = storage.add(evening)
        if ended:
            storage.results.close_party(party)
        assert b"Wilhelmina" in storage.database.file.read_bytes()

        storage.results.remove(storage.results.newest_first()[0].id, server_running=False)

        for trace in b"Wilhelmina", b"Question 1?", b"WEBP":
            assert trace not in storage.database.file.read_bytes()


def test_a_duels_replay_has_its_pictures_and_verifies_before_and_after_the_end(storage):
    deck = tuple(replace(card, picture="map") for card in cards(12))
    room = DuelParty(3, TournamentSettings(), deck)
    play_round(room, Rng(1))
    party = storage.add(room)
    (result,) = storage.results.newest_first()
    files = [storage.results.replay(result.id, number) for number in (1, 2)]

    storage.results.close_party(party)

    assert [storage.results.replay(result.id, number) for number in (1, 2)] == files
    games = [replay.verify(replay.decode(file)) for file in files]
    assert [g.record() for g in games] == [g.record() for g in room.verified_games(PICTURES)]
    with pytest.raises(TriptychError, match="no such duel"):
        storage.results.replay(result.id, 3)


def test_a_result_of_a_newer_format_is_refused_and_not_taken_for_damage(storage):
    store(storage, '{"format": 2}')

    with pytest.raises(TriptychError, match="from a newer Triptych"):
        storage.results.find("a")


def test_a_result_of_the_first_format_opens(storage):
    value = """{
        "format": 1, "id": "a", "activity": "tournament", "title": "Trees", "under_way": false,
        "played_at": "2027-01-15T08:00:00Z", "guests": ["Ann", "Ben"],
        "questions": [{
            "card": {"question": {"text": "Which?", "options": ["Ash", "Oak"], "right": 1}},
            "responses": [[0, null, 0, 0], [1, 1, 2000, 950]], "void": false
        }],
        "duels": ["Round 1: Ann against Ben"], "pictures": [],
        "standings": [{"place": 1, "name": "Ben", "detail": "1 won, 0 drawn, 0 lost"}]
    }"""
    store(storage, value)

    ben, ann = report_of(storage.results.find("a")).guests

    assert (ben.name, ben.points, ben.time_ms, ann.counts.unanswered) == ("Ben", 950, 2000, 1)


@pytest.mark.long
def test_the_host_and_the_command_read_results_while_the_server_runs_and_after_a_kill(
    triptych_home, database
):
    def command(*arguments):
        return triptych("results", *arguments, env={"TRIPTYCH_DATABASE": database})

    def answer_first(questions, option):
        host.start("homework", questions)
        ann.screen("homework")
        ann.play("continue")
        asked = ann.open_question()
        ann.play("answer", question=asked["id"], option=asked["options"].index(option))
        ann.screen("reveal")

    add_quiz(triptych_home)
    with serving(triptych_home, database=database) as server, site_of(server) as site:
        site.new_party()
        host, ann = site.host(), site.guest("Ann")
        answer_first(QUIZ, "Rome")

        (listed,) = site.request("GET", "/api/results").json()
        path = f"/api/results/{listed['id']}"
        assert site.request("GET", "/api/results/%00").status_code == 404
        assert site.request("GET", f"{path}/export.pdf").status_code == 422
        assert "✗ Rome" in site.request("GET", f"{path}/export.csv").text
        made = site.request("POST", f"{path}/missed-pack").json()
        assert made == {"name": "Missed: Capitals", "count": 1}
        assert "still under way" in refusal(command("remove", listed["id"]), 1)

        host.command("end")
        ann.screen("podium")
        output(command("remove", listed["id"]))
        answer_first({"packs": [made["name"]]}, "Paris")
        server.kill()

    (second,) = json_output(command("--json"))
    assert second["questions"] == [
        {"question": "Capital of France?", "answer": "Paris", "right": 1, "wrong": 0}
    ]
