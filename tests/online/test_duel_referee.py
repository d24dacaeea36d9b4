"""The clocks of a free duel."""

import msgspec
import pytest

from triptych.duel.setup import Setup, resolved
from triptych.online.server.activities.duel.referee import DuelReferee, MatchLog
from triptych.runs import replay as replays
from triptych.trivia.question import Question

X, O = 0, 1  # noqa: E741
DAY = 24 * 3600
RIGHT = "answer:1"


class Table:
    """A referee, its clock and its deck."""

    def __init__(self, mode="classic", level="medium", **options):
        self.now, self._level, self.dealt = 1000.0, level, 0
        self._setup = Setup(mode, 7, resolved(mode, options), ("Fox", "Owl"), online=True)
        self.referee = DuelReferee("match", self._setup, MatchLog(), self, lambda: self.now)

    def deal(self, player):
        self.dealt += 1
        return Question(f"Question {self.dealt}?", ("A", "B", "C", "D"), 1, "", self._level)

    def judged(self, player, question, correct):
        pass

    def act(self, seat, *texts):
        for text in texts:
            self.referee.act(seat, text, len(self.referee.view().moves))

    def wait(self, seconds):
        self.now += seconds
        self.referee.advance()

    def restart(self, after):
        script = msgspec.json.decode(msgspec.json.encode(self.referee.log()), type=MatchLog)
        self.now += after
        self.referee = DuelReferee("match", self._setup, script, self, lambda: self.now)

    @property
    def match(self):
        return self.referee.game.match


@pytest.mark.parametrize(
    ("level", "options", "seconds"),
    [
        ("easy", {}, 30), ("medium", {}, 20), ("hard", {}, 15), ("", {}, 20),
        ("hard", {"timer": "double"}, 30),
    ],
)  # fmt: skip
def test_an_answer_is_on_time_to_its_last_second_and_then_the_turn_passes(level, options, seconds):
    table = Table(level=level, **options)
    table.act(X, "pick:0.0")
    assert table.referee.view().answer_seconds == seconds
    table.wait(seconds)
    table.act(X, RIGHT)
    table.act(O, "pick:1.1")
    table.wait(seconds + 5)
    assert (table.match.rows, table.match.turn) == (("X..", "...", "..."), "X")


def test_a_late_answer_is_wrong_even_if_time_has_not_been_called():
    table = Table()
    table.act(X, "pick:0.0")
    table.now += 25
    table.referee.act(X, RIGHT, 1)
    assert (table.match.rows, table.match.turn) == (("...",) * 3, "O")


@pytest.mark.parametrize(("hint", "seconds"), [("time", 35), ("skip", 20), ("letter", 5)])
def test_extra_time_adds_thirty_seconds_and_skip_starts_afresh(hint, seconds):
    table = Table()
    table.act(X, "pick:0.0")
    table.wait(15)
    table.act(X, f"hint:{hint}")
    assert table.referee.view().answer_seconds == seconds


@pytest.mark.parametrize(
    ("mode", "limit"),
    [("classic", DAY), ("shifting", DAY), ("scaleup", DAY), ("blitz", 300), ("ultimate", DAY)],
)
def test_a_turn_lasts_to_the_last_second_of_its_limit(mode, limit):
    table = Table(mode, timer="off")
    assert table.referee.view().turn_seconds == limit
    table.act(X, "pick:0.0")
    table.wait(limit)
    table.act(X, RIGHT)
    assert table.match.rows[0][0] == "X"
    table.wait(limit)
    assert table.match.turn == "O"
    table.wait(1)
    assert (table.match.turn, table.referee.view().turn_seconds) == ("X", limit)


def test_blitz_s_limit_holds_whatever_time_the_question_has_left():
    table = Table("blitz")
    table.wait(290)
    table.act(X, "pick:0.0", "hint:time")
    table.wait(11)
    assert (table.match.rows, table.match.turn) == (("...",) * 3, "O")


def test_three_lapses_in_a_row_forfeit_even_if_both_stall():
    table = Table()
    for _ in range(5):
        assert not table.match.over
        table.wait(DAY + 1)
    match = replays.verify(table.referee.view().replay).match
    assert (match.end.ending, match.winner) == ("forfeit", "O")


def test_a_turn_that_is_played_clears_the_lapses():
    table = Table()
    for _ in range(4):
        table.wait(DAY + 1)
    table.act(X, "pick:0.0")
    table.wait(25)  # late for the question, but within the turn's limit
    table.act(O, "pick:0.0", "pass")
    for _ in range(4):
        table.wait(DAY + 1)
    assert not table.match.over


def test_the_time_that_a_server_is_off_costs_nobody_a_turn():
    table = Table("blitz")
    table.act(X, "pick:0.0", RIGHT)
    table.wait(100)
    table.act(O, "pick:1.1", "hint:eliminate")
    before = table.referee.view()
    table.restart(after=7 * DAY)
    table.wait(0)
    assert table.referee.view() == before
    assert (before.turn_seconds, table.dealt) == (200, 2)


def test_a_question_left_open_by_a_restart_waits_for_its_own_player():
    table = Table()
    table.act(X, "pick:0.0")
    table.restart(after=60)
    table.referee.greet(O)
    table.wait(3600)
    table.referee.greet(X)
    table.wait(15)
    table.referee.greet(X)  # coming again gains nothing
    assert (table.match.turn, table.referee.view().answer_seconds) == ("X", 5)


def test_lapses_and_shifts_survive_a_restart():
    table = Table("shifting")
    table.act(X, "pick:0.0", RIGHT)
    for _ in range(4):
        table.wait(DAY + 1)
    rows = table.match.rows
    table.restart(after=5)
    assert table.match.rows == rows != ("X..", "...", "...")
    table.wait(DAY + 1)
    assert replays.verify(table.referee.view().replay).match.winner == "X"
