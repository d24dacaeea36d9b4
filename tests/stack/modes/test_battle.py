"""A whole battle: two games, the packets between them, rounds, and its record."""

import random

import pytest
from msgspec.structs import replace

from tests.support.stack_improvising import KEY_INPUTS, tidiest, whole_state
from tests.support.stack_play import only, stage
from triptych.core.errors import BadReplay
from triptych.runs.replay import Replay, decode, encode, verify
from triptych.stack import COMPETITIVE, BadValue, Handling, IllegalMove, new_battle
from triptych.stack import events as ev
from triptych.stack.parts.inbox import Inbox
from triptych.stack.playback import Playback

DROP = ["+hard_drop", "-hard_drop"]
QUAD = "#......... " + "#########i " * 4


def after_a_quad(seat=0):
    battle = new_battle()
    stage(battle.games[seat], QUAD, "east")
    assert ev.Sent(4) in ev.at_seat(battle.tick([f"{seat + 1}/+hard_drop"]), seat)
    return battle


def waiting(battle):
    return [game.part(Inbox).waiting for game in battle.games]


def lose(battle, *seats):
    while not battle.in_round:
        battle.play()
    return battle.play(*(DROP * 30 * (seat in seats) for seat in (0, 1)))


def whole(battle):
    rounds = battle.steps, battle.round, battle.wins, battle.break_left, battle.result()
    garbage = battle.garbage.due(0), battle.garbage.due(1)
    return rounds, garbage, battle.record(), [whole_state(game) for game in battle.games]


def fight(battle, rng, ticks, lag=0):
    """Both stack tidily, but the second also fumbles. Packets arrive up to `lag` ticks late."""
    for _ in range(ticks):
        inputs = []
        for seat, game in enumerate(battle.games):
            own = list(battle.garbage.due(seat)) if battle.steps % (lag + 1) == 0 else []
            if game.piece and rng.random() < 0.3:
                own.append(tidiest(game).code)
            elif seat and rng.random() < 0.1:
                own += [*rng.choices(KEY_INPUTS, k=2), *DROP]
            inputs += [f"{seat + 1}/{text}" for text in own]
        battle.tick(inputs)
    return battle


@pytest.mark.parametrize("mode", ["battle", "cpu"])
def test_both_sides_get_the_same_pieces_and_each_round_has_new_ones(mode):
    battle, deals = new_battle(mode, 5, first_to=3), []
    for _ in range(3):
        first, second = (game.piece.kind + game.queue for game in battle.games)
        assert first == second
        deals.append(first)
        lose(battle, 0, 1)
        lose(battle)
    assert len(set(deals)) == 3


def test_each_side_has_its_own_keys_and_handling_in_every_round():
    battle = new_battle(handling=COMPETITIVE, rival=Handling(das=3))
    events = battle.play(["+left"], [Handling(das=4).code, "+right"])
    assert [ev.at_seat(events, seat) for seat in (0, 1)] == [[ev.Shifted(-1)], [ev.Shifted(1)]]
    lose(battle, 0)
    lose(battle)
    assert (battle.round, [game.handling.das for game in battle.games]) == (2, [7, 4])


@pytest.mark.parametrize("seat", [0, 1])
def test_on_one_machine_a_packet_is_the_receivers_input_on_the_next_tick(seat):
    battle = after_a_quad(seat)
    assert battle.play() == [ev.AtSeat(1 - seat, [ev.Received(4)])]
    assert battle.play() == []
    assert battle.games[1 - seat].record().inputs == "1:garbage/4"
    assert battle.record().inputs == f"0:{seat + 1}/+hard_drop 1:{2 - seat}/garbage/4"


def test_packets_sent_on_the_same_tick_cross():
    battle = new_battle()
    for game in battle.games:
        stage(game, QUAD, "east")
    battle.play(DROP, DROP)
    battle.play()
    assert waiting(battle) == [4, 4]


def test_a_side_can_place_its_piece_on_the_tick_that_it_takes_a_packet():
    battle = after_a_quad()
    battle.play((), [battle.games[1].placements()[0].code])
    assert (battle.games[1].pieces, waiting(battle)) == (1, [0, 4])


def test_a_packet_taken_late_is_ready_60_ticks_after_it_is_taken():
    battle = after_a_quad()
    for _ in range(25):
        battle.tick()
    assert waiting(battle) == [0, 0]
    battle.tick(["2/garbage/4"])
    receiver, ready = battle.games[1], []
    for _ in range(60):
        battle.tick()
        ready.append(receiver.part(Inbox).ready(receiver))
    assert ready == [0] * 59 + [4]


@pytest.mark.parametrize(
    ("inputs", "error"),
    [
        (["2/garbage/5"], IllegalMove),
        (["2/garbage/2", "2/garbage/2"], IllegalMove),
        (["2/garbage/4", "2/garbage/4"], IllegalMove),
        (["1/garbage/4"], IllegalMove),
        (["2/garbage/4", "2/+warp"], BadValue),
        (["2/garbage/4", "3/+left"], BadValue),
        (["+left"], BadValue),
        ([None], BadValue),
    ],
)
def test_a_packet_that_was_never_sent_or_a_bad_input_is_refused_whole(inputs, error):
    battle = after_a_quad()
    before = whole(battle)
    with pytest.raises(error):
        battle.tick(["1/+left", *inputs])
    assert whole(battle) == before


def test_a_replay_with_a_packet_that_was_never_sent_does_not_play():
    forged = replace(new_battle().record(), steps=2, inputs="1:2/garbage/4")
    with pytest.raises(BadReplay, match="not sent"):
        Playback(forged).advance(2)


@pytest.mark.parametrize(("losers", "winner", "wins"), [((1,), 0, (1, 0)), ((0,), 1, (0, 1))])
def test_the_last_one_standing_wins_the_round(losers, winner, wins):
    battle = new_battle()
    assert only(ev.RoundEnded, lose(battle, *losers)) == [ev.RoundEnded(winner)]
    assert (battle.wins, battle.over) == (wins, False)


def test_topping_out_on_the_same_tick_is_a_draw_and_decides_nothing():
    battle = new_battle(first_to=1)
    assert only(ev.RoundEnded, lose(battle, 0, 1)) == [ev.RoundEnded(None)]
    assert (battle.wins, battle.over) == ((0, 0), False)


@pytest.mark.parametrize("first_to", [1, 2, 7])
@pytest.mark.parametrize(("loser", "outcome"), [(1, "won"), (0, "topped_out")])
def test_the_first_to_so_many_rounds_wins_the_battle(first_to, loser, outcome):
    battle = new_battle(first_to=first_to)
    for _ in range(first_to - 1):
        lose(battle, 0)
        lose(battle, 1)
    assert not battle.over
    assert lose(battle, loser)[-1] == ev.Finished(outcome)
    final = whole(battle)
    assert (battle.play(DROP), whole(battle)) == ([], final)
    assert (battle.result()["wins"], battle.result()["losses"]) == (
        first_to - (1 - loser),
        first_to - loser,
    )


def test_a_round_starts_clean_with_its_countdown_and_the_figures_add_up():
    battle = after_a_quad()
    lose(battle, 1)
    lose(battle)
    assert [game.board.height for game in battle.games] == waiting(battle) == [0, 0]
    assert (battle.result()["lines"], battle.result()["sent"], battle.games[0].lines) == (4, 4, 0)

    counted = new_battle(countdown=10)
    while not only(ev.RoundBegan, counted.play(DROP * 30)):
        pass
    assert [game.countdown for game in counted.games] == [10, 10]


def test_a_solo_mode_is_no_battle():
    with pytest.raises(BadValue, match="not a battle"):
        new_battle("sprint")


@pytest.mark.parametrize(("mode", "lag"), [("battle", 0), ("cpu", 17)])
def test_a_battle_replays_and_so_does_each_side_alone(mode, lag):
    battle, rng, taken = new_battle(mode, 1, first_to=7, countdown=5), random.Random(lag), ""
    for _ in range(6):
        for game in fight(battle, rng, 200, lag).games:
            assert whole_state(verify(Replay.of(game))) == whole_state(game)
            taken += game.record().inputs
    assert whole(verify(decode(encode(Replay.of(battle))))) == whole(battle)
    assert (battle.round > 1, "garbage/" in taken) == (True, True)


def test_a_copy_goes_its_own_way_and_seeking_shows_the_battle_as_it_was():
    battle, copies = new_battle(seed=2, first_to=7), []
    for turn in range(5):
        twin = fight(battle, random.Random(turn), 170).copy()
        copies.append((twin, whole(twin)))
    playback = Playback(battle.record(), seekable=True)
    for index in (4, 0, 3, 1, 2):
        twin, as_it_was = copies[index]
        playback.seek(twin.steps)
        assert whole(playback.game) == whole(twin) == as_it_was
    assert battle.round > 1


def test_a_packet_on_its_way_reaches_both_the_battle_and_its_copy():
    battle = after_a_quad()
    for each in (battle.copy(), battle):
        each.play()
        assert waiting(each) == [0, 4]


def test_a_packet_cannot_stay_on_its_way_for_over_300_ticks():
    battle = after_a_quad()
    for _ in range(299):
        battle.tick()
    with pytest.raises(IllegalMove, match="player 2 must take"):
        battle.tick()
    battle.tick(["2/garbage/4"])
    assert waiting(battle) == [0, 4]


def test_a_bad_input_is_refused_between_rounds_too():
    battle = new_battle()
    lose(battle, 0)
    with pytest.raises(BadValue, match="unknown input"):
        battle.play(["+warp"])
