"""Driving the further modes: locks under each steering, and short cuts through long runs."""

from fractions import Fraction

from tests.support.stack_clears import SCENES, clear_lines, perform
from tests.support.stack_play import drawn, lowest_row, only, stage, tap
from triptych.stack import Board, new_game
from triptych.stack import events as ev

SECOND = 60
CLEARS = ("single", "double", "triple", "quad")
COOL_SECONDS = (52, 52, 49, 45, 45, 42, 42, 38, 38)


def next_piece(game):
    """Idle until a piece is in play, and give the ticks that it took."""
    ticks = 0
    while game.piece is None:
        assert not game.over
        game.tick()
        ticks += 1
    return ticks


def assert_gravity(game, rows_a_tick, ticks=1):
    """The piece has had `ticks` of gravity since it appeared with its top on y 19."""
    rate, game.board = Fraction(rows_a_tick), Board()
    assert game.speed.gravity == rate
    room = 19 - (max(y for _, y in game.piece.cells) - lowest_row(game))
    for _ in range(130):
        expected = max(room - int(ticks * rate), 0)
        assert lowest_row(game) == expected, f"tick {ticks}"
        if expected < 2:
            return
        game.tick()
        ticks += 1


def holes(board):
    """The empty column of each row of garbage, from the floor up."""
    rows = reversed(drawn(board, letters=True))
    return [row.index(".") for row in rows if row.count("#") == 9 and "." in row]


def dig_one(game, garbage_rows):
    """Stand an I in the hole of the highest row of garbage, once all above it is swept away."""
    next_piece(game)
    rows = game.board.rows()[40 - garbage_rows :]
    hole = rows[0].index(".")
    upright = "." * hole + "i" + "." * (9 - hole)
    stage(game, " ".join([upright] * 3 + [rows[0].replace(".", "i"), *rows[1:]]), "east")
    return tap(game, "hard_drop")


def zone_with(meter, **options):
    """A game of Zone with so many lines in the meter, and no combo or back-to-back running."""
    game = new_game("zone", queue="T" * 60, **options)
    clear_lines(game, meter - 1)
    perform(game, "single")
    perform(game, "nothing")
    return game


def push_down(game):
    """In Classic, hold soft drop until the piece locks. Gives the events of that tick."""
    events = game.tick(["-soft_drop", "+soft_drop"])
    while not only(ev.Locked, events):
        events = game.tick()
    game.keys.release("soft_drop", game.steps, game.feel)  # without using up a tick of the delay
    return events


def classic_lock(game, name):
    facing, _, picture = SCENES[name]
    return push_down(stage(game, picture, facing))


def classic_lines(game, count):
    for name in ["quad"] * (count // 4) + ["single"] * (count % 4):
        classic_lock(game, name)


def arcade_lock(game, name, *, level=None, clock=None):
    """Make the named lock under either rule set, from `level` and on tick `clock` if given."""
    facing, _, picture = SCENES[name]
    stage(game, picture, facing)
    game.level = game.level if level is None else level
    game.ticks = game.ticks if clock is None else clock - 1
    return tap(game, "hard_drop", "soft_drop")


def pass_section(game, to_70, whole):
    """From the lock that began a section, leave it by a single. Times are ticks from that lock."""
    first, began = game.level // 100 * 100, game.ticks
    last = 998 if (game.setup.mode, first) == ("master", 900) else first + 99
    events = arcade_lock(game, "nothing", level=first + 69, clock=began + to_70)
    return events + arcade_lock(game, "single", level=last, clock=began + whole)


def in_section(mode, section, *, cools=0, rules="normal"):
    """A game that has just begun a section with no regret. Its first `cools` sections were cool."""
    game = new_game(mode, rules=rules, queue="T" * 60)
    for passed in range(section):
        slow = mode == "master" and cools <= passed < len(COOL_SECONDS)
        ticks = (COOL_SECONDS[passed] if slow else 20) * SECOND
        pass_section(game, ticks, ticks + 2 * SECOND)
    return game


def arcade_timing(game):
    """Entry, entry after a clear plus the clear, DAS and lock, as keys and waiting find them."""
    level = game.level

    def after(name):
        twin = game.copy()
        arcade_lock(twin, name, level=level)
        return next_piece(twin)

    def das():
        twin = stage(game.copy(), "oo........ oo........")
        twin.tick(["+right"])
        return next(ticks for ticks in range(1, 30) if only(ev.Shifted, twin.tick()))

    def lock():
        twin = stage(game.copy(), "oo........ oo........")
        twin.lock_ticks = 0
        return next(ticks for ticks in range(1, 40) if only(ev.Locked, twin.tick()))

    return after("nothing"), after("single"), das(), lock()
