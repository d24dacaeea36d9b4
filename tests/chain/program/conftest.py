import pytest

from tests.support.vm import Duel, Vm


@pytest.fixture
def vm():
    return Vm()


@pytest.fixture
def duel(vm):
    """A Classic match for 0.01 SOL, not yet created."""
    return Duel(vm)
