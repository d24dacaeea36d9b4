from collections import Counter

import msgspec
import pytest

from tests.support.party_duels import RIGHT, WRONG, DuelParty, cards, play_round, rows
from triptych.core.errors import IllegalMove
from triptych.core.rng import Rng
from triptych.core.text import digest
from triptych.duel.variants import VARIANTS
from triptych.party import inputs
from triptych.party.duels.inputs import Pick, TournamentSettings
from triptych.party.inputs import EVERYONE, SERVER

DRAWN = (0, 0), (1, 1), (2, 2), (0, 1), (2, 1), (2, 0), (0, 2), (1, 2), (1, 0)
LARGEST = pytest.param(128, marks=pytest.mark.long)


def tournament(guests=4, deck=None, seed=1, **settings):
    return DuelParty(guests, TournamentSettings(**settings), deck, seed)


def players(room, number=0):
    """The seats of a duel's X and O."""
    duel = room.projector.duels[number]
    return [None if side.computer else int(side.name[1:]) for side in (duel.x, duel.o)]


def take_turns(room, pair, *cells, after_ms=0):
    """Play on in one duel. A cell of None is a question answered wrongly."""
    for cell in cells:
        duel = room.phone(pair[0]).duel
        mover = pair[duel.mover == "O"]
        room.pick(mover, cell or duel.live.board.open[-1])
        room.wait(after_ms)
        room.answer(mover, RIGHT if cell else WRONG)
        room.wait(2000 if cell else 5000)


def play_out(room, rng):
    """Play every round, and return the projector's screen after each."""
    screens = []
    while not screens or screens[-1].stage != "over":
        if screens:
            room.host(inputs.Next())
        play_round(room, rng)
        screens.append(room.projector)
    return screens


def end_round(room):
    room.host(inputs.Skip(room.projector.round))


@pytest.mark.parametrize("guests", [2, 129])
def test_it_takes_3_to_128(guests):
    with pytest.raises(IllegalMove, match=f"3 to 128 guests, and this party has {guests}"):
        tournament(guests)


def test_a_duel_is_won_by_a_line_and_its_answers_earn_points():
    room = tournament()
    x, o = pair = players(room)
    take_turns(room, pair, (0, 0), (1, 0), (1, 1), None, (2, 2), after_ms=2000)

    duel = room.phone(o).duel
    assert duel.live.board.rows == rows("""
        X . .
        O X .
        . . X
    """)
    assert (duel.stage, duel.live.outcome.headline) == ("over", f"G{x} wins")
    assert [room.view(seat).total for seat in pair] == [2850, 950]


def test_a_move_must_be_the_movers_and_once_and_in_time():
    room = tournament()
    x, o = players(room)
    turn = room.phone(x).duel.turn

    def refused(seat, move, reason):
        before = room.projector, room.phone(x)
        with pytest.raises(IllegalMove, match=reason):
            room.apply(seat, move)
        assert (room.projector, room.phone(x)) == before

    refused(o, Pick(turn, 0, 0), "not your turn")
    refused(x, Pick(turn, 0, 3), "cannot be played")
    refused(x, Pick(turn + 1, 0, 0), "has passed")
    refused(x, inputs.Answer(turn, 0), "just now")
    room.pick(x, (0, 0))
    refused(x, Pick(turn, 1, 1), "has passed")
    refused(o, inputs.Answer(turn, 0), "not your turn")
    refused(x, inputs.Answer(turn, 3), "not one of the options")
    room.now += 20_000
    refused(x, inputs.Answer(turn, 0), "closed")
    room.tick()
    refused(x, inputs.Answer(turn, 0), "closed")


def test_whoever_lets_three_turns_pass_forfeits():
    room = tournament()
    x, o = pair = players(room)
    for _ in range(2):
        room.wait(15_000)
        take_turns(room, pair, None)
    room.wait(15_000)
    assert room.phone(x).duel.live.outcome.headline == f"G{o} wins"


def test_double_time_is_for_picking_and_answering():
    room = tournament()
    x, _ = players(room)
    room.host(inputs.DoubleTime(True, x))
    room.wait(29_000)
    room.pick(x, (0, 0))
    room.wait(30_000)
    room.answer(x)
    assert room.view(x).points == 625


@pytest.mark.parametrize(
    ("board", "cells", "winner", "reason"),
    [
        ("classic", [None, (1, 1)], "O", "more marks"),
        ("classic", [(0, 0), (1, 1)], None, "level"),
        ("ultimate", [(4, 4), None], "X", "more right answers"),
        ("ultimate", [(4, 4), (3, 3), (1, 1), (3, 4), (1, 4), (3, 5), (1, 7)], "O", "more boards"),
    ],
)
def test_at_the_time_limit_more_marks_win_and_then_more_right_answers(board, cells, winner, reason):
    room = tournament(board=board, round_minutes=1)
    take_turns(room, players(room), *cells)
    room.wait(room.projector.timer.left_ms - 1)
    assert room.projector.stage == "round"
    room.wait(1)

    outcome = room.projector.duels[0].outcome
    assert (room.projector.stage, outcome.winner) == ("break", winner)
    assert outcome.reason.endswith(reason)


def test_a_knockouts_draw_goes_to_the_better_answers_and_not_to_the_side_with_more_turns():
    room = tournament(format="knockout")
    pair = players(room)
    for turn, cell in enumerate(DRAWN):
        take_turns(room, pair, cell, after_ms=1000 if turn % 2 else 2000)

    duel = room.projector.duels[0]
    assert duel.board.rows == rows("""
        X O X
        X O O
        O X X
    """)
    assert (duel.outcome.winner, duel.outcome.reason) == ("O", "A draw: more points a turn")


def test_a_knockouts_dead_heat_is_settled_by_lot():
    room = tournament(16, format="knockout")
    end_round(room)
    assert {duel.outcome.winner for duel in room.projector.duels} == {"X", "O"}


def test_the_host_can_pause_add_time_end_a_round_and_let_it_run():
    room = tournament()
    room.host(inputs.Pause(True))
    room.wait(600_000)
    room.host(inputs.Pause(False))
    room.host(inputs.AddTime(1))
    assert room.projector.timer.left_ms == 5 * 60_000
    with pytest.raises(IllegalMove):
        room.host(inputs.Next())

    end_round(room)
    assert room.party.deadline_ms is None
    room.host(inputs.AutoAdvance(True))
    room.wait(15_000)
    assert (room.projector.stage, room.projector.round) == ("round", 2)
    with pytest.raises(IllegalMove, match="has ended"):
        room.host(inputs.Skip(1))


def test_ending_early_counts_only_the_duels_that_are_decided():
    room = tournament()
    pair = players(room)
    take_turns(room, players(room, 1), (0, 0))
    take_turns(room, pair, (0, 0), None, (1, 1), None, (2, 2))
    room.host(inputs.End())
    table = room.projector.table
    assert [line.score for line in table] == ["1", "0", "0", "0"]
    assert (table[0].seat, room.phone(pair[1]).podium.asked) == (pair[0], 2)


def test_a_removed_player_loses_and_is_named_no_more():
    room = tournament()
    x, o = pair = players(room)
    take_turns(room, pair, (0, 0))
    room.host(inputs.Remove(x))
    assert room.phone(o).duel.live.outcome.winner == "O"

    end_round(room)
    assert f'"G{x}"'.encode() not in msgspec.json.encode(room.projector)
    assert room.verified_games()[0].match.end.ending == "resignation"
    room.host(inputs.Next())
    assert sum(None in players(room, number) for number in (0, 1)) == 1


@pytest.mark.parametrize("format", ["swiss", "knockout"])
def test_it_ends_when_only_one_player_is_left(format):
    room = tournament(8, format=format)
    for seat in room.seats[1:]:
        room.host(inputs.Remove(seat))
    if room.projector.stage == "break":
        room.host(inputs.Next())
    assert (room.projector.stage, room.phone(0).line.place) == ("over", 1)


def test_a_late_arrival_plays_the_computer_at_once_or_else_waits_for_the_next_round():
    room = tournament(round_minutes=1)
    room.wait(30_000)
    prompt = room.join()
    room.wait(1)
    late = room.join()
    assert room.phone(prompt).duel.live.o.computer
    assert room.phone(late).duel is None
    assert room.phone(late).note == "You will play in the next round."

    end_round(room)
    room.host(inputs.Next())
    assert {seat for n in range(3) for seat in players(room, n)} == set(room.seats)


def test_a_late_arrival_watches_a_knockout():
    room = tournament(format="knockout")
    late = room.join()
    assert (room.phone(late).duel, room.phone(late).note[:16]) == (None, "You are watching")
    with pytest.raises(IllegalMove, match="no duel"):
        room.apply(late, Pick(0, 0, 0))


def test_an_absent_guest_is_not_paired_unless_their_phone_only_slept_after_playing():
    room = tournament(6)
    sleeper, absent = pair = players(room)
    take_turns(room, pair, (0, 0))
    room.connect(sleeper, absent, on=False)
    end_round(room)
    room.host(inputs.Next())
    assert (room.phone(sleeper).duel is None, room.phone(absent).duel is None) == (False, True)

    room.connect(absent)
    assert room.phone(absent).duel.stage == "pick"


def test_after_a_restart_each_duel_has_time_to_come_back():
    room = tournament()
    x, _ = players(room)
    room.pick(x, (0, 0))
    asked = room.phone(x).duel.poll.question
    room.wait(19_000)
    room.connect(x)
    room.now += 3_600_000
    room.apply(SERVER, inputs.Restart())
    poll = room.phone(x).duel.poll
    assert (poll.question, poll.timer.left_ms) == (asked, 10_000)


def test_a_question_whose_key_a_player_has_seen_earns_its_mark_and_nothing_else():
    room = tournament(deck=cards(1))
    x, o = pair = players(room)
    take_turns(room, pair, None, (0, 0), (1, 1))

    assert room.phone(x).duel.live.board.rows == ("O..", ".X.", "...")
    assert room.view(x).points == room.view(o).points == 0
    [scored] = room.party.current.activity.sheet.questions
    options = scored.card.question.options
    assert {seat: options[own.option] for seat, own in scored.responses.items()} == {x: WRONG}


@pytest.mark.parametrize(
    ("nickname", "names"),
    [
        ("computer", ("computer X", "Computer O")),
        ("a\u200db", ("ab", "Computer")),
        ("\u0378", ("Guest", "Computer")),
    ],
)
def test_any_nickname_can_have_a_replay(nickname, names):
    room = tournament()
    guest = room.join(nickname)
    room.pick(guest, (0, 0))
    room.answer(guest)
    assert room.verified_games()[0].setup.names == names


@pytest.mark.parametrize("guests", [3, 4, 7, 28, LARGEST])
def test_a_whole_swiss(guests):
    room = tournament(guests, seed=guests)
    screens = play_out(room, Rng(guests))

    duels = [duel for screen in screens for duel in screen.duels]
    assert len(screens) == {3: 3, 4: 3, 7: 3, 28: 5, 128: 7}[guests]
    assert len(duels) == len(screens) * ((guests + 1) // 2)
    assert len({frozenset((duel.x.name, duel.o.name)) for duel in duels}) == len(duels)
    for line in screens[-1].table:
        sides = ["X" if d.x.name == line.name else "O" for d in duels if line.name in names(d)]
        winners = [d.outcome.winner for d in duels if line.name in names(d)]
        if guests > 7:  # among fewer, avoiding rematches leaves too little choice
            assert abs(sides.count("X") - sides.count("O")) == 1
        assert line.won == sum(map(str.__eq__, sides, map(str, winners)))
        assert (line.drawn, line.points) == (winners.count(None), room.view(line.seat).total)
    assert [game.match.rows for game in room.verified_games()] == [d.board.rows for d in duels]
    room.check_that_the_log_gives_the_same()


def test_the_first_rules_pair_and_play_as_they_always_have():
    """A stored party is replayed from its log, so a change here needs a new rules version."""
    room = tournament(27, seed=27)
    screens = play_out(room, Rng(27))
    duels = [(*names(duel), duel.board.rows) for screen in screens for duel in screen.duels]
    assert digest(ascii(duels)) == "9b339a339b44e7d6"


def names(duel):
    return duel.x.name, duel.o.name


@pytest.mark.parametrize("guests", [3, 4, 7, 28, LARGEST])
def test_a_whole_knockout(guests):
    room = tournament(guests, seed=guests, format="knockout")
    screens = play_out(room, Rng(guests))

    rounds, bracket = {3: 2, 4: 2, 7: 3, 28: 5, 128: 7}[guests], screens[-1].bracket
    assert [len(pairs) for pairs in bracket] == [2**n for n in reversed(range(rounds))]
    byes = [sum(duel.bye for duel in screen.duels) for screen in screens]
    assert byes == [2**rounds - guests] + [0] * (rounds - 1)
    through = [f"G{seat}" for seat in room.seats]
    for screen, pairs in zip(screens, bracket, strict=True):
        assert sorted(name for pair in pairs for name in pair.names if name) == sorted(through)
        through = [pair.names[pair.through] for pair in pairs]
        won = [names(d)[d.o.name != "Computer" if d.bye else d.outcome.winner == "O"]
               for d in screen.duels]  # fmt: skip
        assert through == won
    assert [line.name for line in screens[-1].table if line.place == 1] == through
    room.check_that_the_log_gives_the_same()


@pytest.mark.parametrize("board", VARIANTS)
def test_every_board_has_replays_with_the_computer_too(board):
    room = tournament(3, board=board, rounds=1)
    [screen] = play_out(room, Rng(2))
    games = room.verified_games()
    assert [game.match.rows for game in games] == [duel.board.rows for duel in screen.duels]
    assert Counter(game.setup.mode for game in games) == {board: 1, "vs-ai": 1}


class Watched(DuelParty):
    """Checks every input against what each page is shown before and after it."""

    def __init__(self, *args):
        self.keys_shown = {}
        super().__init__(*args)

    def apply(self, who, input):
        if not self.party.under_way:
            return super().apply(who, input)
        before = {seat: self.view(seat) for seat in self.seats}
        changed = super().apply(who, input)
        if who >= 0:
            assert changed != EVERYONE
            assert len(changed) <= 2
        assert b"Tree" not in msgspec.json.encode(self.projector)
        for seat, view in before.items():
            assert changed == EVERYONE or seat in changed or self.view(seat) == view
            self.check_keys(seat)
        return changed

    def check_keys(self, seat):
        screen, shown = self.phone(seat), self.keys_shown.setdefault(seat, set())
        stage = screen.duel and screen.duel.stage
        if stage == "reveal":
            shown.add(screen.duel.poll.question.text)
        elif screen.stage != "over":
            assert b"Because" not in msgspec.json.encode(screen)
        if stage == "question":
            assert not hasattr(screen.duel.poll, "right")
            if screen.duel.poll.can_answer and screen.duel.poll.question.text in shown:
                assert len(shown) == 15


def test_only_the_views_that_are_named_change_and_no_key_is_shown_early_or_of_use_again():
    room = Watched(5, TournamentSettings(), cards(15))
    play_out(room, Rng(3))
    assert max(map(len, room.keys_shown.values())) == 15


@pytest.mark.parametrize(("board", "left_ms"), [("blitz", 290_000), ("classic", 600_000)])
def test_no_turn_outlasts_the_boards_limit(board, left_ms):
    room = tournament(board=board, seconds=300, round_minutes=30)
    room.host(inputs.DoubleTime(True))
    x, _ = players(room)
    room.wait(10_000)
    room.pick(x, (0, 0))
    assert room.phone(x).duel.poll.timer.left_ms == left_ms

    room.wait(left_ms - 1)
    room.join()
    room.apply(SERVER, inputs.Restart())
    room.wait(1)

    assert room.phone(x).duel.stage == ("reveal" if board == "blitz" else "question")
