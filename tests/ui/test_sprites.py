"""The cache of pictures."""

from triptych.ui.draw.sprites import solid


def test_a_keyword_argument_tells_two_pictures_apart(window):
    red, blue = (solid((2, 2), colour=colour) for colour in ((255, 0, 0), (0, 0, 255)))

    assert (red.get_at((0, 0))[:3], blue.get_at((0, 0))[:3]) == ((255, 0, 0), (0, 0, 255))
    assert solid((2, 2), colour=(255, 0, 0)) is red
