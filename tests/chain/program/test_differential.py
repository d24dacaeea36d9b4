"""Random matches leave the program and the Python rules in the same state after every turn."""

from collections import Counter
from random import Random

import pytest

from tests.support.vm import (
    ALL_HINTS,
    DAY,
    DIGEST,
    HOUSE,
    MODES,
    NONCE,
    PRICES,
    SALT,
    SIGNATURE_FEE,
    Duel,
    O,
    X,
    commitment,
    seal,
)
from triptych.chain.accounts import Step, cell_number
from triptych.duel import money, new_match
from triptych.duel.events import Closed, Grew, Shifted

KEY = {"X": X, "O": O}
IN_EVERY_MODE = {
    "right", "wrong", "late commit", "late timeout", "late reveal", "timeout at CHOOSING",
    "timeout at COMMITTING", "timeout at REVEALING", "X line", "O line", "forfeit", "resignation",
    *PRICES,
}  # fmt: skip
BY_MODE = {
    "classic": {"draw", "odd lamport"},
    "shifting": {"draw", "down", "up", "right shift", "left", "won by the rival's shift"},
    "scaleup": {"size 4", "size 5"},
    "blitz": {"draw"},
    "ultimate": {"draw", "X board", "O board", "None board"},
}


class Pair:
    """One match, on the chain and in Python. A turn is one transaction unless time must pass."""

    def __init__(self, vm, mode, seed, seen):
        self.vm, self.seen, self.random = vm, seen, Random(f"{mode} {seed}")
        self.duel = Duel(vm, mode, self.random.randrange(10**7, 10 ** self.random.randint(8, 13)))
        self.match, self.make = new_match(mode), self.duel.make
        self.limit = 300 if mode == "blitz" else DAY
        self.skill = self.random.choice((0.6, 0.9, 1))
        self.absence = self.random.choice((0, 0.03, 0.03, 0.6))
        self.question, self.used = 1, {"X": set(), "O": set()}
        self.pending, self.signers = [], {}
        self.spent = dict.fromkeys((X, O, HOUSE), 0)

    def play_out(self):
        duel = self.duel
        with self.vm.gains() as gained:
            self.add(duel.create(), X, HOUSE)
            self.add(duel.join(), O)
            self.flush()
            while not self.match.over:
                self.turn()
                self.compare()
            self.add(duel.settle(), HOUSE)
            self.flush()

        end, pot = self.match.end, money.pot_of(duel.stake, [*self.used["X"], *self.used["O"]])
        x, o, fee = money.settlement(pot, end)
        due = {X: x - duel.stake, O: o - duel.stake, HOUSE: fee}
        assert gained == [due[key] - self.spent[key] for key in due]
        assert duel.closed
        self.seen[f"{end.winner} line" if end.ending == "line" else end.ending] += 1
        self.seen["odd lamport"] += fee > pot * 250 // 10_000

    def turn(self):
        random, match = self.random, self.match
        if random.random() < 0.004:
            mark = random.choice("XO")
            self.add(self.make.resign_game(KEY[mark]), KEY[mark])
            self.match = match.resign(mark)
        else:
            self.vm.wait(random.randrange(100), slot=self.vm.slot + random.randrange(1, 250))
            self.match = self.lapse() if random.random() < self.absence else self.answer()
        self.question += 1
        self.flush()
        self.note_events(match.turn)

    def answer(self):
        random, cell = self.random, self.random.choice(self.match.legal_cells())
        right, allowed = self.ask(cell)
        if random.random() < 0.03:
            self.wait(allowed + 1)
            if random.random() < 0.5:
                self.seen["late commit"] += 1
                self.commit(right)
            else:
                self.seen["late timeout"] += 1
                self.add(self.make.timeout_turn(self.at), HOUSE)
            return self.match.play(cell, False, self.vm.slot)
        if random.random() < 0.03:
            self.wait(allowed)
        index = right if random.random() < self.skill else (right + random.randint(1, 5)) % 6
        self.seen["right" if index == right else "wrong"] += 1
        self.commit(index)
        self.open(right)
        self.reveal(index)
        return self.match.play(cell, index == right, self.vm.slot)

    def lapse(self):
        step = self.random.choice((Step.CHOOSING, Step.COMMITTING, Step.REVEALING))
        if step is not Step.CHOOSING:
            right, _ = self.ask(self.random.choice(self.match.legal_cells()))
        if step is Step.REVEALING:
            self.commit(right)
            self.open(right)
        self.wait(self.limit + 1)
        if step is Step.REVEALING and self.random.random() < 0.5:
            self.seen["late reveal"] += 1
            self.reveal(right)
        else:
            self.seen[f"timeout at {step.name}"] += 1
            self.add(self.make.timeout_turn(self.at), HOUSE)
        return self.match.time_out(self.vm.slot)

    def ask(self, cell):
        """Gives the right index, and the seconds to the answer deadline."""
        number = cell_number(self.match.mode, cell)
        self.add(self.make.choose_cell(self.player, self.at, number), self.player)
        right, allowed = self.pose()
        used = self.used[self.match.turn]
        while used != ALL_HINTS and self.random.random() < 0.08:
            hint = self.random.choice(sorted(ALL_HINTS - used))
            self.add(self.make.claim_hint(self.player, HOUSE, self.at, hint), self.player)
            used.add(hint)
            self.seen[hint] += 1
            self.spent[self.player] += PRICES[hint]
            self.spent[HOUSE] -= PRICES[hint] * 80 // 100
            allowed += 30 * (hint == "time")
            if hint == "skip":
                self.question += 1
                right, allowed = self.pose()
        return right, allowed

    def pose(self):
        right, seconds = self.random.randrange(6), self.random.choice((15, 20, 30))
        sealed = seal(self.duel.address, self.question, right)
        self.add(self.make.pose_question(HOUSE, self.at, sealed, seconds, ALL_HINTS), HOUSE)
        return right, seconds + 5

    def commit(self, index):
        self.add(self.make.commit_answer(self.player, self.at, commitment(index)), self.player)

    def open(self, right):
        self.add(self.make.open_question(HOUSE, self.at, DIGEST, right, SALT), HOUSE)

    def reveal(self, index):
        self.add(self.make.reveal_answer(self.player, self.at, index, NONCE), self.player)

    @property
    def player(self):
        return KEY[self.match.turn]

    @property
    def at(self):
        return self.match.rounds + 1, self.question

    def add(self, instruction, *signers):
        self.pending.append(instruction)
        self.signers.update(dict.fromkeys(signers))

    def flush(self):
        if self.pending:
            signers = list(self.signers)
            self.vm.send(*self.pending, signers=signers)
            self.spent[signers[0]] += SIGNATURE_FEE * len(signers)
            self.pending, self.signers = [], {}

    def wait(self, seconds):
        self.flush()
        self.vm.wait(seconds, slot=self.vm.slot + self.random.randrange(1, 250))

    def compare(self):
        state, match = self.duel.state, self.match
        assert state.rows == match.rows
        assert state.target == getattr(match.board, "target", None)
        assert (state.turn, state.at, state.lapses) == (match.turn, self.at, match.lapses)
        assert state.step is (Step.SETTLING if match.over else Step.CHOOSING)
        assert (state.ending, state.winner) == (match.end and match.end.ending, match.winner)
        assert state.used_hints == (self.used["X"], self.used["O"])
        assert state.pot == money.pot_of(self.duel.stake, [*self.used["X"], *self.used["O"]])
        assert state.seal == state.commitment == bytes(32)

    def note_events(self, mover):
        for event in self.match.events:
            match event:
                case Shifted(direction):
                    self.seen["right shift" if direction == "right" else direction] += 1
                    self.seen["won by the rival's shift"] += self.match.winner not in (None, mover)
                case Grew(size):
                    self.seen[f"size {size}"] += 1
                case Closed(_, owner):
                    self.seen[f"{owner} board"] += 1


def compare_matches(vm, mode, count):
    """Gives how often each kind of thing happened in them."""
    seen = Counter()
    for seed in range(count):
        try:
            Pair(vm, mode, seed, seen).play_out()
        except AssertionError as failure:
            failure.add_note(f"in {mode} with seed {seed}")
            raise
    return seen


@pytest.mark.parametrize("mode", MODES)
def test_the_program_and_the_python_rules_agree_after_every_turn(vm, mode):
    assert {"right", "wrong", "X line", "O line"} <= set(+compare_matches(vm, mode, 40))


@pytest.mark.long
@pytest.mark.parametrize("mode", MODES)
def test_they_agree_in_500_matches_with_every_kind_of_turn_and_ending(vm, mode):
    seen = compare_matches(vm, mode, 500)

    assert (IN_EVERY_MODE | BY_MODE[mode]) - set(+seen) == set()
