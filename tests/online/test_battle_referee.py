"""A battle's referee and two players, on a clock and a line that the test controls."""

import random

import msgspec
import pytest

from tests.support.online import heaping
from triptych.core.errors import IllegalMove
from triptych.online import wire
from triptych.online.battle.client import BattleClient
from triptych.online.battle.referee import BattleReferee
from triptych.online.battle.round import run_of
from triptych.runs.registry import GAMES
from triptych.stack import Board, Handling
from triptych.stack.bot import Bot
from triptych.stack.setup import Setup

DROP = ["+hard_drop", "-hard_drop"]
QUAD = ["+cw", "-cw", *["+right", "-right"] * 5, *DROP]


def setup(first_to=1, seed=1, **more):
    return Setup(
        mode="battle", seed=seed, options={"first_to": first_to, "pro": True},
        handling=Handling(), rival=Handling(), names=("Fox", "Owl"), **{"board": Board(), **more},
    )  # fmt: skip


def ready_for_a_quad():
    return setup(board=Board.from_rows(["#.........", *["#########."] * 4]), queue="I")


class Table:
    """Seats are driven by hand, a batch at a time."""

    def __init__(self, battle=None):
        self.now, self.referee, self.ends = 0.0, BattleReferee(1, battle or setup(), 0.0), [0, 0]

    def send(self, seat, end, entries=()):
        batch = wire.Batch(1, 1, self.ends[seat], end, list(entries))
        self.ends[seat] = end
        return self.referee.take(seat, batch, self.now)

    def wait(self, seconds, playing=()):
        for _ in range(round(seconds * 10)):
            self.now += 0.1
            for seat in playing:
                self.send(seat, max(self.referee.clock(self.now), self.ends[seat]))
            self.referee.keep_time(self.now)

    @property
    def absent(self):
        return self.referee.state(self.now).absent


def drops(first, count=20):
    return [(first + step, DROP) for step in range(count)]


def test_a_top_out_is_not_judged_until_the_other_stream_reaches_it():
    table = Table()
    table.send(0, 25, drops(5))
    assert not table.referee.over
    table.send(1, 25)
    assert (table.referee.over, table.referee.winner) == (True, 1)


def test_the_earlier_top_out_loses_though_it_arrives_later():
    table = Table()
    table.send(0, 26, drops(6))
    table.send(1, 25, drops(5))
    assert table.referee.winner == 0


def test_two_top_outs_on_one_tick_draw_the_round_and_another_follows():
    table = Table()
    table.send(0, 25, drops(5))
    table.send(1, 25, drops(5))
    assert [verdict.winner for verdict in table.referee.verdicts] == [None]
    table.wait(2.7)
    assert (table.referee.over, table.referee.state(table.now).round) == (False, 2)


def test_the_server_says_what_garbage_a_batch_has_sent():
    assert Table(ready_for_a_quad()).send(0, 10, [(3, QUAD)]).garbage == [(3, 4)]


@pytest.mark.parametrize(
    "entries",
    [[(4, ["garbage/1"])], [(3, ["garbage/4"])], [(4, ["garbage/4", "garbage/4"])]],
    ids=["a smaller packet", "before it was sent", "twice"],
)
def test_only_the_garbage_that_was_sent_can_be_taken(entries):
    table = Table(ready_for_a_quad())
    table.send(0, 10, [(3, QUAD)])
    with pytest.raises(IllegalMove, match="garbage that was sent"):
        table.send(1, 10, entries)


def test_garbage_may_be_left_for_two_seconds_and_no_longer():
    table = Table(ready_for_a_quad())
    table.wait(0.1)
    table.send(0, 6, [(5, QUAD)])
    table.wait(1.9, playing=(0, 1))
    with pytest.raises(IllegalMove, match="untaken"):
        table.wait(0.3, playing=(0, 1))


@pytest.mark.parametrize("text", ["practice", "handling/das=1", "place/I/north/3/0/none/0", "+x"])
def test_a_battle_takes_only_keys(text):
    with pytest.raises(IllegalMove, match="neither a key"):
        Table().send(0, 10, [(3, [text])])


@pytest.mark.parametrize("entries", [[(5, DROP), (5, DROP)], [(10, DROP)], [(2, [])]])
def test_steps_out_of_order_or_past_the_batch_are_refused(entries):
    with pytest.raises(IllegalMove, match="out of order"):
        Table().send(0, 10, entries)


def test_a_clock_that_runs_fast_is_dropped():
    table = Table()
    table.wait(1, playing=(0, 1))
    with pytest.raises(IllegalMove, match="too fast"):
        table.send(0, 120)


def test_a_clock_at_half_speed_is_dropped():
    table = Table()

    def half_speed(seconds):
        for _ in range(seconds * 10):
            table.wait(0.1, playing=(1,))
            table.send(0, table.ends[0] + 3)

    half_speed(3)
    with pytest.raises(IllegalMove, match="too slow"):
        half_speed(2)


def test_silence_pauses_the_battle_like_a_lost_connection():
    table = Table()
    table.wait(2, playing=(0, 1))
    table.wait(1.5, playing=(0,))
    assert list(table.absent) == [1]


def test_a_pause_stops_the_checks_and_ends_in_a_loss_after_thirty_seconds():
    table = Table(ready_for_a_quad())
    table.send(0, 10, [(3, QUAD)])
    table.referee.lose(1, table.now)
    table.wait(29.8)
    assert table.send(1, 0) is not None
    assert not table.referee.over
    table.wait(0.4)
    assert (table.referee.winner, table.referee.why) == (
        0,
        "Owl did not come back within 30 seconds",
    )


def test_a_third_disconnection_loses():
    table = Table()
    for _ in range(2):
        table.referee.lose(0, table.now)
        table.wait(20)
        table.referee.regain(0, table.now)
        table.wait(3, playing=(0, 1))
    assert not table.referee.over
    table.referee.lose(0, table.now)
    assert table.referee.winner == 1


def test_nobody_wins_if_neither_comes_back():
    table = Table()
    for seat in (0, 1):
        table.referee.lose(seat, table.now)
    table.wait(31)
    assert (table.referee.over, table.referee.winner) == (True, None)


def test_nobody_is_blamed_for_the_servers_own_stall():
    table = Table()
    table.wait(2, playing=(0, 1))
    table.now += 10
    table.send(0, table.ends[0] + 6)
    table.wait(3, playing=(0, 1))
    assert (table.referee.over, table.absent) == (False, {})


class Line:
    """Two players and a spectator, each some frames from the referee."""

    def __init__(self, battle, seed, delay):
        self.rng, self.delay, self.frame = random.Random(seed), delay, 0
        self.referee, self.clients, self.sent = BattleReferee(1, battle, 0.0), {}, [[], []]
        self.up, self.down = {0: [], 1: []}, {0: [], 1: [], None: []}
        self.back_at = {}

    def post(self, queue, message):
        due = max(queue[-1][0] if queue else 0, self.frame + self.rng.randint(*self.delay))
        queue.append((due, type(message), wire.encode(message)))

    def arrived(self, queue):
        while queue and queue[0][0] <= self.frame:
            _, kind, data = queue.pop(0)
            yield msgspec.json.decode(data, type=kind)

    def cut(self, seat):
        self.back_at[seat] = self.frame + self.rng.randint(5, 400)
        if self.rng.random() < 0.5:  # else the server has only the silence to go by
            self.referee.lose(seat, self.frame / 60)

    def step(self, keys):
        self.frame += 1
        now, referee = self.frame / 60, self.referee
        for seat, frame in list(self.back_at.items()):
            self.up[seat].clear()
            self.down[seat].clear()
            if frame == self.frame:
                del self.back_at[seat]
                referee.lose(seat, now)
                self.post(self.down[seat], referee.state(now))
        for seat, queue in self.up.items():
            for message in self.arrived(queue):
                if isinstance(message, wire.Here):
                    referee.regain(seat, now)
                elif relayed := referee.take(seat, message, now):
                    for other in (1 - seat, None):
                        self.post(self.down[other], relayed)
                self.tell(now)
        referee.keep_time(now)
        self.tell(now)
        for seat, queue in self.down.items():
            for message in () if seat in self.back_at else self.arrived(queue):
                self.hear(seat, message, now)
            if seat in self.clients:
                self.clients[seat].advance(now, keys.get(seat))

    def tell(self, now):
        if self.referee.changed:
            self.referee.changed = False
            for queue in self.down.values():
                self.post(queue, self.referee.state(now))

    def hear(self, seat, message, now):
        def send(message):
            self.sent[seat].append(self.frame)
            self.post(self.up[seat], message)

        if isinstance(message, wire.Relayed):
            self.clients[seat].hear(message, now)
        elif seat in self.clients:
            self.clients[seat].follow(message, now)
        else:
            self.clients[seat] = BattleClient(message, seat, send, now)


def bot_then_heap(pieces):
    bots = {}
    return lambda game: (
        heaping(game) if game.pieces >= pieces
        else bots.setdefault(game, Bot(ticks_a_tap=2, width=1, depth=1)).inputs(game)
    )  # fmt: skip


@pytest.mark.parametrize("seed", range(12))
def test_whatever_the_line_does_a_battle_replays_in_lockstep(seed):
    line = Line(setup(first_to=2, seed=seed, countdown=90), seed, (1, 2 * seed + 1))
    keys = {0: bot_then_heap(45), 1: bot_then_heap(35)}
    cuts = {line.rng.randrange(40, 700): 0, line.rng.randrange(700, 1300): 1}
    while not (
        len(line.clients) == 3 and all(client.state.over for client in line.clients.values())
    ):
        line.step(keys)
        if line.frame in cuts:
            line.cut(cuts[line.frame])
        assert line.frame < 20_000
    referee = line.referee
    lockstep = GAMES["stack"].rerun(run_of(referee.setup, referee.rounds()))
    assert referee.why == ""
    assert (lockstep.over, lockstep.winner, max(lockstep.wins)) == (True, referee.winner, 2)
    for client in line.clients.values():
        for side in client.round.sides:
            while side.backlog:
                side.step()
        assert client.round.verdict() == referee.verdicts[-1]


def test_a_key_acts_in_the_next_frame_however_slow_the_line():
    line, waiting = Line(setup(), 0, (20, 20)), []
    keys = {0: lambda game: [waiting.pop()] if waiting else [], 1: lambda game: []}
    for _ in range(100):
        line.step(keys)
    waiting.append("+hard_drop")
    line.step(keys)
    assert line.clients[0].round.sides[0].game.pieces == 1


def test_a_client_sends_at_most_twenty_batches_a_second():
    line = Line(setup(), 0, (2, 2))
    for _ in range(300):
        line.step(dict.fromkeys((0, 1), lambda game: ["+left", "-left"]))
    frames = line.sent[0]
    assert len(frames) > 50
    assert all(later - earlier >= 60 for earlier, later in zip(frames, frames[20:], strict=False))
