"""Every mode with every option, and seeded play that gets somewhere in each of them."""

from itertools import product

from tests.support.stack_play import state
from triptych import stack
from triptych.stack.layout import Layout

KEY_INPUTS = [sign + key for key in stack.KEYS for sign in "+-"]
NEARLY_FULL = ["###....###"] * 12  # so that chance clears lines
_TOOLS = ("save", "load", "undo", "undo", "redo", "finesse/on", "finesse/off")


def every_choice():
    """Each (mode, options). Of a long run of numbers it takes only the ends and the middle."""
    for mode in stack.MODES.values():
        keys = [option.key for option in mode.options]
        values = [option.values for option in mode.options]
        values = [v if len(v) < 5 else (v[0], v[len(v) // 2], v[-1]) for v in values]
        for chosen in product(*values):
            yield mode.id, dict(zip(keys, chosen, strict=True))


def random_handling(rng):
    return stack.Handling(
        das=rng.randint(1, 12),
        arr=rng.randint(0, 3),
        soft_drop=rng.choice([5, 40, "instant"]),
        das_cut=rng.choice([0, 3]),
        irs=rng.choice(["off", "on", "always"]),
        ihs=rng.choice(["off", "on", "always"]),
        guard=rng.choice([0, 8]),
        fresh_soft_drop=rng.random() < 0.5,
    )


def _command(game, rng):
    if game.setup.mode == "training":
        cell = f"{rng.randrange(10)}/{rng.choice([0, 1, 2, 18, 19, 39])}/{rng.choice('.#T')}"
        board = stack.Board.from_rows(NEARLY_FULL[:1] * rng.randrange(9) + ["#########."] * 3)
        layout = Layout(board, "".join(rng.choices("IOT", k=rng.randrange(3))), rng.choice("IS"))
        level = f"level/{rng.choice([0, 1, 20])}"
        return rng.choice([*_TOOLS, f"paint/{cell}", f"drag/{cell}", layout.code, level])
    if game.setup.mode in ("battle", "cpu"):
        return f"garbage/{rng.randint(1, 4)}"
    return random_handling(rng).code if rng.random() < 0.3 else "+zone"


def tidiest(game):
    """A placement that keeps the stack low and leaves few gaps under it."""

    def cost(placement):
        piece, bits = placement.piece, game.board.bits
        gaps = (piece.mask >> 13 & ~(bits | piece.mask)).bit_count()
        return 6 * gaps + sum(y for _, y in piece.cells)

    return min(game.placements(), key=cost)


def improvise(game, rng, moves):
    """Keys, commands, placements and waits at random. Gives all the events."""
    events = []
    for _ in range(moves):
        roll = rng.random()
        if roll < 0.08 and game.piece:
            events += game.place(tidiest(game))
        elif roll < 0.25:
            events += game.tick([rng.choice(KEY_INPUTS), _command(game, rng), "-zone"])
        elif roll < 0.33:
            for _ in range(rng.randrange(40)):
                events += game.tick()
        else:
            events += game.tick(rng.choices(KEY_INPUTS, k=rng.randrange(4)))
    return events


def _plain(value):
    if isinstance(value, stack.Board):
        return value.bits, value.paint
    if isinstance(value, dict):
        return {key: _plain(each) for key, each in value.items()}
    if isinstance(value, tuple | list):
        return [_plain(each) for each in value]
    if hasattr(value, "__dict__"):
        return _plain({k: v for k, v in vars(value).items() if k not in ("table", "course")})
    return getattr(value, "state", value)  # a generator is its state


def whole_state(game):
    """All that can be seen of a game, and what its parts, dealer and steering keep."""
    inner = game.parts, game.dealer, game.steering, game.garbage_rng
    return state(game) | {"inner": _plain(inner), "pause": (game.intermission, game.parked)}
