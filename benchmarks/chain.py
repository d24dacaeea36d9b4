"""The program's compute units, a match's calls to a cluster, and matches played in a second."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from random import Random

from solders.instruction import Instruction

from benchmarks.report import Figure
from tests.support import chain as moves
from tests.support.public_match import PublicMatch
from tests.support.vm import DAY, MODES, PRICES, RIGHT, WRONG, Duel, Vm
from triptych import duel as rules
from triptych.chain.accounts import Step
from triptych.chain.instructions import NAMES
from triptych.chain.node import Chain
from triptych.chain.simulation import simulate
from triptych.core.ticks import HOUR
from triptych.duel.money import LARGEST_STAKE

BUDGET_UNITS = 20_000
SEARCHED_MATCHES, TIMED_MATCHES, SIMULATED_MATCHES = 100, 200, 10  # the first in each mode
LONG_MATCH = 60  # rounds
LATE_SLOT = 10**19  # events print their numbers, so the longest cost the most


class MeteredVm(Vm):
    """A VM that counts transactions, and notes the most compute units of each instruction.

    Each transaction has one instruction, and is signed and verified.
    """

    def __init__(self) -> None:
        super().__init__()
        self.most, self.sent = Counter[str](), 0

    def send(self, instruction: Instruction) -> object:
        result, name = super().send(instruction), NAMES[instruction.data[0]]
        self.most[name] = max(self.most[name], result.compute_units_consumed())
        self.sent += 1
        return result


def play(duel: Duel, random: Random, trouble: float) -> None:
    """Play a random match from creation to settlement.

    `trouble` is the chance in each round of a hint, of a miss and of a late answer.
    """
    vm, match, hints = duel.vm, rules.new_match(duel.mode), {"X": [*PRICES], "O": [*PRICES]}
    while not match.over:
        cell, unused = random.choice(match.legal_cells()), hints[match.turn]
        duel.until(Step.COMMITTING, cell)
        if unused and random.random() < trouble:
            vm.send(duel.hint(unused.pop()))
            duel.until(Step.COMMITTING)
        vm.wait(1, vm.slot + random.randint(1, 4))
        index = WRONG if random.random() < trouble else RIGHT
        if late := random.random() < trouble:
            vm.wait(60)
            vm.send(random.choice((duel.commit, duel.timeout))())
        else:
            duel.play(cell, index=index)
        match = match.play(cell, index == RIGHT and not late, vm.slot)
    vm.send(duel.settle())


def most_units() -> Counter[str]:
    """Find the most compute units that each instruction takes, over many matches."""
    vm, random = MeteredVm(), Random(1)
    vm.wait(0, LATE_SLOT)
    for mode in MODES:
        for _ in range(SEARCHED_MATCHES):
            play(Duel(vm, mode, LARGEST_STAKE // 100), random, trouble=0.2)
        for name in NAMES:
            vm.send(Duel(vm, mode, LARGEST_STAKE // 100).ready_for(name))
        forfeited = Duel(vm, mode).until(Step.CHOOSING)
        while not forfeited.state.ending:
            vm.wait(DAY + 1)
            vm.send(forfeited.timeout())
    return vm.most


def speed(what: str, matches: int, transactions: int, began: float) -> Figure:
    seconds = time.perf_counter() - began
    rates = f"{matches / seconds:,.1f} matches, {transactions / seconds:,.0f} transactions"
    return Figure(what, f"{rates} a second")


def cluster_calls() -> Iterator[Figure]:
    """Count the house's calls under devnet's limits. Time is the chain's, so nothing waits."""
    with closing(Chain()) as chain:
        match = PublicMatch(chain)
        match.public.calls()
        for _ in range(LONG_MATCH):
            chain.pass_time(3)
            match.play("pick:0.0", moves.WRONG)
        each, refused = match.public.calls().total() / LONG_MATCH, match.public.turned_away.total()
        yield Figure("The house's calls in a round", f"{each:.0f}", "none refused", not refused)
        for how in ("stored", "fetched"):
            if how == "fetched":
                match.forget_transactions()
            match.restart()
            chain.pass_time(10)
            seconds = match.until(lambda: match.house_match.history.is_open, 600)
            calls = f"{match.public.calls().total()} calls, in look {seconds} at one a second"
            yield Figure(f"Reopening {LONG_MATCH} rounds, {how}", calls)


def measure() -> Iterator[Figure]:
    most = most_units()
    for name in NAMES:
        budget, met = f"under {BUDGET_UNITS:,}", 0 < most[name] < BUDGET_UNITS
        yield Figure(f"{name}, highest", f"{most[name]:,} compute units", budget, met)

    yield from cluster_calls()

    vm, random, began = MeteredVm(), Random(2), time.perf_counter()
    for _ in range(TIMED_MATCHES):
        play(Duel(vm), random, trouble=0)
    yield speed("Classic in the bare VM", TIMED_MATCHES, vm.sent, began)

    options = rules.MODES["classic"].resolve({"stake": "0.01"})
    simulate("classic", 0, options, HOUR)  # which loads the questions
    began = time.perf_counter()
    played = [simulate("classic", seed, options, HOUR) for seed in range(SIMULATED_MATCHES)]
    assert all(game.over for game, _ in played)
    sent = sum(len(signatures) for _, signatures in played)
    yield speed("Classic by bots, each on a new chain", SIMULATED_MATCHES, sent, began)
