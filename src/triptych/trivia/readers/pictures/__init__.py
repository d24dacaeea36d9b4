"""Gives questions their pictures. Import it only when one is needed: Pillow is slow to load.

- `files` finds the picture that a quiz names.
- `fitting` makes one picture small enough for a pack.
- `batch` does both for all of a quiz's pictures, within the limits.
"""

from triptych.trivia.readers.pictures.batch import FittedPictures, fit_all

__all__ = ["FittedPictures", "fit_all"]
