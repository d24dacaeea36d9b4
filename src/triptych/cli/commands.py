"""The commands. Those that draw import the UI when they run, so the rest start quickly."""

import re
from contextlib import closing, nullcontext
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from triptych.cli import duel_scores
from triptych.cli.output import complain, print_json, print_result, print_table
from triptych.cli.packs import packs_app
from triptych.cli.serve import serve
from triptych.core.errors import BadValue, TriptychError, quoted
from triptych.core.modes import ModeInfo
from triptych.core.options import Option, Options, spelling
from triptych.core.record import Result
from triptych.core.rng import MAX_SEED
from triptych.duel.money import stake_in
from triptych.runs import replay as replays
from triptych.runs.figures import figure_label, headline, main_figure, number, outcome_text
from triptych.runs.registry import GAMES, Playable, game_named
from triptych.runs.simulate import simulate
from triptych.store.files import cause, data_home, write_atomically
from triptych.store.records import Records

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
replay_app = typer.Typer(help="Verify or watch a replay file.", rich_markup_mode=None)
app.add_typer(replay_app, name="replay")
app.add_typer(packs_app, name="packs")
app.command()(serve)

GameName = Annotated[str, typer.Argument(metavar="GAME", help=", ".join(GAMES))]
ModeName = Annotated[str | None, typer.Argument(metavar="MODE", help="See `triptych modes`.")]
Pairs = Annotated[
    list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="An option of the mode.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON and nothing else.")]
ReplayFile = Annotated[Path, typer.Argument(metavar="FILE", readable=False)]
_SEED = typer.Option(min=0, max=MAX_SEED, metavar="N", help="Fixes all that is random.")


@app.callback(invoke_without_command=True)
def arcade(context: typer.Context) -> None:
    """Triptych, an arcade of grid games. With no command, opens the arcade."""
    if context.invoked_subcommand is None:
        from triptych.ui.launch import open_arcade

        open_arcade(data_home(), complain)


@app.command()
def play(
    game: GameName,
    mode: ModeName = None,
    seed: Annotated[int | None, _SEED] = None,
    pairs: Pairs = None,
) -> None:
    """Go straight into a game."""
    info = game_named(game).mode(mode)
    options = _options(info, pairs)
    from triptych.ui.launch import open_game

    open_game(data_home(), complain, game, info.id, options, seed)


@app.command()
def modes(as_json: AsJson = False) -> None:
    """List every game, mode and option."""
    listed = [(game, mode) for game in GAMES.values() for mode in game.modes.values()]
    if as_json:
        print_json([
            {
                "game": game.id,
                "mode": mode.id,
                "summary": mode.summary,
                "options": {option.key: _described(option) for option in mode.options},
            }
            for game, mode in listed
        ])  # fmt: skip
        return
    for game, mode in listed:
        print(f"{game.id} {mode.id}: {mode.summary}")
        for option in mode.options:
            print(
                f"    {option.key:<10} {option.choices_text()} (default {spelling(option.default)})"
            )


@app.command()
def sim(
    game: GameName,
    mode: ModeName = None,
    seed: Annotated[int, _SEED] = 0,
    pairs: Pairs = None,
    max_ticks: Annotated[
        int | None, typer.Option(min=0, metavar="N", help="Stop after N ticks (Stack: an hour).")
    ] = None,
    record: Annotated[Path | None, typer.Option(metavar="FILE", help="Save a replay.")] = None,
    watch: Annotated[bool, typer.Option("--watch", help="Show it in the terminal.")] = False,
    as_json: AsJson = False,
) -> None:
    """Let the bot play with no window. Your records are untouched."""
    chosen = game_named(game)
    info = chosen.mode(mode)
    options = _options(info, pairs)
    if record and max_ticks and max_ticks > replays.MAX_STEPS:
        raise BadValue(f"a replay holds {replays.MAX_HOURS} hours, {replays.MAX_STEPS} ticks")
    if record:
        _check_writable(record)
    from triptych.cli.watch import terminal_view

    with terminal_view(to_stderr=as_json) if watch else nullcontext() as show:
        played: Playable
        extra: Result = {}
        if stake_in(options.get("stake", 0)):
            from triptych.chain import simulation

            limit = chosen.sim_ticks if max_ticks is None else max_ticks
            played, signatures = simulation.simulate(info.id, seed, options, limit, show)
            extra = {"signatures": signatures}
        else:
            played = simulate(chosen, info.id, seed, options, max_ticks, show)
    if record:
        _write(record, replays.encode(replays.Replay.of(played)))
    print_result(played, as_json, extra)


@replay_app.command("verify")
def replay_verify(file: ReplayFile, as_json: AsJson = False) -> None:
    """Run a replay again and print its figures. Fails if they are not what the file claims."""
    print_result(replays.verify(replays.read(file)), as_json)


@replay_app.command("watch")
def replay_watch(file: ReplayFile) -> None:
    """Open a replay in the viewer."""
    replay = replays.read(file)
    replays.verify(replay)
    from triptych.ui.launch import open_replay

    open_replay(data_home(), complain, replay)


@app.command()
def scores(as_json: AsJson = False) -> None:
    """Show the leaderboards."""
    with closing(Records(data_home(), complain)) as records:
        boards = records.leaderboards()
        duels = duel_scores.leaderboards(records)
    if as_json:
        print_json([
            {
                "game": entry.game,
                "mode": entry.mode,
                "options": entry.options,
                "rank": rank,
                **entry.result,
                "seed": entry.seed,
                "played_at": msgspec.to_builtins(entry.played_at),
                "replay": str(records.path(entry)),
            }
            for board in boards
            for rank, entry in enumerate(board, 1)
        ] + duel_scores.as_entries(duels))  # fmt: skip
        return
    if not (boards or duels):
        print("No records yet. Finish a run to set one.")
    for board in boards:
        info, options = board[0].info, board[0].info.describe(board[0].options)
        print_table(
            f"{GAMES[board[0].game].name}: {info.name}, {options}".removesuffix(", "),
            ("#", figure_label(main_figure(info)), "Lines", "Pieces", "Outcome", "Played"),
            (
                (
                    str(rank),
                    headline(info, entry.result),
                    str(number(entry.result, "lines")),
                    str(number(entry.result, "pieces")),
                    outcome_text(info, entry.result),
                    f"{entry.played_at.astimezone():%Y-%m-%d %H:%M}",
                )
                for rank, entry in enumerate(board, 1)
            ),
        )
    duel_scores.print_tables(duels)


@app.command()
def screenshot(
    screen: Annotated[str | None, typer.Argument(metavar="SCREEN")] = None,
    out: Annotated[Path | None, typer.Argument(metavar="OUT.png")] = None,
    size: Annotated[str, typer.Option(metavar="WxH")] = "1280x720",
    list_them: Annotated[bool, typer.Option("--list", help="Print the screens' names.")] = False,
) -> None:
    """Draw a screen, mid-play, to a picture. Needs no display."""
    if list_them:
        from triptych.ui.screenshots import SCREENS

        print("\n".join(SCREENS))
        return
    if screen is None or out is None:
        raise BadValue("screenshot takes SCREEN and OUT.png, or --list")
    if not (match := re.fullmatch(r"([0-9]{1,9})[xX]([0-9]{1,9})", size)):
        raise BadValue(f"--size is WIDTHxHEIGHT, such as 1920x1080, not {quoted(size)}")
    _check_writable(out)
    from triptych.ui.screenshots import screenshot_png

    _write(out, screenshot_png(screen, (int(match[1]), int(match[2]))))


def _described(option: Option) -> dict[str, object]:
    values, described = option.values, dict[str, object](default=option.default)
    if isinstance(values, range):
        described.update(min=values[0], max=values[-1])
    else:
        described["values"] = values
    return described | {"only_with": dict([option.only_with])} if option.only_with else described


def _options(mode: ModeInfo, pairs: list[str] | None) -> Options:
    given = {}
    for pair in pairs or ():
        key, equals, value = pair.partition("=")
        if not equals:
            keys = ", ".join(option.key for option in mode.options) or "none"
            raise BadValue(f"--set takes KEY=VALUE, not {quoted(pair)}; the keys are {keys}")
        given[key.strip()] = value
    chosen = mode.resolve(given)
    for option in mode.options:
        if option.only_with and chosen[option.key] != option.default and not option.applies(chosen):
            complain("{} does nothing without {}={}".format(option.key, *option.only_with))
    return chosen


def _check_writable(path: Path) -> None:
    """Refuse before the work is done, not after."""
    if path.is_dir():
        raise TriptychError(f"cannot write {path}: it is a folder")
    if not path.parent.is_dir():
        raise TriptychError(f"cannot write {path}: there is no folder {path.parent}")


def _write(path: Path, data: bytes) -> None:
    try:
        if path.exists() and not path.is_file():  # a pipe or a device is written to, not replaced
            path.write_bytes(data)
        else:
            write_atomically(path, data)
    except OSError as error:
        raise TriptychError(f"cannot write {path}: {cause(error)}") from None
