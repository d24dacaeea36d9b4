"""Fitting any picture into the small WebP file that a question carries."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from math import sqrt
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageCms, ImageOps, ImageStat, UnidentifiedImageError

from triptych.trivia.question import LARGEST_PICTURE
from triptych.trivia.readers import limits
from triptych.trivia.readers.reading import Unusable

_PHOTO_SIDE, _DIAGRAM_SIDE = 1024, 1280  # pixels, on the longer side
_CARD_SIDE = 640
_LONGEST_DRAWN = 2048  # a card refuses a picture with a longer side
# Only these decoders see a stranger's bytes. Pillow would hand an EPS file to another program.
_KINDS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF", "AVIF")
_ANIMATED_KINDS = ("PNG", "GIF", "WEBP", "AVIF")  # a JPEG's second frame is a preview
_PAPER, _SLATE = (255, 255, 255), (20, 25, 48)
_PALE = 225  # of 255: ink as bright as this is lost on paper
_FAINT = 64  # of 255: what is less opaque than this is a shadow or an edge
_FLAT_COLOURS, _FLAT_SHARE = 16, 0.8  # so few colours cover so much of a diagram
_BEST_QUALITY, _PHOTO_QUALITY, _LOWEST_QUALITY = 85, 60, 30


class Fitted(NamedTuple):
    """A picture that has been made to fit a question's card."""

    webp: bytes
    was_animated: bool = False


def count_pixels(original: Path | bytes) -> int:
    """Find a picture's size from its header alone. Raises Unusable."""
    with _opened(original) as image:
        return image.width * image.height


def fit(data: bytes) -> Fitted:
    """Make a picture upright, visible on any ground, free of metadata and small. Raises Unusable.

    One that is all of those already is returned as it is, so that no round trip wears it down.
    """
    with _opened(data) as image:
        animated = image.format in _ANIMATED_KINDS and getattr(image, "is_animated", False)
        if len(data) <= LARGEST_PICTURE and not animated and _is_ready(image):
            image.load()  # which finds any damage
            return Fitted(data)
        plain = _plain(image)
    return Fitted(_compressed(plain), animated)


def rewritten(data: bytes) -> bytes:
    """Fit a picture, keeping nothing of its file but the pixels. Raises Unusable."""
    with _opened(data) as image:
        plain = _plain(image)
    return _compressed(plain)


@contextmanager
def _opened(original: Path | bytes) -> Iterator[Image.Image]:
    too_large = Unusable(f"its picture is over {limits.MOST_PIXELS // 10**6} megapixels")
    file = BytesIO(original) if isinstance(original, bytes) else original
    try:
        with Image.open(file, formats=_KINDS) as image:
            if image.width * image.height > limits.MOST_PIXELS:
                raise too_large
            yield image
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        raise Unusable("its picture is not a PNG, JPEG, GIF, WebP, BMP, TIFF or AVIF") from None
    except Unusable:
        raise
    except Exception:  # Pillow's decoders raise a dozen kinds of error on damaged data
        raise Unusable("its picture is damaged") from None


def _is_ready(image: Image.Image) -> bool:
    """Whether a card, which draws on white, can show a picture as it is."""
    return (
        image.format == "WEBP"
        and max(image.size) <= _LONGEST_DRAWN
        and not image.info.keys() & {"exif", "xmp", "icc_profile"}
        and not (image.has_transparency_data and _needs_dark_ground(image))
    )


def _plain(image: Image.Image) -> Image.Image:
    """Reduce a picture to upright sRGB pixels, no more of them than are worth keeping."""
    profile = image.info.get("icc_profile")
    image.draft(None, _size_within(image, _DIAGRAM_SIDE))  # a JPEG decodes faster when smaller
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip to white
        image = image.convert("I").point(lambda level: level / 257).convert("L")
    if image.has_transparency_data:
        image = _flattened(image.convert("RGBA"))
    elif image.mode not in ("L", "RGB", "CMYK"):
        image = image.convert("RGB")
    image = _shrunk(image, _DIAGRAM_SIDE)
    if profile:
        with suppress(ImageCms.PyCMSError):  # with a broken profile the colours are still close
            own, srgb = BytesIO(profile), ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, own, srgb, outputMode="RGB") or image
    image = image.convert("RGB")
    image.info.clear()
    return image


def _flattened(image: Image.Image) -> Image.Image:
    """Put a see-through picture on white, or on a dark ground if it is drawn in white."""
    ground = Image.new("RGB", image.size, _SLATE if _needs_dark_ground(image) else _PAPER)
    ground.paste(image, mask=image)
    return ground


def _needs_dark_ground(image: Image.Image) -> bool:
    """Whether an RGBA picture has clear parts, and nothing in the rest that shows on white."""
    solid = image.getchannel("A").point(lambda alpha: 255 * (alpha > _FAINT))
    ink = ImageStat.Stat(image.convert("L"), solid)
    is_partly_clear = 0 < ink.count[0] < image.width * image.height
    return is_partly_clear and ink.median[0] > _PALE and ink.extrema[0][0] > _PALE / 2


def _compressed(image: Image.Image) -> bytes:
    """Encode as well as there is room for.

    A photograph gives up pixels before quality, down to the size of a card. A diagram keeps its
    pixels for as long as it can, since they are what its small text is made of.
    """
    if not (is_diagram := _is_diagram(image)):
        image = _shrunk(image, _PHOTO_SIDE)
    for webp in _at_full_size(image, is_diagram):
        if len(webp) <= LARGEST_PICTURE:
            return webp
    quality, side = _LOWEST_QUALITY if is_diagram else _PHOTO_QUALITY, max(image.size)
    while len(webp := _webp(_shrunk(image, side), quality)) > LARGEST_PICTURE:
        # Bytes go roughly with the area, but a long step would overshoot on fine grain.
        smaller = int(side * max(0.97 * sqrt(LARGEST_PICTURE / len(webp)), 0.7))
        if smaller < _CARD_SIDE and quality > _LOWEST_QUALITY:
            quality, smaller = _LOWEST_QUALITY, min(side, _CARD_SIDE)
        side = smaller
    return webp


def _at_full_size(image: Image.Image, is_diagram: bool) -> Iterator[bytes]:
    """Yield the encodings that are worth trying before pixels are given up, best first."""
    if is_diagram:
        yield _lossless(image)
        yield _lossless(image.quantize(256, Image.Quantize.FASTOCTREE))
    yield _webp(image, _BEST_QUALITY)
    if is_diagram:
        yield _webp(image, _PHOTO_QUALITY)
        yield _lossless(image.quantize(32, Image.Quantize.FASTOCTREE))


def _is_diagram(image: Image.Image) -> bool:
    sample = image.resize(_size_within(image, 160), Image.Resampling.NEAREST)
    pixels = sample.width * sample.height
    counts = sorted((count for count, _ in sample.getcolors(pixels) or ()), reverse=True)
    return sum(counts[:_FLAT_COLOURS]) >= _FLAT_SHARE * pixels


def _size_within(image: Image.Image, side: int) -> tuple[int, int]:
    longer = max(*image.size, side)
    return max(image.width * side // longer, 1), max(image.height * side // longer, 1)


def _shrunk(image: Image.Image, side: int) -> Image.Image:
    return image.resize(_size_within(image, side), Image.Resampling.LANCZOS, reducing_gap=3)


def _lossless(image: Image.Image) -> bytes:
    return _webp(image, 25, lossless=True)  # the quality is then the effort


def _webp(image: Image.Image, quality: int, *, lossless: bool = False) -> bytes:
    file = BytesIO()
    image.save(file, "WEBP", quality=quality, lossless=lossless)
    return file.getvalue()
