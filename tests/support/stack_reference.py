"""Stack's movement rules a second time, on sets of cells, with nothing taken from the engine.

It is slow and plain on purpose: the bitboard code is checked against it.
"""

from functools import cache
from typing import NamedTuple

FACINGS = ("north", "east", "south", "west")
QUARTERS = {"cw": 1, "flip": 2, "ccw": 3}
BOXES = {
    "T": ".#./###/...",
    "J": "#../###/...",
    "L": "..#/###/...",
    "S": ".##/##./...",
    "Z": "##./.##/...",
    "I": "..../####/..../....",
    "O": "##/##",
}
KICK_TABLE = """
    JLSTZ   | 0>R 2>R | -1,0 -1,1 0,-2 -1,-2
    JLSTZ   | R>0 R>2 | 1,0 1,-1 0,2 1,2
    JLSTZ   | 0>L 2>L | 1,0 1,1 0,-2 1,-2
    JLSTZ   | L>0 L>2 | -1,0 -1,-1 0,2 -1,2
    I       | 0>R L>2 | -2,0 1,0 -2,-1 1,2
    I       | R>0 2>L | 2,0 -1,0 2,1 -1,-2
    I       | R>2 0>L | -1,0 2,0 -1,2 2,-1
    I       | 2>R L>0 | 1,0 -2,0 1,-2 -2,1
    IJLSTZ  | 0>2     | 0,1 1,1 -1,1 1,0 -1,0
    IJLSTZ  | 2>0     | 0,1 -1,1 1,1 -1,0 1,0
    IJLSTZ  | R>L     | 1,0 1,2 1,1 0,2 0,1
    IJLSTZ  | L>R     | -1,0 -1,2 -1,1 0,2 0,1
"""
KICKS = {
    (kind, "0R2L".index(turn[0]), "0R2L".index(turn[2])): [
        tuple(map(int, test.split(","))) for test in tests.split()
    ]
    for kinds, turns, tests in (line.split("|") for line in KICK_TABLE.strip().splitlines())
    for kind in kinds.strip()
    for turn in turns.split()
}
FIELD = frozenset((x, y) for x in range(10) for y in range(40))


class Pose(NamedTuple):
    """A piece by the top left cell of its box."""

    kind: str
    state: int
    left: int
    top: int

    def moved(self, dx, dy):
        return Pose(self.kind, self.state, self.left + dx, self.top + dy)


@cache
def cells_of(pose):
    box = BOXES[pose.kind].split("/")
    for _ in range(pose.state):
        box = list(zip(*reversed(box), strict=True))
    return frozenset(
        (pose.left + across, pose.top - down)
        for down, row in enumerate(box)
        for across, mark in enumerate(row)
        if mark == "#"
    )


def pose_of(kind, facing, cells):
    home = Pose(kind, FACINGS.index(facing), 0, 0)
    (x, y), (home_x, home_y) = min(cells), min(cells_of(home))
    return home.moved(x - home_x, y - home_y)


def free_cells(rows):
    """The empty cells of a board given top row first."""
    return FIELD - {
        (x, y) for y, row in enumerate(reversed(rows)) for x, mark in enumerate(row) if mark != "."
    }


def spawn(free, kind):
    """The new piece, or None for a block-out."""
    pose = Pose(kind, 0, 4 if kind == "O" else 3, 20 if kind == "I" else 19)
    if not cells_of(pose) <= free or any((x, 15) not in free for x in range(10)):
        pose = pose.moved(0, 1)
    return pose if cells_of(pose) <= free else None


def turn(free, pose, key):
    """The turned piece and the test that fitted, counted from 1; or None."""
    state = (pose.state + QUARTERS[key]) % 4
    for test, (dx, dy) in enumerate([(0, 0), *KICKS.get((pose.kind, pose.state, state), ())], 1):
        turned = Pose(pose.kind, state, pose.left + dx, pose.top + dy)
        if cells_of(turned) <= free:
            return turned, test
    return None


def spin_of(free, pose, key, test):
    if pose.kind != "T":
        return "none"
    clockwise = [(0, 0), (2, 0), (2, -2), (0, -2)]
    filled = [(pose.left + dx, pose.top + dy) not in free for dx, dy in clockwise]
    if sum(filled) < 3:
        return "none"
    beside_point = filled[pose.state] and filled[(pose.state + 1) % 4]
    return "full" if beside_point or (test == 5 and key != "flip") else "mini"


def resting_places(free, start, spin="none"):
    """Each (cells, spin) that some series of single moves ends on."""
    spins, unexplored = {start: {spin}}, [start]
    while unexplored:
        pose = unexplored.pop()
        slid = [pose.moved(-1, 0), pose.moved(1, 0), pose.moved(0, -1)]
        moves = [(moved, "none") for moved in slid if cells_of(moved) <= free]
        for key in QUARTERS:
            if found := turn(free, pose, key):
                moves.append((found[0], spin_of(free, found[0], key, found[1])))
        for moved, scored in moves:
            if moved not in spins:
                spins[moved] = set()
                unexplored.append(moved)
            spins[moved].add(scored)
    return {
        (tuple(sorted(cells_of(pose))), scored)
        for pose in spins
        if not cells_of(pose.moved(0, -1)) <= free
        for scored in spins[pose]
    }
