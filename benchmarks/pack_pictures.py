"""Importing a pack with pictures: fitting each kind, and sharing one among many questions."""

import json
import random
import tempfile
import time
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw

from benchmarks.report import Figure
from triptych.store.packs import Packs, read_file

_DIFFERENT, _SHARING = 20, 50_000


def measure(budget_seconds: float) -> Iterator[Figure]:
    for name, draw in (("12-megapixel photographs", _photograph), ("diagrams", _diagram)):
        seconds = _seconds([draw(seed) for seed in range(_DIFFERENT)], _DIFFERENT)
        yield Figure(f"Import: {name}", f"{_DIFFERENT} in {seconds:.2f} s")
    seconds = _seconds([_photograph(0)], _SHARING)
    measured, met = f"{_SHARING:,} questions in {seconds:.2f} s", seconds < budget_seconds
    yield Figure("Import: one shared photograph", measured, f"{budget_seconds} s", met)


def _photograph(seed: int) -> bytes:
    """Make a JPEG of blurred noise, which takes as many bytes as a busy scene."""
    noise = Image.frombytes("RGB", (200, 150), random.Random(seed).randbytes(200 * 150 * 3))
    return _saved(noise.resize((4000, 3000)), "JPEG")


def _diagram(seed: int) -> bytes:
    image, rng = Image.new("RGB", (1600, 1000), "white"), random.Random(seed)
    pen = ImageDraw.Draw(image)
    for part in range(40):
        x, y = rng.randrange(1450), rng.randrange(960)
        pen.rectangle((x, y, x + 150, y + 40), outline="blue")
        pen.text((x + 8, y + 10), f"Part {part}", "black", font_size=15)
    return _saved(image, "PNG")


def _saved(image: Image.Image, kind: str) -> bytes:
    file = BytesIO()
    image.save(file, kind)
    return file.getvalue()


def _seconds(pictures: list[bytes], count: int) -> float:
    records = [
        {"question": f"Q{n}?", "answer": "a", "wrong": ["b"], "picture": str(n % len(pictures))}
        for n in range(count)
    ]
    with tempfile.TemporaryDirectory() as folder:
        for number, picture in enumerate(pictures):
            Path(folder, str(number)).write_bytes(picture)
        (file := Path(folder, "quiz")).write_text(json.dumps(records), "utf-8")
        start = time.perf_counter()
        added = Packs(Path(folder)).add("quiz", read_file(file).questions)
        assert added.extras.pictures == count
        return time.perf_counter() - start
