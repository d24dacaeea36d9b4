from collections import Counter

import pytest

from triptych.core.errors import BadValue
from triptych.core.rng import Rng, check_seed

PUBLISHED = {  # the first outputs of Vigna's splitmix64.c
    0: [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F, 0xF88BB8A8724C81EC],
    1234567: [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
        4593380528125082431,
        16408922859458223821,
    ],
}


@pytest.mark.parametrize("seed", PUBLISHED)
def test_the_generator_is_splitmix64(seed):
    rng = Rng(seed)
    assert [rng.next64() for _ in PUBLISHED[seed]] == PUBLISHED[seed]


def test_a_generator_made_from_the_state_of_another_goes_on_from_there():
    rng = Rng(1234567)
    rng.next64()
    assert Rng(rng.state).next64() == 3203168211198807973


def test_below_scales_an_output_to_the_limit():
    rng = Rng(1234567)
    assert [rng.below(100) for _ in range(5)] == [35, 17, 53, 24, 88]


def test_every_order_of_a_shuffle_is_about_as_likely():
    rng = Rng(1)
    counts = Counter("".join(rng.shuffled(tuple("abcd"))) for _ in range(24_000))
    assert len(counts) == 24
    assert all(sorted(order) == list("abcd") for order in counts)
    assert all(870 < count < 1130 for count in counts.values())  # four standard deviations


@pytest.mark.parametrize("seed", [0, 2**64 - 1])
def test_a_seed_is_any_64_bit_number(seed):
    assert check_seed(seed) == seed


@pytest.mark.parametrize("seed", [-1, 2**64, 1.0, "1", True, None])
def test_any_other_seed_is_refused(seed):
    with pytest.raises(BadValue, match="seed must be a whole number"):
        check_seed(seed)
