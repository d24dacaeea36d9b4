"""The frame loop's clock, on a made-up one."""

import pytest

from triptych.ui.pacer import Pacer

SECOND = 1_000_000_000


class Clock:
    def __init__(self, oversleep=0):
        self.now, self.oversleep = 12345, oversleep

    def sleep(self, seconds):
        self.now += max(1, round(seconds * SECOND)) + self.oversleep


@pytest.mark.parametrize("display_hz", [24, 30, 50, 59.94, 60, 75, 144, 1000])
@pytest.mark.parametrize("oversleep", [0, 1_500_000])
def test_a_minute_is_3600_ticks_at_any_display_rate(display_hz, oversleep):
    clock = Clock(oversleep)
    pacer, end, ticks = Pacer(lambda: clock.now, clock.sleep), clock.now + 60 * SECOND, 0
    refresh = round(SECOND / display_hz)
    while True:
        ticks += pacer.wait()
        if clock.now >= end:
            break
        clock.now += refresh - clock.now % refresh  # the flip waits for the display

    assert 3600 <= ticks <= 3600 + 60 / display_hz + 1


def test_after_a_stall_it_catches_up_five_ticks_and_no_more():
    clock = Clock()
    pacer = Pacer(lambda: clock.now, clock.sleep)
    clock.now += 3 * SECOND

    assert [(pacer.wait(), pacer.stalled) for _ in range(3)] == [(5, True), (1, False), (1, False)]
