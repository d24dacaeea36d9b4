import msgspec
import pytest

from tests.support.party_duels import ALSO_WRONG, RIGHT, WRONG, DuelParty, cards, rows
from triptych.core.errors import IllegalMove
from triptych.core.rng import Rng
from triptych.duel.variants import VARIANTS
from triptych.party import inputs
from triptych.party.cards import Card
from triptych.party.duels.inputs import Pick, TeamDuelSettings
from triptych.party.duels.replays import recorded_duels
from triptych.party.inputs import SERVER
from triptych.party.record import Start


def team_duel(guests=8, deck=None, seed=1, **settings):
    return DuelParty(guests, TeamDuelSettings(**settings), deck, seed)


def team(room, mark):
    return [seat for seat in room.seats if room.phone(seat).team == mark]


def open_question(room, cell=None):
    if cell:
        room.pick(team(room, room.projector.board.turn)[0], cell)
    room.wait(10_000 + 3000)


def play_turn(room, cell, text=RIGHT):
    open_question(room, cell)
    for seat in room.seats:
        room.answer(seat, text)
    room.host(inputs.Next())


def test_it_needs_two_guests():
    with pytest.raises(IllegalMove, match="at least two guests"):
        team_duel(1)


@pytest.mark.parametrize("seed", range(5))
def test_teams_are_even_among_the_connected_and_among_all(seed):
    room = DuelParty(10, seed=seed)
    room.connect(0, 1, 2, 3, on=False)
    room.host(Start(TeamDuelSettings(), cards(1)))
    assert [(len(each.names), each.connected) for each in room.projector.teams] == [(5, 3), (5, 3)]


def test_late_arrivals_fill_the_team_that_removals_have_left_smaller():
    room = team_duel()
    for seat in team(room, "O")[:2]:
        room.host(inputs.Remove(seat))
    assert [room.phone(room.join()).team for _ in range(4)] == ["O", "O", "X", "O"]


def test_the_projector_sees_votes_arrive_and_after_ten_seconds_the_leader_is_played():
    room = team_duel()
    a, b, c, _ = team(room, "X")

    assert room.pick(a, (0, 0)) == (a,)
    room.pick(b, (1, 1))
    room.pick(c, (1, 1))
    assert [(v.cell, v.count, v.leading) for v in room.projector.votes] == [
        ((0, 0), 1, False),
        ((1, 1), 2, True),
    ]
    room.wait(9999)
    assert room.projector.stage == "vote"
    room.wait(1)
    assert (room.projector.stage, room.projector.board.chosen) == ("question", (1, 1))


def test_a_tied_vote_goes_to_the_square_that_reached_its_count_first():
    room = team_duel()
    a, b, c, d = team(room, "X")
    for seat, cell in (d, (2, 2)), (a, (0, 0)), (b, (1, 1)), (c, (1, 1)), (d, (0, 0)), (c, (1, 1)):
        room.pick(seat, cell)
    room.tick()
    assert room.projector.board.chosen == (1, 1)


def test_with_no_votes_the_square_is_drawn_by_lot():
    chosen = set()
    for seed in range(60):
        room = team_duel(2, cards(1), seed)
        room.tick()
        chosen.add(room.projector.board.chosen)
    assert len(chosen) == 9


def test_a_vote_must_be_the_movers_and_in_time_and_for_an_open_square():
    room = team_duel()
    play_turn(room, (0, 0))
    x, o, turn = team(room, "X")[0], team(room, "O")[0], room.projector.turn
    for seat, pick, reason in (
        (x, Pick(turn, 1, 1), "other team's turn"),
        (o, Pick(turn, 0, 0), "cannot be played"),
        (o, Pick(turn, 3, 0), "cannot be played"),
        (o, Pick(turn - 1, 1, 1), "has closed"),
        (o, inputs.Answer(turn, 0), "just now"),
    ):
        with pytest.raises(IllegalMove, match=reason):
            room.apply(seat, pick)
    room.now += 10_000
    with pytest.raises(IllegalMove, match="has closed"):
        room.pick(o, (1, 1))


@pytest.mark.parametrize(
    ("answers", "placed", "tied"),
    [
        ((WRONG, RIGHT, ALSO_WRONG, RIGHT), True, False),
        ((RIGHT, WRONG, WRONG, WRONG), False, False),
        ((WRONG, RIGHT, RIGHT, WRONG), True, True),
        ((RIGHT, WRONG, WRONG, RIGHT), False, True),
    ],
)
def test_the_movers_most_chosen_option_decides_and_a_tie_goes_to_the_first(answers, placed, tied):
    room = team_duel()
    open_question(room, (1, 1))
    for seat in team(room, "O"):
        room.answer(seat, WRONG if placed else RIGHT)
    for seat, text in zip(team(room, "X"), answers, strict=True):
        room.answer(seat, text)

    screen = room.projector
    assert screen.board.rows[1] == (".X." if placed else "...")
    assert (screen.decision.right, screen.decision.tied) == (placed, tied)
    assert (sum(screen.decision.votes), sum(screen.poll.votes)) == (4, 8)


def test_both_teams_earn_points():
    room = team_duel(2)
    [x], [o] = team(room, "X"), team(room, "O")
    open_question(room, (1, 1))
    room.wait(2000)
    room.answer(o)
    room.wait(8000)
    room.answer(x)
    assert [room.view(seat).total for seat in (x, o)] == [750, 950]
    assert [each.points for each in room.projector.teams] == [750, 950]


def test_a_line_ends_the_match_after_its_reveal():
    room = team_duel()
    for cell, text in ((0, 0), RIGHT), ((1, 0), RIGHT), ((1, 1), RIGHT), ((2, 2), WRONG):
        play_turn(room, cell, text)
    play_turn(room, (2, 2))

    screen = room.projector
    assert screen.board.rows == rows("""
        X . .
        O X .
        . . X
    """)
    assert (screen.stage, screen.outcome.headline) == ("over", "Team X wins")
    assert [miss.chosen for miss in room.phone(0).podium.misses] == [WRONG]
    assert room.phone(room.join()).stage == "over"


def test_a_team_with_nobody_connected_forfeits_and_stalls_nothing():
    room = team_duel(auto_advance=True)
    room.connect(*team(room, "X"), on=False)
    room.wait(10 * 60_000)
    assert (room.projector.stage, room.projector.outcome.winner) == ("over", "O")
    assert room.verified_games()[0].match.end.ending == "forfeit"


def test_a_removed_guests_vote_and_answer_do_not_count():
    room = team_duel(6)
    a, b, c = team(room, "X")
    room.pick(a, (0, 0))
    room.pick(b, (1, 1))
    room.host(inputs.Remove(a))
    open_question(room)
    room.answer(b, WRONG)
    room.answer(c, RIGHT)
    room.host(inputs.Remove(b))
    room.tick()
    assert room.projector.board.rows[1] == ".X."


def test_the_host_can_pause_and_add_time_to_a_vote_or_a_question():
    room = team_duel()
    room.wait(4000)
    room.host(inputs.Pause(True))
    room.wait(60_000)
    room.host(inputs.Pause(False))
    room.host(inputs.AddTime(room.projector.turn))
    assert room.projector.timer.left_ms == 6000 + 15_000

    room.host(inputs.Reveal(room.projector.turn))
    room.tick()
    room.host(inputs.AddTime(room.projector.turn))
    assert room.phone(0).poll.timer.left_ms == 20_000 + 15_000
    with pytest.raises(IllegalMove):
        room.host(inputs.Next())
    room.host(inputs.Reveal(room.projector.turn))
    assert (room.projector.stage, room.party.deadline_ms) == ("reveal", None)


def test_a_skipped_question_is_replaced_for_the_same_square_and_never_comes_back():
    room = team_duel(deck=cards(2))
    open_question(room, (2, 0))
    skipped = room.projector.turn
    room.answer(0)
    room.host(inputs.Skip(skipped))
    with pytest.raises(IllegalMove, match="closed"):
        room.host(inputs.Skip(skipped))
    room.tick()
    for seat in room.seats:
        room.answer(seat)
    assert (room.projector.board.rows[2], room.view(0).points) == ("X..", 1000)

    room.host(inputs.Next())
    play_turn(room, (0, 0))
    assert [asked.text for asked in room.verified_games()[0].asked] == ["Tree 1?", "Tree 1?"]


def test_a_void_question_loses_its_points_and_keeps_its_mark():
    room = team_duel()
    play_turn(room, (0, 0))
    room.host(inputs.Void(1))
    assert (room.view(0).points, room.projector.board.rows[0]) == (0, "X..")


def test_a_small_pack_comes_round_again_with_the_missed_questions_first():
    room = team_duel(deck=cards(3))
    for cell, text in ((0, 0), RIGHT), ((0, 1), WRONG), ((2, 1), RIGHT), ((0, 1), RIGHT):
        play_turn(room, cell, text)
    assert [q.text[5] for q in room.verified_games()[0].asked] == ["0", "1", "2", "1"]


def test_after_a_restart_the_votes_stand_and_there_is_time_to_come_back():
    room = team_duel()
    room.wait(9000)
    room.pick(team(room, "X")[0], (0, 2))
    room.now += 3_600_000
    room.apply(SERVER, inputs.Restart())
    assert (room.projector.timer.left_ms, room.projector.votes[0].cell) == (10_000, (0, 2))


def test_a_replay_has_its_pictures():
    card = Card(cards(1)[0].question, "map")
    room = team_duel(deck=(card,))
    play_turn(room, (0, 0))
    room.host(inputs.End())

    assert recorded_duels(room.party.current.activity)[0].picture_names == {card.picture}
    [game] = room.verified_games({card.picture: b"RIFF a picture"})
    assert (game.asked[0].picture, game.over) == (b"RIFF a picture", False)


@pytest.mark.parametrize("board", VARIANTS)
def test_a_whole_match_shows_no_key_early_and_has_a_replay(board):
    room, rng = team_duel(3, board=board, auto_advance=True), Rng(5)
    while (screen := room.projector).stage != "over":
        shown = msgspec.json.encode([screen, *map(room.phone, room.seats)])
        assert (b"Because" in shown) == (b'"right":' in shown) == (screen.stage == "reveal")
        for seat in room.seats:
            phone = room.phone(seat)
            if phone.can_vote:
                room.pick(seat, rng.choice(phone.board.open))
            elif getattr(phone.poll, "can_answer", False) and rng.below(10):
                room.answer(seat, rng.choice([RIGHT, RIGHT, WRONG]))
        if room.projector.stage == screen.stage:
            room.tick()

    [game] = room.verified_games()
    assert (game.over, game.match.mode, game.ranked) == (True, board, False)
    assert (game.match.rows, game.match.winner) == (screen.board.rows, screen.outcome.winner)
    room.check_that_the_log_gives_the_same()


@pytest.mark.parametrize("lengthened", ["vote", "question"])
def test_no_turn_outlasts_the_five_minutes_of_blitz(lengthened):
    room = team_duel(board="blitz")
    began = room.now
    room.host(inputs.DoubleTime(True, seat=0))
    while room.projector.stage != lengthened:
        room.tick()
    for _ in range(30):
        room.host(inputs.AddTime(room.projector.turn))

    while room.projector.stage != "reveal":
        room.tick()

    assert room.now - began == 300_000
    room.host(inputs.Next())
    assert room.projector.timer.left_ms == 10_000
