"""Every resting place that a piece can reach, found for all positions at once on bitboards."""

from functools import cache
from typing import get_args

import msgspec

from triptych.core.errors import BadValue, quoted
from triptych.stack.board import Board
from triptych.stack.grid import FIELD, STRIDE, Cell, fill_down
from triptych.stack.piece import FACINGS, ORIGIN, OVERHANG, SHAPES, Piece, Shape, shape_of
from triptych.stack.rotation import TURNS, RotationSystem
from triptych.stack.spins import SPINNER, Spin, promotes, spin_spots

PLACE = "place/"
_CLIMB = 6  # rows searched above the stack: room for a box that a kick has lifted


class Placement(msgspec.Struct, frozen=True):
    """A way to lock a piece: where it rests, the spin it scores, and whether hold is used."""

    piece: Piece
    spin: Spin = "none"
    hold: bool = False  # whether hold is pressed first

    @property
    def cells(self) -> tuple[Cell, ...]:
        """The four cells that the piece covers, sorted, as (x, y) with y up."""
        return self.piece.cells

    @property
    def code(self) -> str:
        """The recorded input: kind, facing, the lowest of its leftmost cells, spin and hold."""
        piece, (x, y) = self.piece, self.piece.cells[0]
        return f"{PLACE}{piece.kind}/{piece.facing}/{x}/{y}/{self.spin}/{int(self.hold)}"

    @classmethod
    def from_code(cls, code: str) -> "Placement":
        """Read a placement from its recorded input. Raises BadValue."""
        try:
            kind, facing, x, y, spin, hold = code.removeprefix(PLACE).split("/")
            shape = shape_of(kind, facing)
            piece = shape.with_corner(int(x) - shape.offsets[0][0], int(y) - shape.offsets[0][1])
            spins: tuple[Spin, ...] = get_args(Spin)
            if piece and hold in ("0", "1"):
                return cls(piece, spins[spins.index(spin)], hold == "1")
        except ValueError:
            pass
        raise BadValue(f"{quoted(code)} is not a placement")

    def same_result(self, other: "Placement") -> bool:
        """Whether both cover the same cells with the same piece, spin and hold, in any facing."""
        mine, theirs = self.piece, other.piece
        same_cells = mine.kind == theirs.kind and mine.mask == theirs.mask
        return same_cells and (self.spin, self.hold) == (other.spin, other.hold)


class _Results(dict[int, Placement]):
    """Placements of one shape by bit length, made once: making them outweighs finding them."""

    def __init__(self, shape: Shape, spin: Spin, hold: bool) -> None:
        self._shape, self._spin, self._hold = shape, spin, hold

    def __missing__(self, length: int) -> Placement:
        found = self[length] = Placement(self._shape.piece_at(length - 1), self._spin, self._hold)
        return found


_RESULTS = {
    (kind, spin, hold): tuple(_Results(shape, spin, hold) for shape in shapes)
    for kind, shapes in SHAPES.items()
    for spin in get_args(Spin)
    for hold in (False, True)
}


def _twins(shapes: tuple[Shape, ...]) -> tuple[tuple[int, int], ...]:
    """For each facing: the first facing with the same outline, and the shift between the two."""
    outlines = [tuple(shift - shape.shifts[0] for shift in shape.shifts) for shape in shapes]
    firsts = [outlines.index(outline) for outline in outlines]
    return tuple(
        (first, shapes[first].shifts[0] - shape.shifts[0])
        for first, shape in zip(firsts, shapes, strict=True)
    )


_TWINS = {kind: _twins(shapes) for kind, shapes in SHAPES.items()}
_SHIFTS = {kind: tuple(shape.shifts for shape in shapes) for kind, shapes in SHAPES.items()}
_BIAS = 3 * STRIDE  # more than any kick, so that a shift either way is one of each

_Exits = tuple[tuple[int, tuple[tuple[int, bool], ...]], ...]


@cache
def _exits(rotation: RotationSystem, kind: str) -> tuple[_Exits, ...]:
    """For each facing, its turns: the facing reached, and each kick's (shift, promotes)."""

    def exit_by(facing: str, turn: str) -> tuple[int, tuple[tuple[int, bool], ...]]:
        target, kicks = rotation.turns[kind, facing, turn]
        tests = tuple((kick.shift, promotes(turn, kick.test)) for kick in kicks)
        return FACINGS.index(target.facing), tests

    return tuple(tuple(exit_by(facing, turn) for turn in TURNS) for facing in FACINGS)


def reachable(
    board: Board,
    start: Piece,
    rotation: RotationSystem,
    *,
    spin: Spin = "none",
    hold: bool = False,
    lifted: bool = False,
) -> list[Placement]:
    """List where `start` can come to rest by shifts, turns and soft drop, with no limit of time.

    `spin` is what it would score if it locked now without moving, and `lifted` says whether it has
    been kicked upward already. `hold` is only copied into the placements.
    """
    if not rotation.tabular:
        return [Placement(piece, "none", hold) for piece in _walk(board, start, rotation, lifted)]
    kind, height = start.kind, board.height
    sky = height + OVERHANG  # the lowest row of positions whose whole box is above the stack
    in_open_air = start.at // STRIDE >= sky
    rows = (height if in_open_air else max(height, start.bottom)) + _CLIMB
    free = ((FIELD & (1 << rows * STRIDE) - 1) ^ board.bits) << ORIGIN
    fits = [free >> a & free >> b & free >> c & free >> d for a, b, c, d in _SHIFTS[kind]]

    facing = FACINGS.index(start.facing)
    if not in_open_air:
        reached = [0, 0, 0, 0]
        reached[facing] = _spread(1 << start.at, fits[facing])
    elif board.bits >> STRIDE & ~board.bits:  # from the open air, any facing and column can be had
        under_sky = (1 << sky * STRIDE) - 1
        reached = [_from_the_sky(fit, under_sky) for fit in fits]
    else:  # nothing overhangs, so a straight drop leads everywhere
        reached = fits
    exits = _exits(rotation, kind)
    if reached != fits:
        _turn_everywhere(reached, fits, exits)

    resting = [found & ~(fit << STRIDE) for found, fit in zip(reached, fits, strict=True)]
    placements: list[Placement] = []
    if kind == SPINNER:
        here = 0 if in_open_air and spin == "none" else 1 << start.at
        for name, spots in _by_spin(resting, reached, fits, exits, free, (facing, here, spin)):
            _collect(placements, spots, _RESULTS[kind, name, hold])
        return placements
    for index, (first, shift) in enumerate(_TWINS[kind]):
        if first != index:
            resting[index] &= ~(resting[first] << _BIAS + shift >> _BIAS)
    _collect(placements, resting, _RESULTS[kind, "none", hold])
    return placements


def _walk(board: Board, start: Piece, rotation: RotationSystem, kicked: bool) -> list[Piece]:
    """Find the resting places move by move, for kicks that depend on what is in the way."""
    states = [(start, kicked)]  # each with whether it has been kicked upward
    seen, resting = set(states), dict[int, Piece]()
    for piece, lifted in states:
        moves = [(piece.shape[piece.at + shift], lifted) for shift in (-1, 1, -STRIDE)]
        for turn in TURNS:
            if found := rotation.kick(board, piece, turn, lifted):
                moves.append((found[0], lifted or found[1].upward))
        for moved, now_lifted in moves:
            if moved and board.fits(moved) and (moved, now_lifted) not in seen:
                seen.add((moved, now_lifted))
                states.append((moved, now_lifted))
        if board.rests(piece):
            resting.setdefault(piece.mask, piece)
    return list(resting.values())


def _from_the_sky(fit: int, under_sky: int) -> int:
    """Return the positions that a piece above the stack can reach without turning."""
    dropped = fit & ~fill_down(under_sky & ~fit)
    slid = (dropped << 1 | dropped >> 1) & fit & ~dropped
    return _spread(dropped | slid, fit) if slid else dropped


def _spread(seeds: int, fit: int) -> int:
    """Return all the positions that `seeds` lead to by falling and shifting."""
    while True:
        while (fallen := seeds | seeds >> STRIDE & fit) != seeds:
            seeds = fallen
        shifted = seeds | (seeds << 1 | seeds >> 1) & fit
        if shifted == seeds:
            return seeds
        seeds = shifted


def _turn_everywhere(reached: list[int], fits: list[int], exits: tuple[_Exits, ...]) -> None:
    """Grow `reached` by turns until no turn finds a new position."""
    fresh = reached.copy()
    near = [_within_a_kick(fit ^ known) for fit, known in zip(fits, reached, strict=True)]
    while any(fresh):
        for facing in range(4):
            sources, fresh[facing] = fresh[facing], 0
            if not sources:
                continue
            for target, kicks in exits[facing]:
                fit, known = fits[target], reached[target]
                if known == fit or not (waiting := sources & near[target]):
                    continue
                landed, room = 0, fit << _BIAS
                for shift, _ in kicks:
                    kicked = waiting & room >> _BIAS + shift
                    if kicked:
                        landed |= kicked << _BIAS + shift
                        waiting ^= kicked  # the first kick that fits is the only one
                        if not waiting:
                            break
                if landed := landed >> _BIAS & ~known:
                    reached[target] = _spread(known | landed, fit)
                    fresh[target] |= reached[target] ^ known


def _within_a_kick(spots: int) -> int:
    """Grow `spots` by two columns and two rows each way, which is as far as any kick goes."""
    spots |= spots << 1 | spots >> 1
    spots |= spots << 1 | spots >> 1
    spots |= spots << STRIDE | spots >> STRIDE
    return spots | spots << STRIDE | spots >> STRIDE


def _by_spin(
    resting: list[int],
    reached: list[int],
    fits: list[int],
    exits: tuple[_Exits, ...],
    free: int,
    unmoved: tuple[int, int, Spin],
) -> list[tuple[Spin, list[int]]]:
    """Sort a T's resting places by the spins that they can score. One place may score several."""
    corners = [spin_spots(free, facing) for facing in FACINGS]
    snug = [rest & spins for rest, (spins, _) in zip(resting, corners, strict=True)]
    if not any(snug):
        return [("none", resting)]

    turned, promoted = [0, 0, 0, 0], [0, 0, 0, 0]
    for facing in range(4):
        for target, kicks in exits[facing]:
            waiting = reached[facing] if snug[target] else 0
            for shift, promoting in kicks:
                if not waiting:
                    break
                kicked = waiting & fits[target] << _BIAS >> _BIAS + shift
                waiting ^= kicked
                (promoted if promoting else turned)[target] |= kicked << _BIAS + shift >> _BIAS

    spots: dict[Spin, list[int]] = {"none": [], "mini": [], "full": []}
    for facing, (_, full) in enumerate(corners):
        slid = reached[facing] << 1 | reached[facing] >> 1 | reached[facing] >> STRIDE
        spots["none"].append(resting[facing] & (slid | ~snug[facing]))
        spots["mini"].append(snug[facing] & turned[facing] & ~full)
        spots["full"].append(snug[facing] & (turned[facing] & full | promoted[facing]))
    facing, here, spin = unmoved
    spots[spin][facing] |= here & resting[facing]
    return list(spots.items())


def _collect(placements: list[Placement], spots: list[int], results: tuple[_Results, ...]) -> None:
    for bits, known in zip(spots, results, strict=True):
        while bits:
            length = bits.bit_length()
            placements.append(known[length])
            bits ^= 1 << length - 1
