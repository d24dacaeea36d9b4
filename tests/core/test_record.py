import pytest

from triptych.core.errors import BadReplay
from triptych.core.record import InputLog, read_inputs


def entries(text, after=None):
    return [(entry.step, entry.inputs) for entry in read_inputs(text, after)]


def test_an_entry_is_written_with_the_steps_since_the_one_before():
    log = InputLog()
    log.add(0, ["+left"])
    log.add(7, ["-left", "+hard_drop"])
    log.add(10, ["-hard_drop"])
    assert log.text() == "0:+left 7:-left,+hard_drop 3:-hard_drop"


def test_an_empty_log_has_no_entries():
    assert entries(InputLog().text()) == []


def test_a_long_log_reads_back_whole_and_in_order():
    written = [(step, [f"+key{step}"]) for step in range(2, 6000, 3)]
    log = InputLog()
    for step, inputs in written:
        log.add(step, inputs)
    assert entries(log.text()) == written


def test_a_copy_shares_the_past_but_not_the_future():
    log = InputLog()
    log.add(3, ["+cw"])
    twin = log.copy()
    log.add(4, ["-cw"])
    twin.add(9, ["+hold"])
    assert (log.text(), twin.text()) == ("3:+cw 1:-cw", "3:+cw 6:+hold")


def test_reading_can_go_on_from_an_entry_already_read():
    text = "2:+cw 3:-cw 5:+hold"
    assert entries(text, after=next(read_inputs(text))) == [(5, ["-cw"]), (10, ["+hold"])]


@pytest.mark.parametrize("text", ["+cw", "3:", ":+cw", "-1:+cw", "1:+cw 0:-cw", "1234567890:+cw"])
def test_a_malformed_entry_is_damage(text):
    with pytest.raises(BadReplay, match="is not an input"):
        entries(text)
