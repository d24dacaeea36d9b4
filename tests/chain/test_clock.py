"""The embedded chain's clock is stored, never goes back, and runs only while it is awake."""

import struct
import time
from contextlib import closing
from types import SimpleNamespace

import pytest
from solders.sysvar import CLOCK

from tests.support.chain import result
from tests.support.command import PATIENCE
from triptych.chain.node import Chain, Node
from triptych.chain.node import chain as chain_module
from triptych.chain.rpc import Rpc


def told(chain):
    """The slot and the Unix time that a program would be given."""
    data = Rpc(Node(chain)).accounts(CLOCK)[1][0].data
    return struct.unpack("<Q24xq", data)


def test_it_starts_at_the_real_time_and_a_slot_is_400_ms(chain):
    slot, began = told(chain)
    assert slot == 0
    assert abs(began - time.time()) < PATIENCE

    chain.pass_time(10)
    assert told(chain) == (25, began + 10)
    assert result(chain, "getSlot") == 25


def test_it_never_goes_back(chain):
    chain.pass_time(10)
    before = told(chain)
    chain.pass_time(-5)

    assert told(chain) == before


def test_a_restart_goes_on_from_the_same_moment_and_repeats_no_blockhash(tmp_path):
    hashes, moments = set(), []
    for _ in range(2):
        with closing(Chain(tmp_path / "chain.db")) as chain:
            moments.append(told(chain))
            for _ in range(5):
                chain.pass_time(0.4)
                hashes.add(result(chain, "getLatestBlockhash")["value"]["blockhash"])
            moments.append(told(chain))

    assert moments[1] == moments[2]
    assert len(hashes) == 10


@pytest.mark.parametrize(("gaps", "slot"), [([400] * 5, 5), ([1200], 3), ([400, 86_400_000], 2)])
def test_it_keeps_up_with_a_busy_machine_but_a_closed_laptop_costs_no_turn(
    chain, monkeypatch, gaps, slot
):
    machine, gaps = SimpleNamespace(ms=0), gaps[:]

    def wait(seconds):
        if not gaps:
            return True
        machine.ms += gaps.pop(0)
        return False

    clock = SimpleNamespace(monotonic_ns=lambda: machine.ms * 10**6)
    monkeypatch.setattr(chain_module, "time", clock)
    monkeypatch.setattr(chain._closing, "wait", wait)
    chain._beat()

    assert result(chain, "getSlot") == slot


def test_in_real_time_the_slot_advances_by_itself(monkeypatch):
    monkeypatch.setattr(chain_module, "SLOT_MS", 5)
    with closing(Chain(real_time=True)) as chain:
        deadline = time.monotonic() + PATIENCE
        while result(chain, "getSlot") < 3:
            assert time.monotonic() < deadline
            time.sleep(0.005)
