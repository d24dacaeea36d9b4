from contextlib import closing

import pytest

from tests.support.chain import Venue
from triptych.chain.node import Chain


@pytest.fixture
def chain():
    with closing(Chain()) as chain:
        yield chain


@pytest.fixture
def venue(tmp_path):
    with closing(Venue(tmp_path / "venue", category="Fruit")) as venue:
        yield venue
