import copy
from collections import Counter

import msgspec
import pytest

from tests.support.stack_play import state
from triptych.stack import KEYS, MODES, events, new_game
from triptych.stack.bot import BOT_HANDLING, Bot, bot_for
from triptych.stack.bot.planner import Planner
from triptych.stack.bot.view import view_of

KEY_INPUTS = {sign + key for key in KEYS for sign in "+-"}


def start(mode, seed=1, **setup):
    return new_game(mode, seed, handling=BOT_HANDLING, **setup)


def quick_bot():
    return Bot(width=1, depth=1)


def play(game, bot, ticks=30_000, pieces=10_000):
    """All that happened."""
    happened = []
    while not game.over and game.steps < ticks and game.pieces < pieces:
        inputs = bot.inputs(game)
        assert KEY_INPUTS.issuperset(inputs)
        happened += game.tick(inputs)
    return happened


def of_kind(kind, happened):
    return [event for event in happened if isinstance(event, kind)]


def awards(happened):
    return [event.award for event in of_kind(events.Scored, happened)]


@pytest.mark.parametrize(
    ("mode", "options", "lines"),
    [("sprint", {}, 40), ("marathon", {}, 150), ("marathon", {"level": 20, "pro": True}, 150)],
)
def test_the_bot_wins_by_keys_alone(mode, options, lines):
    game = start(mode, **options)
    play(game, Bot())
    assert (game.outcome, game.ranked) == ("won", True)
    assert game.lines >= lines


@pytest.mark.parametrize("mode", ["sprint", "marathon"])
def test_the_quickest_bot_finishes_too(mode):
    game = start(mode)
    play(game, quick_bot())
    assert game.outcome == "won"


@pytest.mark.parametrize(
    ("mode", "options"),
    [
        *((mode, {}) for mode in MODES if mode not in ("dig", "efficiency")),
        ("dig", {"goal": 100}),
        ("efficiency", {"goal": 100}),
        ("survival", {"difficulty": "hard"}),
        ("classic", {"level": 19}),
        ("classic", {"type": "b", "level": 9, "height": 2}),
        ("master", {"rules": "classic"}),
        ("death", {"rules": "classic"}),
        ("training", {"level": 20}),
    ],
    ids=str,
)
def test_the_bot_clears_lines_in_every_mode_without_a_wasted_key(mode, options):
    game = start(mode, countdown=5, **options)
    happened = play(game, quick_bot(), pieces=40)
    assert (game.outcome, game.pieces) == (None, 40)
    assert game.lines >= 8
    assert not of_kind(events.Blocked, happened)


@pytest.mark.parametrize("rules", ["normal", "classic"])
def test_at_20g_the_bot_reaches_the_credit_roll(rules):
    game, bot = start("death", rules=rules), quick_bot()
    while not game.over and game.clock_runs:
        game.tick(bot.inputs(game))
    assert (game.outcome, game.level) == (None, 1300)


def test_the_bot_takes_a_t_spin_double_that_is_there():
    board = """
        ####......
        ###...####
        ####.#####
    """
    game = start("attack", board=board, queue="TOOOOO")
    (award,) = awards(play(game, Bot(), pieces=1))
    assert (award.spin, award.lines) == ("full", 2)


@pytest.mark.parametrize(
    ("mode", "options"),
    [("classic", {}), ("master", {}), ("master", {"rules": "classic"})],
)
def test_the_bot_tucks_under_an_overhang_with_each_soft_drop(mode, options):
    board = """
        ##........
        ......####
    """
    game = start(mode, board=board, queue="IIIIII", **options)
    play(game, quick_bot(), pieces=1)
    assert game.board.rows()[-2:] == ["##........", "####..####"]


def test_the_bot_builds_t_spins_quads_and_back_to_backs():
    game = start("ultra")
    made = awards(play(game, Bot(), pieces=150))
    clears = Counter((award.spin, award.lines) for award in made)
    assert clears["full", 2] >= 8
    assert clears["none", 4] >= 2
    assert sum(award.back_to_back > 0 for award in made) >= 8


def test_the_bot_digs_with_few_pieces():
    game = start("efficiency", goal=20)
    play(game, bot_for(game))
    assert game.outcome == "won"
    assert game.pieces <= 60


def test_the_bot_keeps_up_with_the_fastest_tide():
    game = start("survival", difficulty="hard")
    play(game, bot_for(game), ticks=3600)
    assert not game.over
    assert game.figure("dug") >= 52


def test_the_bot_keeps_a_long_combo():
    game = start("combo")
    play(game, Bot(), pieces=60)
    assert game.figure("combo") >= 55


def test_the_bot_fills_the_zone_meter_and_then_stores_many_lines():
    game = start("zone")
    happened = play(game, Bot(width=2, depth=2), pieces=170)
    assert [began.multiplier for began in of_kind(events.ZoneBegan, happened)] == [3]
    assert game.figure("zone_lines") >= 14


@pytest.mark.parametrize("level", [0, 9, 20])
def test_the_finesse_trainer_sends_no_piece_back(level):
    game = start("training", finesse=True, level=level)
    happened = play(game, quick_bot(), ticks=1500)
    assert game.pieces > 40
    assert not of_kind(events.Faulted, happened)


def test_a_piece_that_the_trainer_does_send_back_is_placed_next_time():
    game = start("training", finesse=True, level=7, board=["#########."] * 15, queue="OOOOOO")
    happened = play(game, Bot(ticks_a_tap=11, width=1, depth=1), ticks=600, pieces=1)
    assert (len(of_kind(events.Faulted, happened)), game.pieces) == (1, 1)


def test_waiting_garbage_makes_the_bot_clear_what_it_was_saving():
    board = ["####......"] + ["#######.##"] * 2 + ["##.#######"] * 5

    def lines_cleared(*garbage):
        game = start("battle", board=board, queue="JOSZOI")
        game.tick(list(garbage))
        play(game, Bot(), pieces=3)
        return game.lines

    assert lines_cleared("garbage/9") > lines_cleared()


def test_the_bot_plays_the_same_whatever_the_hidden_future_is():
    shown = "TIOLJSZ" * 3
    games = [start("ultra", seed, queue=shown) for seed in (1, 2)]
    bots = [Bot(), Bot()]
    while games[0].queue == games[1].queue:
        first, second = (bot.inputs(game) for bot, game in zip(bots, games, strict=True))
        assert first == second
        for game in games:
            game.tick(first)
    assert games[0].pieces >= len(shown) - 7


@pytest.mark.parametrize(("mode", "previews"), [("marathon", 5), ("master", 3), ("classic", 1)])
def test_a_view_is_plain_data_with_only_the_previews_that_the_mode_shows(mode, previews):
    view = view_of(start(mode))
    assert len(view.queue) == previews
    assert msgspec.json.decode(msgspec.json.encode(view), type=type(view)) == view


def test_what_a_planner_remembers_changes_no_plan():
    game, bot, seasoned = start("ultra"), quick_bot(), Planner(4, 4)
    for pieces in range(1, 20):
        view = view_of(game)
        assert seasoned.plan(view) == Planner(4, 4).plan(view)
        play(game, bot, pieces=pieces)


def test_the_bot_plays_the_same_seed_the_same_way():
    first, second = start("sprint", 7), start("sprint", 7)
    for game in first, second:
        play(game, Bot(), ticks=600)
    assert first.pieces > 10
    assert state(first) == state(second)


def test_the_bot_only_looks_at_the_game():
    game = start("marathon")
    before = state(game)
    assert Bot().inputs(game)
    assert state(game) == before


def test_the_bot_takes_over_a_game_whose_keys_are_held():
    game = start("sprint")
    game.tick(["+left", "+cw", "+hard_drop", "+soft_drop"])
    play(game, quick_bot())
    assert game.outcome == "won"


def test_the_bot_plays_a_hopeless_board_to_its_end():
    game = start("sprint", board=[".#......#."] * 4 + ["#.#.#.#.#.", ".#.#.#.#.#"] * 9)
    play(game, Bot())
    assert game.outcome == "topped_out"


def test_a_bot_with_no_width_is_refused():
    with pytest.raises(ValueError, match="1 or more"):
        Bot(width=0)


def test_the_bot_plays_a_deep_copy_as_it_plays_the_game():
    game = start("sprint")
    assert Bot().inputs(copy.deepcopy(game)) == Bot().inputs(game) != []
