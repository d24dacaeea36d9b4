"""A game of Sentinel as a terminal's picture."""

from rich.console import Group
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from triptych.core.ticks import clock_text
from triptych.sentinel import Fight, Game
from triptych.sentinel.board import COLOUR_OF, SIZE, STONE_OF
from triptych.sentinel.colours import Colour
from triptych.sentinel.units import points, short

_STYLES: dict[Colour | None, str] = {
    "yellow": "bright_yellow",
    "red": "red1",
    "green": "green3",
    "blue": "dodger_blue1",
    "brown": "orange4",
    "violet": "medium_purple1",
    None: "bold white",
}
_SHAPES = str.maketrans("YRGBNV", "★▲◆●■◗")
_LANE, _GAUGE = 64, 10  # characters


def picture_of(game: Game, ascii_only: bool = False) -> Group:
    """Draw the latest fight: its lane, its board and the mech's gauges."""
    campaign, fight = game.campaign, game.fight
    number = fight.level.number if fight else campaign.frontier
    time = clock_text(game.ticks, precise=False)
    title = f"LEVEL {number}  {time}  {short(campaign.credits)} credits"
    if fight is None:
        return Group(Text(title, "bold"))

    def piece(letter: str, faded: bool = False) -> tuple[str, str]:
        shape = letter if ascii_only else letter.translate(_SHAPES)
        return f"{shape} ", "grey30" if faded else _STYLES[COLOUR_OF.get(letter)]

    cells = [piece(p, bool(fight.puzzle.locked >> i & 1)) for i, p in enumerate(fight.board.cells)]
    board = Text("\n").join(Text.assemble(*cells[i : i + SIZE]) for i in range(0, len(cells), SIZE))
    steps = enumerate(fight.combination.colours)
    strip = Text.assemble(*(piece(STONE_OF[c], i < fight.combination.progress) for i, c in steps))
    if boss := fight.lane.boss:
        strip = _gauge("Boss", boss.health, boss.max_health, "red1", points(boss.health))
    table = Table.grid(padding=(0, 2))
    table.add_row(Panel(board, padding=(0, 0, 0, 1), border_style="orange1"), _mech(fight))
    return Group(Text(f"{title}  {fight.outcome or ''}", "bold"), _lane(fight), strip, table)


def _lane(fight: Fight) -> Text:
    marks = [("_", "grey30")] * _LANE
    for enemy in sorted(fight.lane.enemies, key=lambda enemy: enemy.boss):
        at = enemy.distance * (_LANE - 1) // fight.tuning.lane.length
        marks[at] = "B" if enemy.boss else enemy.kind.name[0].lower(), _STYLES[enemy.colours[0]]
    return Text.assemble(("M>", "bold orange1"), *marks)


def _mech(fight: Fight) -> Text:
    mech = fight.mech
    lines = [
        Text(),
        _gauge("Hull", mech.health, mech.max_health, "green3", points(mech.health)),
        Text(),
    ]
    lines += [
        _gauge(rig.item.name, rig.charge, rig.scale.cost, _STYLES[rig.item.colour],
               f"{rig.charge}/{rig.scale.cost}"
               + f"  shield {points(rig.shield)}" * bool(rig.shield))
        for rig in mech.rigs
        if rig.slot is not None
    ]  # fmt: skip
    return Text("\n").join(lines)


def _gauge(name: str, amount: int, most: int, style: str, text: str) -> Text:
    filled = amount * _GAUGE // max(most, 1)
    return Text.assemble(
        f"{name:<14}", ("#" * filled, style), ("-" * (_GAUGE - filled), "grey30"), f" {text}"
    )
