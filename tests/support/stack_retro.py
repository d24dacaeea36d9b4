"""NES and ARS rotation a second time, on sets of cells, with nothing taken from the engine."""

from tests.support.stack_reference import FACINGS, Pose, cells_of

CYCLES = {  # SRS states, from the spawn clockwise
    "nes": {"T": "2L0R", "J": "2L0R", "L": "2L0R", "S": "2R", "Z": "2R", "I": "2R", "O": "0"},
    "ars": {"T": "2L0R", "J": "2L0R", "L": "2L0R", "S": "2L", "Z": "2R", "I": "0R", "O": "0"},
}
STATES = "0R2L"


def poses(system, kind):
    """Every pose of a kind in and around the lowest rows."""
    for state in CYCLES[system][kind]:
        for left in range(-2, 10):
            for top in range(9):
                yield Pose(kind, STATES.index(state), left, top)


def facing(pose):
    return FACINGS[pose.state]


def turn(system, free, pose, key, lifted=False):
    """The turned pose and whether it was kicked upward, or None."""
    if key == "flip" and system == "nes":
        return None
    cycle = CYCLES[system][pose.kind]
    state = cycle[(cycle.index(STATES[pose.state]) + (1 if key == "cw" else -1)) % len(cycle)]
    target = pose._replace(state=STATES.index(state))
    if system == "ars" and pose.kind in "TJL":
        target = target.moved(0, (pose.state == 0) - (state == "0"))
    if cells_of(target) <= free:
        return target, False
    for dx, dy in _ars_kicks(free, pose, target) if system == "ars" else ():
        if cells_of(target.moved(dx, dy)) <= free and not (dy and lifted):
            return target.moved(dx, dy), dy > 0
    return None


def _ars_kicks(free, pose, target):
    def blocked(dx, dy):
        return not cells_of(pose.moved(dx, dy)) <= free

    flat = pose.state in (0, 2)
    if pose.kind == "I" and flat:
        return [(0, 1), (0, 2)] if blocked(0, -1) else []
    if pose.kind == "I":
        touching = blocked(-1, 0) or blocked(1, 0) or blocked(0, -1) or blocked(0, 1)
        return [(1, 0), (2, 0), (-1, 0)] if touching else []
    if pose.kind in "TJL" and flat:
        x, _ = min(cells_of(target) - free, key=lambda cell: (-cell[1], cell[0]))
        if x == pose.left + 1:
            return []
    return [(1, 0), (-1, 0), *([(0, 1)] if (pose.kind, target.state) == ("T", 0) else [])]
