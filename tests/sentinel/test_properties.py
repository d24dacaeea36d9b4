"""What holds on any board, and in any fight with any loadout and inputs. All of it is seeded."""

import copy
import pickle
from random import Random

import pytest

from tests.support.sentinel_play import LETTERS, campaign_at
from triptych.core.playback import Playback
from triptych.core.rng import Rng
from triptych.runs.replay import Replay, decode, encode, verify
from triptych.sentinel import COLOURS, ITEMS, Board, Game, Planner, new_game
from triptych.sentinel.tooltips import sentences

COLOUR_OF = {letter: colour for colour, letter in LETTERS.items()}
NEIGHBOURS = sorted(
    [(cell, cell + 1) for cell in range(64) if cell % 8 < 7]
    + [(cell, cell + 8) for cell in range(56)]
)
THREES = [(c, c + 1, c + 2) for c in range(64) if c % 8 < 6] + [
    (c, c + 8, c + 16) for c in range(48)
]
ROLES = "gunner", "bombardier", "medic", "bulwark", "trapper", "spotter", "prospector", "slayer"


def naive_matches(cells):
    lines = [(a, b, c) for a, b, c in THREES if cells[a] == cells[b] == cells[c] in COLOUR_OF]
    groups = {cell: {cell} for line in lines for cell in line}
    for first, second in NEIGHBOURS:
        if first in groups and second in groups and cells[first] == cells[second]:
            joined = groups[first] | groups[second]
            groups.update(dict.fromkeys(joined, joined))
    found = {(COLOUR_OF[cells[cell]], tuple(sorted(group))) for cell, group in groups.items()}
    return sorted(found, key=lambda match: (COLOURS.index(match[0]), match[1]))


def naive_swaps(cells, locked):
    found = []
    for a, b in NEIGHBOURS:
        after = list(cells)
        after[a], after[b] = after[b], after[a]
        free = all(cells[cell] in COLOUR_OF and not locked >> cell & 1 for cell in (a, b))
        if free and (made := naive_matches(after)):
            found.append((a, b, {colour: len(group) for colour, group in made}))
    return found


def test_matches_agree_with_a_naive_search():
    rng = Random(1)
    for _ in range(500):
        cells = "".join(rng.choices(rng.choice(["YR", "YRG*", "YRGBNV", "YYBV@"]), k=64))
        assert Board(cells).matches() == naive_matches(cells)


def test_swaps_agree_with_trying_every_pair():
    rng = Random(2)
    for _ in range(120):
        stones = rng.choice(["YRG", "YRGB", "YRGBNV"])
        cells = rng.choices(stones * 5 + "*@", k=64)
        while found := naive_matches(cells):
            for _, group in found:
                cells[rng.choice(group)] = rng.choice(stones)
        board, locked = (
            Board("".join(cells)),
            rng.choice([0, 0x070707 << 8 * rng.randrange(6) + rng.randrange(6)]),
        )

        expected = naive_swaps(cells, locked)

        assert board.swaps(locked) == expected
        assert {c for c in COLOURS if board.can_swap(locked, c)} == {
            c for *_, sizes in expected for c in sizes
        }


def test_a_new_board_has_only_stones_no_match_and_a_swap():
    for seed in range(300):
        board = Board.dealt(Rng(seed))
        assert set(board.cells) <= set(COLOUR_OF)
        assert board.swaps()
        assert not naive_matches(board.cells)


def random_game(seed):
    """Nine seeds in a row equip every item. Even ones meet a boss that has all six effects."""
    rng = Random(seed)
    slots = Random(seed // 9).sample(list(ITEMS), 36)[seed % 9 :: 9]
    ranks = {f"power_{colour}": rng.choice([0, 5, 60, 250]) for colour in COLOURS}
    ranks |= {f"efficiency_{c}": ranks[f"power_{c}"] // 10 + 1 for c in COLOURS}
    campaign = campaign_at(301, *slots, role=rng.choice(ROLES), seed=seed, **ranks)
    level = rng.choice([9, 20, 55, 299]) if seed % 2 else 301
    campaign.ranks["hull"] = rng.choice([1, 5]) * campaign.level(level).damage // 200
    return Game(campaign, level=level), rng


def random_inputs(fight, rng):
    if rng.random() > 0.08:
        return []
    cell, puzzle = rng.randrange(56), fight.puzzle
    wild = [f"remove/{cell}", f"blast/{cell}", f"swap/{cell}/{cell + rng.choice([0, 1, 8])}"]
    blasts = [f"blast/{bonus}" for bonus in puzzle.usable_bonuses()]
    return [rng.choice([*wild, *blasts, *(swap.code for swap in puzzle.swaps())])]


def played(game, rng, ticks):
    for _ in range(ticks):
        if not game.over:
            yield game.tick(random_inputs(game.fight, rng))


def state(thing):
    """Every value that can be reached from it, short of the frozen tables."""
    if isinstance(thing, list | tuple):
        return [state(each) for each in thing]
    if isinstance(thing, dict):
        return {key: state(each) for key, each in thing.items()}
    frozen = getattr(getattr(thing, "__dataclass_params__", None), "frozen", False)
    if frozen or not type(thing).__module__.startswith("triptych"):
        return thing
    names = getattr(thing, "__dict__", None) or thing.__slots__
    return {name: state(getattr(thing, name)) for name in names}


def check_bounds(fight):
    mech, puzzle = fight.mech, fight.puzzle
    assert 0 <= mech.health <= mech.max_health
    for rig in mech.rigs:
        most_shield = mech.max_health * (30 if rig.item.id == "B4" else 10) // 100
        assert 0 <= rig.charge <= rig.scale.cost
        assert 0 <= rig.shield <= most_shield
        assert 0 <= rig.rounds <= 80
    for target in fight.lane.enemies:
        assert 0 < target.health <= target.max_health
        assert 0 <= target.distance <= 1_000_000
        assert min(target.shield, target.ward) >= 0
    assert len(fight.lane.small()) <= 10
    assert 0 <= puzzle.removals <= 3
    assert 0 <= fight.combination.progress <= len(fight.combination.colours)


@pytest.mark.parametrize("seed", range(27))
def test_a_random_fight_stays_in_bounds_rests_playable_and_replays_to_the_same_state(seed):
    game, rng = random_game(seed)
    fight, seen = game.fight, None
    for _ in played(game, rng, 2500):
        check_bounds(fight)
        if fight.puzzle.at_rest and seen != (seen := (fight.board.cells, fight.puzzle.locked)):
            assert set(fight.board.cells) <= set("YRGBNV*@")
            assert not naive_matches(fight.board.cells)
            assert fight.puzzle.swaps() or fight.puzzle.usable_bonuses()

    again = verify(decode(encode(Replay.of(game))))

    assert (state(again.fight), again.campaign) == (state(fight), game.campaign)


@pytest.mark.parametrize("seed", range(9))
def test_a_copy_shares_no_state_and_goes_on_the_same(seed):
    game, rng = random_game(seed)
    list(played(game, rng, 500))
    twin, before = game.copy(), (state(game.fight), state(game.campaign), game.record())

    future = list(played(twin, Random(0), 500))
    twin.tick(["retreat"])

    assert (state(game.fight), state(game.campaign), game.record()) == before
    assert list(played(game, Random(0), 500)) == future


def unpickled(thing):
    return pickle.loads(pickle.dumps(thing))


def tooltips(fight):
    return [sentences(rig.item, rig.scale) for rig in fight.mech.rigs]


@pytest.mark.parametrize("clone", [unpickled, copy.deepcopy])
@pytest.mark.parametrize("seed", range(9))
def test_a_pickled_or_deep_copied_game_is_equal_and_goes_on_the_same(seed, clone):
    game, rng = random_game(seed)
    list(played(game, rng, 400))

    twin = clone(game)

    assert (state(clone(game.fight)), clone(game.campaign)) == (state(game.fight), game.campaign)
    assert tooltips(twin.fight) == tooltips(game.fight)
    assert list(played(twin, Random(0), 400)) == list(played(game, Random(0), 400))
    assert (twin.record(), twin.fingerprint()) == (game.record(), game.fingerprint())


@pytest.mark.parametrize("clone", [unpickled, copy.deepcopy])
def test_a_game_that_was_copied_after_every_input_can_still_be_cloned(clone):
    game = new_game(1, level=1)
    for _ in range(600):
        game.tick(["swap/0/9"])
        game = game.copy()

    assert clone(game).record() == game.record()


def test_seeking_a_playback_in_any_order_finds_the_state_of_that_step():
    game, bot, states = new_game(1, through=3), Planner(), {}
    while not game.over:
        game.tick(bot.inputs(game))
        if game.steps % 150 == 0 or game.over:
            states[game.steps] = state(game.fight), game.campaign.copy(), game.result()
    playback = Playback(game.record(), Game.from_run, seekable=True)

    for step in Random(3).sample(list(states) * 2, 2 * len(states)):
        playback.seek(step)
        found = playback.game
        assert (state(found.fight), found.campaign, found.result()) == states[step]
