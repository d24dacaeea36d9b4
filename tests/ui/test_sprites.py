"""The cache of pictures."""

from triptych.ui.draw.sprites import forget_sprites, solid


def test_a_keyword_argument_tells_two_pictures_apart(window):
    red, blue = (solid((2, 2), colour=colour) for colour in ((255, 0, 0), (0, 0, 255)))

    assert (red.get_at((0, 0))[:3], blue.get_at((0, 0))[:3]) == ((255, 0, 0), (0, 0, 255))
    assert solid((2, 2), colour=(255, 0, 0)) is red


def test_five_windows_of_pictures_are_kept_and_the_longest_unused_goes_first(window):
    def shade(grey):
        return solid((1280, 720), (grey, grey, grey))

    forget_sprites((1280, 720))
    pictures = [shade(grey) for grey in range(5)]
    shade(0)

    shade(5)

    assert all(shade(grey) is pictures[grey] for grey in (0, 2, 3, 4))
    assert shade(1) is not pictures[1]


def test_a_picture_too_large_to_keep_is_made_and_pushes_out_no_other(window):
    forget_sprites((1280, 720))
    small = solid((2, 2), (0, 0, 0))

    assert solid((2560, 2160), (0, 0, 0)).size == (2560, 2160)
    assert solid((2, 2), (0, 0, 0)) is small
