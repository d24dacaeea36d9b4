"""`triptych replay`."""

import re
import sys
from pathlib import Path
from typing import Annotated

import typer

from triptych.cli.arguments import AsJson, check_writable, size_in, write
from triptych.cli.output import complain, print_result
from triptych.core.errors import BadValue, quoted
from triptych.core.ticks import SECOND
from triptych.runs import replay as replays
from triptych.store.files import data_home

replay_app = typer.Typer(help="Verify, watch or export a replay file.", rich_markup_mode=None)

ReplayFile = Annotated[Path, typer.Argument(metavar="FILE", readable=False)]
_TIME = re.compile(r"(?:(?:([0-9]{1,2}):)?([0-9]{1,4}):)?([0-9]{1,6}(?:\.[0-9]{0,3})?)s?")


@replay_app.command()
def verify(file: ReplayFile, as_json: AsJson = False) -> None:
    """Run a replay again and print its figures. Fails if they are not what the file claims."""
    print_result(replays.verify(replays.read(file)), as_json)


@replay_app.command()
def watch(file: ReplayFile) -> None:
    """Open a replay in the viewer."""
    replay = replays.read(file)
    replays.verify(replay)
    from triptych.ui.launch import open_replay

    open_replay(data_home(), complain, replay)


@replay_app.command()
def export(
    file: ReplayFile,
    out: Annotated[Path, typer.Argument(metavar="OUT.gif")],
    start: Annotated[str, typer.Option("--from", metavar="TIME", help="As 75 or 1:15.")] = "0",
    end: Annotated[str | None, typer.Option("--to", metavar="TIME", help="Else its end.")] = None,
    size: Annotated[str, typer.Option(metavar="WxH")] = "640x360",
    speed: Annotated[int, typer.Option(min=1, max=64, metavar="N", help="Times as fast.")] = 1,
) -> None:
    """Make an animated GIF of a replay, or of part of one. Needs no display."""
    first, last, pixels = _ticks(start), _ticks(end) if end else replays.MAX_STEPS, size_in(size)
    if out.suffix.lower() != ".gif":
        raise BadValue(f"the picture's name must end in .gif, unlike {quoted(out.name)}")
    check_writable(out)
    replay = replays.read(file)
    replays.verify(replay)
    from rich.console import Console
    from rich.progress import Progress

    from triptych.ui.export.filming import film

    countdown = replay.run.setup.get("countdown", 0)  # times count from its end
    with Progress(console=Console(stderr=True), disable=not sys.stderr.isatty()) as bar:
        task = bar.add_task("Filming", total=1)
        pieces = film(
            replay, countdown + first, countdown + last, pixels, speed,
            lambda share: bar.update(task, completed=share),
        )  # fmt: skip
        write(out, pieces)


def _ticks(text: str) -> int:
    if not (found := _TIME.fullmatch(text.strip())):
        raise BadValue(f"a time is seconds or minutes:seconds, such as 1:15, not {quoted(text)}")
    hours, minutes, seconds = (float(part or 0) for part in found.groups())
    return round((hours * 3600 + minutes * 60 + seconds) * SECOND)
