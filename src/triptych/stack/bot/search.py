"""A beam search over the piece in play, the hold and the previews. It counts nodes, never time."""

from collections.abc import Iterator
from heapq import nlargest
from operator import attrgetter
from typing import NamedTuple

from triptych.stack.board import Board
from triptych.stack.bot.judge import board_value, clear_value
from triptych.stack.game import Game
from triptych.stack.grid import VISIBLE, full_rows, without_rows
from triptych.stack.placements import Placement, reachable
from triptych.stack.rotation import RotationSystem
from triptych.stack.spins import SPINNER


class _Node(NamedTuple):
    value: int
    earned: int  # from the clears on the way here
    bits: int
    hold: str | None
    queue: str  # the next piece first
    first: Placement | None


def best_placement(game: Game, choices: list[Placement], width: int, depth: int) -> Placement:
    """The choice that leads to the best board `depth` pieces on."""
    assert game.piece is not None
    root = _Node(0, 0, game.board.bits, game.hold, game.piece.kind + game.queue, None)
    beam = nlargest(width, _children(root, choices), key=attrgetter("value"))
    for _ in range(depth - 1):
        by_board: dict[tuple[int, str | None], _Node] = {}  # two orders often build one board
        for node in beam:
            for child in _children(node, _choices(node, game.rules.rotation)):
                by_board.setdefault((child.bits, child.hold), child)
        beam = nlargest(width, by_board.values(), key=attrgetter("value")) or beam
    return (beam and beam[0].first) or choices[0]


def _choices(node: _Node, rotation: RotationSystem) -> list[Placement]:
    board = Board(node.bits)
    found: list[Placement] = []
    for kind, hold in ((node.queue[:1], False), (node.hold or node.queue[1:2], True)):
        if not kind or not board.fits(piece := rotation.spawn(board, kind)):
            break
        found += reachable(board, piece, rotation, hold=hold)
    return found


def _children(node: _Node, choices: list[Placement]) -> Iterator[_Node]:
    kept = node.hold, node.queue[1:]
    swapped = node.queue[0], node.queue[1 if node.hold else 2 :]
    for placement in choices:
        if placement.piece.bottom >= VISIBLE:
            continue
        hold, queue = swapped if placement.hold else kept
        bits, earned = node.bits | placement.piece.mask, node.earned
        if rows := full_rows(bits):
            bits = without_rows(bits, rows)
            earned += clear_value(placement.spin, len(rows), bits)
        value = earned + board_value(bits, hold == SPINNER or SPINNER in queue)
        yield _Node(value, earned, bits, hold, queue, node.first or placement)
