"""A GIF written a frame at a time, so that a long one takes no more memory than a short one."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from PIL import GifImagePlugin, Image

from triptych.ui.camera import Pixels

_UNCHANGED = 255  # the palette's transparent entry
_KEEP_LAST_FRAME = 1  # a disposal method
_LONGEST_HOLD = 600_000  # ms; the field has 16 bits of hundredths
# An ordered dither hides the bands in a gradient, and unlike error diffusion it stands still.
_BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) // 3 - 2


def gif_of(
    frames: Iterable[Pixels], samples: Sequence[Pixels], milliseconds: int
) -> Iterator[bytes]:
    """Yield the pieces of a looping GIF, in which each frame holds only what has changed.

    The `samples` decide its one palette.
    """
    height, width, _ = samples[0].shape
    palette = _palette_for(samples)
    dither = np.tile(_BAYER, (height // 4 + 1, width // 4 + 1))[:height, :width, None]
    screen = Image.new("P", (width, height))
    screen.putpalette([*(palette.getpalette() or []), *[0] * 768][:768])
    yield from GifImagePlugin.getheader(screen, info={"loop": 0, "optimize": False})[0]
    shown = np.full((height, width), _UNCHANGED, np.uint8)
    waiting, hold = None, 0
    for frame in frames:
        dithered = Image.fromarray((frame + dither.astype(np.int16)).clip(0, 255).astype(np.uint8))
        indices = np.asarray(dithered.quantize(palette=palette, dither=Image.Dither.NONE))
        changed = indices != shown
        if changed.any() or hold >= _LONGEST_HOLD:
            if waiting is not None:
                yield from _frame(waiting, hold)
            waiting, shown, hold = np.where(changed, indices, _UNCHANGED), indices, 0
        hold += milliseconds
    if waiting is not None:
        yield from _frame(waiting, hold)
    yield b";"


def _palette_for(samples: Sequence[Pixels]) -> Image.Image:
    """Choose the colours: half by area, for the ground, and half by spread, for highlights."""
    sheet = Image.fromarray(np.concatenate([sample[::2, ::2] for sample in samples]))
    halves = (Image.Quantize.MEDIANCUT, 112), (Image.Quantize.MAXCOVERAGE, _UNCHANGED - 112)
    colours = [
        level
        for method, count in halves
        for level in (sheet.quantize(count, method).getpalette() or [])[: 3 * count]
    ]
    palette = Image.new("P", (1, 1))
    palette.putpalette(colours)
    return palette


def _frame(indices: Pixels, milliseconds: int) -> list[bytes]:
    box = Image.fromarray(indices != _UNCHANGED).getbbox() or (0, 0, 1, 1)
    return GifImagePlugin.getdata(
        Image.fromarray(indices).crop(box), box[:2],
        duration=milliseconds, transparency=_UNCHANGED, disposal=_KEEP_LAST_FRAME,
    )  # fmt: skip
