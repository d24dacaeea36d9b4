"""A question's picture: where it may come from, how it is fitted, and the limits."""

import json
import random
import struct
import sys
import zlib
from base64 import b64encode
from io import BytesIO
from urllib.parse import quote_from_bytes

import pytest
from PIL import ExifTags, Image, ImageChops, ImageCms, ImageDraw

from tests.support.packs import dropped, picture_file, read, reasons, refused
from triptych.trivia.readers import limits
from triptych.trivia.readers.pictures import batch

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
ROOM = 48 * 1024


def quiz(*names):
    """A question for each picture, from line 2, and then one with none."""
    records = (
        json.dumps({"question": f"Q{n}?", "answer": "yes", "wrong": ["no"], "picture": name})
        for n, name in enumerate([*names, ""])
    )
    return ("[\n" + ",\n".join(records) + "]").encode()


def uri(data):
    return f"data:image/png;base64,{b64encode(data).decode()}"


def saved(image, kind="PNG", **how):
    file = BytesIO()
    image.save(file, kind, **how)
    return file.getvalue()


def fitted(data):
    webp = read(quiz(uri(data))).questions[0].picture
    assert 0 < len(webp) <= ROOM
    return webp


def shown(data):
    return Image.open(BytesIO(fitted(data)), formats=["WEBP"])


def near(pixel, colour):
    return all(abs(have - want) <= 12 for have, want in zip(pixel, colour, strict=True))


def png_header(width, height):
    """A PNG that states a size, and has no pixels to decode."""

    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(b"IDAT") + chunk(b"IEND")


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "quiz"
    (folder / "my pictures").mkdir(parents=True)
    (folder / "my pictures" / "red.png").write_bytes(picture_file())
    (tmp_path / "private.png").write_bytes(picture_file("blue"))
    return folder


@pytest.fixture
def fits(monkeypatch):
    """The pictures that have been handed to the fitter."""
    calls, fit = [], batch.fit
    monkeypatch.setattr(batch, "fit", lambda data: calls.append(data) or fit(data))
    return calls


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF", "AVIF"])
def test_every_common_kind_becomes_a_webp_of_the_same_size_and_colour(kind):
    picture = shown(picture_file("red", (64, 48), kind))

    assert picture.size == (64, 48)
    assert near(picture.getpixel((30, 20)), RED)


def test_a_photograph_too_detailed_to_fit_is_made_smaller_and_keeps_its_shape():
    grain = Image.frombytes("RGB", (600, 400), random.Random(1).randbytes(600 * 400 * 3))
    picture = shown(saved(grain.resize((1500, 1000)), "JPEG"))

    assert picture.width >= 400
    assert picture.width / picture.height == pytest.approx(1.5, abs=0.01)


def test_a_diagram_with_small_text_keeps_every_pixel():
    diagram = Image.new("RGB", (1200, 700), "white")
    for n in range(30):
        ImageDraw.Draw(diagram).text((38 * n, 22 * n), f"Part {n}", ("red", "black")[n % 2])

    assert ImageChops.difference(shown(saved(diagram)), diagram).getbbox() is None


@pytest.mark.parametrize("kind", ["JPEG", "WEBP", "PNG", "TIFF"])
def test_a_photograph_is_turned_upright_and_loses_what_the_camera_wrote(kind):
    sideways, exif = Image.new("RGB", (80, 40), BLUE), Image.Exif()
    sideways.paste(RED, (0, 0, 40, 40))
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "Ms Private"  # 6: turn right
    data = saved(sideways, kind, exif=exif)
    picture = shown(data)

    assert picture.size == (40, 80)
    assert near(picture.getpixel((20, 10)), RED)
    assert b"Private" not in fitted(data)


@pytest.mark.parametrize("kind", ["PNG", "GIF", "WEBP"])
@pytest.mark.parametrize("ink", ["black", "white"])
def test_a_drawing_on_a_clear_ground_stays_visible(kind, ink):
    drawing = Image.new("RGBA", (60, 60))
    drawing.paste(ink, (20, 20, 40, 40))
    card = Image.new("RGBA", drawing.size, "white")
    card.alpha_composite(shown(saved(drawing, kind)).convert("RGBA"))
    grey = card.convert("L")

    assert abs(grey.getpixel((30, 30)) - grey.getpixel((5, 5))) > 200


def test_sixteen_bit_grey_and_print_colours_keep_their_look():
    assert near(shown(saved(Image.new("I;16", (9, 9), 0x4000))).getpixel((4, 4)), (64, 64, 64))
    cyan = saved(Image.new("CMYK", (9, 9), (255, 0, 0, 0)), "JPEG")
    assert near(shown(cyan).getpixel((4, 4)), (0, 255, 255))


@pytest.mark.parametrize(
    "profile", [b"broken", ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()]
)
def test_a_colour_profile_is_not_kept_and_need_not_be_sound(profile):
    picture = shown(saved(Image.new("RGB", (9, 9), RED), icc_profile=profile))

    assert near(picture.getpixel((4, 4)), RED)
    assert "icc_profile" not in picture.info


def test_a_picture_that_is_already_fitted_is_left_byte_for_byte():
    webp = saved(Image.linear_gradient("L").resize((1600, 900)), "WEBP", quality=40)
    ours = fitted(picture_file(size=(3000, 200)))

    assert (fitted(webp), fitted(ours)) == (webp, ours)


def test_an_animation_keeps_its_first_frame_and_says_so():
    first, second = (Image.new("RGB", (9, 9), colour) for colour in (RED, BLUE))
    data = saved(first, "GIF", save_all=True, append_images=[second])
    [(what, lines)] = dropped(read(quiz(uri(data)))).items()

    assert near(shown(data).getpixel((4, 4)), RED)
    assert ("animated" in what, lines) == (True, [2])


def test_a_picture_is_fitted_once_however_it_is_named(folder, fits):
    path = folder / "my pictures" / "red.png"
    names = [
        "my pictures/red.png",
        ".\\my pictures\\red.png",
        "my%20pictures/../my%20pictures/red.png",
        str(path),
        path.as_uri(),
    ]
    reading = read(quiz(*names * 2), folder)

    assert reading.skipped == []
    assert len({question.picture for question in reading.questions[:-1]}) == len(fits) == 1


def test_a_data_uri_may_be_wrapped_unpadded_or_percent_encoded():
    data = picture_file()
    wrapped = uri(data).rstrip("=").replace("AAAA", "AA\nAA")
    reading = read(quiz(wrapped, f"data:image/png,{quote_from_bytes(data)}"))

    assert [question.picture for question in reading.questions] == [fitted(data)] * 2 + [b""]


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("https://example.invalid/bird.png", "link"),
        ("//example.invalid/bird.png", "link"),
        ("missing.png", "not in the quiz file's folder"),
        ("my pictures", "not in the quiz file's folder"),
        ("a\0b.png", "not in the quiz file's folder"),
        ("x" * 5000, "not in the quiz file's folder"),
        ("../private.png", "outside"),
        ("..\\private.png", "outside"),
        ("%2e%2e/private.png", "outside"),
        ("my pictures/../../private.png", "outside"),
        ("data:image/png;base64,A", "damaged"),
        (uri(picture_file()[:60]), "damaged"),
        (uri(picture_file(kind="WEBP")[:-9]), "damaged"),
        (uri(b"<svg/>"), "not a PNG"),
        (uri(picture_file(kind="EPS")), "not a PNG"),
        (uri(png_header(8001, 8000)), "64 megapixels"),
        (uri(png_header(10_000, 10_000)), "64 megapixels"),
        (uri(png_header(60_000, 60_000)), "64 megapixels"),
    ],
    ids=lambda text: repr(text[:40]),
)
def test_a_picture_that_cannot_be_had_skips_its_question_alone(folder, name, reason):
    reading = read(quiz("my pictures/red.png", name), folder)

    assert [question.text for question in reading.questions] == ["Q0?", "Q2?"]
    assert reason in reasons(reading)[3]


def test_a_full_path_reaches_nothing_outside_the_folder(folder):
    private = folder.parent / "private.png"
    reading = read(quiz(str(private), private.as_uri()), folder)

    assert ["outside" in reason for reason in reasons(reading).values()] == [True, True]


@pytest.mark.skipif(sys.platform == "win32", reason="needs symbolic links")
def test_a_symbolic_link_reaches_nothing_outside_the_folder(folder):
    (folder / "door.png").symlink_to(folder.parent / "private.png")
    (folder / "up").symlink_to(folder.parent)
    reading = read(quiz("door.png", "up/private.png"), folder)

    assert ["outside" in reason for reason in reasons(reading).values()] == [True, True]


def test_with_no_folder_no_file_is_read(folder, monkeypatch):
    monkeypatch.chdir(folder)

    assert list(reasons(read(quiz("my pictures/red.png")))) == [2]


def test_a_file_whose_pictures_all_fail_is_refused_with_the_reason():
    record = {"question": "Q?", "answer": "a", "wrong": ["b"], "picture": "gone.png"}

    assert "'gone.png', is not in" in refused(json.dumps([record]))


@pytest.mark.parametrize(
    ("count", "side", "limit"), [(2001, 1, "2,000 pictures"), (90, 7000, "4,000 megapixels")]
)
def test_too_many_pictures_or_pixels_are_refused_before_any_is_fitted(fits, count, side, limit):
    assert limit in refused(quiz(*(uri(png_header(side + n, side)) for n in range(count))))
    assert fits == []


@pytest.mark.parametrize("limit", ["MOST_PICTURE_BYTES", "MOST_KEPT_PICTURE_BYTES"])
def test_too_many_bytes_are_refused_before_any_is_fitted(fits, monkeypatch, limit):
    red, blue = picture_file("red"), picture_file("blue")
    monkeypatch.setattr(limits, limit, len(red + blue) - 1)

    assert "pictures are over the limit" in refused(quiz(uri(red), uri(blue)))
    assert fits == []


def test_a_picture_over_50_mb_is_not_read(folder):
    with (folder / "huge.png").open("wb") as file:
        file.truncate((50 << 20) + 1)

    assert "over 50 MB" in reasons(read(quiz("huge.png"), folder))[2]
