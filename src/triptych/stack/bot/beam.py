"""A beam search over the piece in play, the hold and the previews. It counts nodes, never time."""

from collections.abc import Iterable, Iterator
from operator import itemgetter
from typing import NamedTuple

from triptych.stack.board import Board
from triptych.stack.bot.judge import board_value, clear_value
from triptych.stack.bot.styles import Style
from triptych.stack.bot.view import View
from triptych.stack.grid import COLUMN, ROW, STRIDE, VISIBLE, WIDTH, full_rows, without_rows
from triptych.stack.placements import reachable
from triptych.stack.rotation import SRS, RotationSystem, Turn
from triptych.stack.spins import SPINNER, Spin

_CARRIES = COLUMN << WIDTH
_SPAWN_AREA = (ROW >> 3 & ROW << 3) * (1 | 1 << STRIDE) << (VISIBLE - 1) * STRIDE
_TOP_OUT = -100_000
_BRANCHES = 6  # of one piece on one board, beyond the first move
_BY_VALUE = itemgetter(0)

# The older systems are slow to search, so their previews are placed as if nothing kicked.
_KICKLESS = RotationSystem(
    {kind: (SRS.spawn(Board(), kind),) * 2 for kind, _, _ in SRS.turns},
    {key: Turn(turn.target, turn.kicks[:1]) for key, turn in SRS.turns.items()},
)


class Move(NamedTuple):
    mask: int
    spin: Spin
    hold: bool


class _Result(NamedTuple):
    """Of locking one piece on one board, whatever came before."""

    value: int  # the board's and the clear's
    reward: int  # the clear's alone
    bits: int
    lines: int
    difficult: bool


class _Node(NamedTuple):
    value: int
    earned: int  # on the way here
    bits: int
    hold: str | None
    queue: str  # the next piece first
    combo: int  # clears in a row
    chain: bool  # whether a difficult clear would be back-to-back
    first: Move | None


class _Setting(NamedTuple):
    """All that a result depends on, besides its board and piece."""

    style: Style
    rotation: RotationSystem
    lift: int  # rows that are, or soon will be, under the board


class Beam:
    def __init__(self, width: int, depth: int) -> None:
        self._width, self._depth = width, depth
        self._setting: _Setting | None = None
        # One search goes over much of the last one's ground, so results are kept for a turn.
        self._known: dict[tuple[int, str], list[_Result]] = {}
        self._known_before: dict[tuple[int, str], list[_Result]] = {}

    def best(self, view: View, moves: list[Move], style: Style) -> Move:
        """The move that leads to the best position `depth` pieces on."""
        setting = _Setting(style, view.rotation, view.floor + view.garbage)
        self._known_before = self._known if setting == self._setting else {}
        self._setting, self._known = setting, {}

        beam = self._narrowed(_first_nodes(view, moves, setting))
        for _ in range(self._depth - 1):
            if all(node.first == beam[0].first for node in beam):
                break
            nodes = [child for node in beam for child in self._next(node, view.has_hold, setting)]
            beam = self._narrowed(nodes) or beam
        return (beam and beam[0].first) or moves[0]

    def _narrowed(self, nodes: list[_Node]) -> list[_Node]:
        kept: dict[tuple[int, str | None], _Node] = {}  # two orders often build one board
        for node in sorted(nodes, key=_BY_VALUE, reverse=True):
            kept.setdefault((node.bits, node.hold), node)
            if len(kept) == self._width:
                break
        return list(kept.values())

    def _next(self, node: _Node, has_hold: bool, setting: _Setting) -> Iterator[_Node]:
        if not node.queue or node.value < _TOP_OUT // 2:
            return
        for hold in (False, True) if has_hold and node.hold != node.queue[0] else (False,):
            kind, held, queue = dealt(node.hold, node.queue, hold)
            if kind:
                for result in self._best_results(node.bits, kind, setting):
                    yield _child(node, result, held, queue, node.first, setting.style)

    def _best_results(self, bits: int, kind: str, setting: _Setting) -> list[_Result]:
        key = bits, kind
        results = self._known.get(key) or self._known_before.get(key)
        if results is None:
            board, spins = Board(bits), setting.rotation.spins
            piece = SRS.spawn(board, kind)
            places = reachable(board, piece, SRS if spins else _KICKLESS) * board.fits(piece)
            locks = [(place.piece.mask, place.spin if spins else "none") for place in places]
            results = sorted(_results(bits, kind, locks, setting), key=_BY_VALUE, reverse=True)
            del results[_BRANCHES:]
        self._known[key] = results
        return results


def dealt(held: str | None, queue: str, hold: bool) -> tuple[str, str | None, str]:
    """The piece to play ("" if it cannot be seen yet), and the hold and queue after it."""
    if not hold:
        return queue[0], held, queue[1:]
    return (held, queue[0], queue[1:]) if held else (queue[1:2], queue[0], queue[2:])


def _first_nodes(view: View, moves: list[Move], setting: _Setting) -> list[_Node]:
    stored = view.floor * STRIDE
    streak, pieces = view.streak, view.kind + view.queue
    bits = view.bits >> stored
    root = _Node(0, 0, bits, view.hold, pieces, streak.clears, streak.difficult > 0, None)
    nodes = []
    for hold in (False, True):
        kind, held, queue = dealt(view.hold, pieces, hold)
        # A piece that locks wholly above the visible rows tops out.
        safe = [m for m in moves if m.hold == hold and m.mask & (1 << VISIBLE * STRIDE) - 1]
        results = _results(bits, kind, [(m.mask >> stored, m.spin) for m in safe], setting)
        for move, result in zip(safe, results, strict=True):
            nodes.append(_child(root, result, held, queue, move, setting.style))
    return nodes


def _results(
    before: int, kind: str, locks: Iterable[tuple[int, Spin]], setting: _Setting
) -> Iterator[_Result]:
    style, _, lift = setting
    spawn_area = _SPAWN_AREA >> lift * STRIDE
    wasted = style.wasted_t if kind == SPINNER else 0
    for mask, spin in locks:
        bits, reward, lines, difficult = before | mask, wasted, 0, False
        if (bits + COLUMN) & _CARRIES:
            rows = full_rows(bits)
            bits, lines = without_rows(bits, rows), len(rows)
            difficult = lines == 4 or spin != "none"
            reward = clear_value(style, spin, lines, bits) + wasted * (spin != "full")
        value = reward + board_value(style, bits, lift)
        if bits & spawn_area:
            value += _TOP_OUT
        yield _Result(value, reward, bits, lines, difficult)


def _child(
    node: _Node, result: _Result, hold: str | None, queue: str, first: Move | None, style: Style
) -> _Node:
    earned, combo, chain = node.earned, 0, node.chain
    if result.lines:
        earned += style.combo * (node.combo // 2) + style.back_to_back * (chain & result.difficult)
        combo, chain = node.combo + 1, result.difficult
    value = earned + result.value + style.chain * chain + style.held_t * (hold == SPINNER)
    # Each position on the way counts a little, or a good clear could be put off for ever.
    earned += result.reward + value * style.haste // 100
    return _Node(value, earned, result.bits, hold, queue, combo, chain, first)
