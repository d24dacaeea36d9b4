import pytest

from triptych.ui.audio.notation import Note, read_bars, read_phrase

A_MINOR = "A2 A3 C4 E4"
F_MAJOR = "F2 A3 C4 F4"


def test_a_phrase_has_notes_rests_and_chords():
    assert read_phrase("A4:2 -:1 C4+E4:4") == (
        [Note(0, 2, 69, 1.0), Note(3, 4, 60, 1.0), Note(3, 4, 64, 1.0)],
        7,
    )


def test_one_bar_repeats_and_follows_the_chords():
    notes = read_bars("0:8 3':8", [A_MINOR, F_MAJOR])

    assert [(note.start, note.pitch) for note in notes] == [(0, 45), (8, 76), (16, 41), (24, 77)]


def test_drums_can_be_drawn():
    hard, soft = read_bars("x.........o.....", [A_MINOR])

    assert (hard.start, soft.start) == (0, 10)
    assert soft.strength < hard.strength


def test_a_bar_of_the_wrong_length_is_refused():
    with pytest.raises(ValueError, match="a bar of 15 steps"):
        read_bars("A4:8 C5:7", [A_MINOR])


def test_a_line_that_does_not_fit_its_chords_is_refused():
    with pytest.raises(ValueError, match="2 bars do not fit 3 chords"):
        read_bars("A4:16 | C5:16", [A_MINOR, F_MAJOR, A_MINOR])
