"""Monte Carlo tree search for Ultimate, with a chance node for each side's misses.

A miss leads to the same position whichever square was tried, so a node has one child for it. Only
`sqrt` and arithmetic touch floats, as those alone give the same bits on every platform.
"""

from math import sqrt

from triptych.core.rng import Rng
from triptych.duel.bot.fast_ultimate import ANY, CERTAIN, FastUltimate
from triptych.duel.bot.position import Odds
from triptych.duel.marks import Cell
from triptych.duel.nested import SIDE, Nested

_EXPLORATION = 0.45


class _Node:
    __slots__ = ("children", "missed", "move", "points", "untried", "visits")

    def __init__(self, move: int = ANY) -> None:
        self.move = move
        self.visits, self.points = 0, 0.0  # of the side that made the move
        self.children: list[_Node] = []
        self.untried: list[int] | None = None
        self.missed: _Node | None = None

    def most_promising(self) -> "_Node":
        # Twice the fourth root stands in for the usual logarithm, which differs by platform.
        reach = _EXPLORATION * sqrt(sqrt(sqrt(self.visits)) * 2)
        return max(self.children, key=lambda c: c.points / c.visits + reach / sqrt(c.visits))


def best_cell(nested: Nested, side: int, odds: Odds, playouts: int, rng: Rng) -> Cell:
    """Choose a square for `side`, which is 0 for X, by playing out `playouts` games."""
    start, root = FastUltimate.of(nested, side), _Node()
    chances = round(odds[0] * CERTAIN), round(odds[1] * CERTAIN)
    choices = start.moves()
    for _ in range(playouts if len(choices) > 1 else 0):
        _explore(root, start.copy(), chances, rng)
    move = max(root.children, key=lambda c: (c.visits, c.points)).move if root.children else None
    board, place = divmod(choices[0] if move is None else move, SIDE * SIDE)
    return board // SIDE * SIDE + place // SIDE, board % SIDE * SIDE + place % SIDE


def _explore(root: _Node, game: FastUltimate, chances: tuple[int, int], rng: Rng) -> None:
    node, path = root, []
    root.visits += 1
    while game.points is None and node.visits:
        side = game.side
        if node is not root and rng.below(CERTAIN) >= chances[side]:
            node.missed = node = node.missed or _Node()
            game.side = 1 - side
        else:
            if node.untried is None:
                node.untried = game.moves()
            if node.untried:
                node.children.append(_Node(node.untried.pop(rng.below(len(node.untried)))))
                node = node.children[-1]
            else:
                node = node.most_promising()
            game.play(node.move)
        path.append((node, side))
    points = game.play_out(chances, rng.next64()) if game.points is None else game.points
    for node, side in path:
        node.visits += 1
        node.points += 1 - points if side else points
