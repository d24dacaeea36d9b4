"""Swaps, matches, bonuses, removing, dead boards and buffered input."""

import pytest

from tests.support.sentinel_play import (
    arena,
    board_from,
    campaign_at,
    charges,
    enemy,
    lay,
    only,
    play,
    wait,
)
from triptych.sentinel import BadValue, Board
from triptych.sentinel import events as ev

CORNER = sum(1 << cell for cell in (0, 1, 2, 8, 9, 10, 16, 17, 18))


def on(picture, *slots, **how):
    return lay(arena(*slots), picture, **how)


def blasted(events):
    return sorted(cell for event in only(ev.Blasted, events) for cell in event.cells)


def test_a_swap_takes_6_ticks_and_its_wave_15():
    fight = on("YY.Y")

    assert fight.tick(["swap/2/3"]) == [ev.Swapped(2, 3)]
    assert wait(fight, 5) == []
    assert only(ev.Matched, fight.tick()) == [ev.Matched("yellow", (0, 1, 2), 0, None)]
    wait(fight, 14)
    assert not fight.puzzle.at_rest
    fight.tick()
    assert fight.puzzle.at_rest


def test_stones_fall_into_the_gap_and_new_ones_come_from_above():
    picture = """
        RGRG
        GRGR
        YYRY
    """
    fight = on(picture, refills="NVB")

    (fell,) = only(ev.Fell, play(fight, "swap/18/19"))

    assert [row[:4] for row in fight.board.rows()[:3]] == ["NVBG", "RGRR", "GRGR"]
    assert [fell.rows[cell] for cell in (0, 8, 16, 24, 3)] == [1, 1, 1, 0, 0]


def test_combat_does_not_wait_for_the_board():
    fight = on("YY.Y")
    walker = enemy(fight, "green")

    play(fight, "swap/2/3")

    assert (fight.ticks, walker.distance) == (22, 978_000)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("swap/4/5", "No three in a line"),
        ("swap/0/1", "No three in a line"),
        ("swap/2/2", "Only neighbours swap"),
        ("swap/2/11", "Only neighbours swap"),
        ("swap/7/8", "Only neighbours swap"),
        ("swap/62/63", "A bonus does not swap: click it"),
        ("blast/0", "Only dynamite and bombs blast"),
    ],
)
def test_a_refused_move_says_why_and_costs_nothing(move, reason):
    fight = lay(arena("X7"), "YY.Y ...Y", "red", "yellow", progress=1)
    before = fight.board

    (refused,) = fight.tick([move])

    assert refused.reason == reason
    assert (fight.board, fight.puzzle.at_rest, fight.combination.progress) == (before, True, 1)
    assert (fight.report.moves, charges(fight)) == (0, [0])


@pytest.mark.parametrize(
    ("picture", "sizes"),
    [
        ("YYY Y Y", [5]),
        ("YYY .Y .Y", [5]),
        ("YYY ..YYY", [6]),
        ("YYY ...YYY", [3, 3]),
        ("YYY Y", [3]),
        ("......YY Y", []),
        ("YY*Y", []),
        ("*** @@@", []),
    ],
)
def test_touching_lines_of_one_colour_are_one_match(picture, sizes):
    assert [len(found.cells) for found in board_from(picture).matches()] == sizes


def test_matches_resolve_by_colour_and_then_from_the_top_left():
    board = board_from("""
        GGG.RRR
        .
        RRR.YYY
    """)
    assert [(found.colour, found.cells[0]) for found in board.matches()] == [
        ("yellow", 20), ("red", 4), ("red", 16), ("green", 0),
    ]  # fmt: skip


@pytest.mark.parametrize("move", ["swap/2/10", "swap/10/2"])
@pytest.mark.parametrize(("picture", "bonus"), [("YY.Y ..Y", "*"), ("YY.YY ..Y", "@")])
def test_four_leave_dynamite_and_five_a_bomb_on_the_swapped_cell(picture, bonus, move):
    fight = on(picture, refills="RGRG")
    play(fight, move)
    assert fight.board.cells[2] == bonus


def test_a_big_cascade_leaves_its_bonus_on_its_top_left_stone():
    fight = on(".RRYR", refills="R")

    events = play(fight, "remove/3")

    assert only(ev.Matched, events) == [ev.Matched("red", (1, 2, 3, 4), 1, 1)]
    assert fight.board.cells[1] == "*"


def test_a_bonus_falls_like_a_stone():
    fight = on("@ YY.Y")
    play(fight, "swap/10/11")
    assert fight.board.cells[8] == "@"


@pytest.mark.parametrize("move", ["blast/9", "swap/9/10"])
def test_dynamite_clicked_or_dragged_blasts_3x3_where_it_is(move):
    assert blasted(on(". .*").tick([move])) == [0, 1, 2, 8, 10, 16, 17, 18]


def test_a_bomb_blasts_5x5():
    square = [8 * row + column for row in range(1, 6) for column in range(1, 6)]
    assert blasted(on(". . . ...@").tick(["blast/27"])) == [cell for cell in square if cell != 27]


def test_a_blast_stops_at_the_edge():
    assert blasted(on(". .......*").tick(["blast/15"])) == [6, 7, 14, 22, 23]


def test_blasts_chain_and_are_one_move():
    fight = on("** ..* . ....*")

    events = fight.tick(["blast/0"])

    assert [event.cell for event in only(ev.Detonated, events)] == [0, 1, 10]
    assert blasted(events) == [2, 3, 8, 9, 11, 17, 18, 19]
    assert fight.report.moves == 1


def test_blasted_stones_give_one_energy_each_and_are_no_match():
    picture = """
        YYR
        Y*R
        RYG
    """
    fight = lay(arena("B1", "B2", "X8", role="gunner"), picture)

    events = fight.tick(["blast/9"])

    assert charges(fight) == [4, 3, 1]
    assert only(ev.Matched | ev.Paid, events) == []


@pytest.mark.parametrize("picture", ["Y", "@"])
def test_removing_gives_no_energy_no_blast_and_no_move(picture):
    fight = on(picture, "B1", "X7", refills="G")
    rest = fight.board.cells[1:]

    play(fight, "remove/0")

    assert (fight.board.cells, charges(fight), fight.report.moves) == ("G" + rest, [0, 0], 0)


def test_removing_needs_frontier_10_whatever_level_is_played():
    assert campaign_at(9).fight().tick(["remove/0"]) == [
        ev.Refused((0,), "Removing unlocks at level 10")
    ]
    assert only(ev.Removed, campaign_at(10).fight(1).tick(["remove/0"]))


def test_there_are_three_removals_and_one_comes_back_every_900_ticks():
    fight = on("")
    for cell in (0, 2, 4):
        play(fight, f"remove/{cell}")
    assert fight.tick(["remove/6"]) == [ev.Refused((6,), "No removal is charged")]

    for tick, count in ((900, 0), (901, 1), (1800, 1), (1801, 2), (2701, 3), (4000, 3)):
        wait(fight, tick - fight.ticks)
        assert fight.puzzle.removals == count


def dead_after_a_removal(picture):
    fight = lay(arena(), "*" + picture[1:], "red", "blue", progress=1, refills=picture[0])
    fight.tick(["remove/0"])
    return fight, only(ev.Shuffled, wait(fight, 15))


def test_a_dead_board_is_shuffled_in_30_ticks_and_keeps_the_combination():
    picture = "Y.R.G.Y. . .G.Y.R.G . R.Y.G.R. . .Y.R.G.Y ."
    fight, (shuffled,) = dead_after_a_removal(picture)

    assert shuffled.before == board_from(picture)
    assert sorted(fight.board.cells) == sorted(shuffled.before.cells)
    assert fight.board.swaps()
    wait(fight, 29)
    assert not fight.puzzle.at_rest
    fight.tick()
    assert (fight.puzzle.at_rest, fight.combination.progress) == (True, 1)


def test_shuffling_goes_on_until_there_is_a_swap_outside_the_lock():
    fight = on("*" + " ".join(("YRGBNV" * 3)[row : row + 8] for row in range(8))[1:])
    fight.puzzle.lock(2**56 - 1)  # all but the bottom row, so that most shuffles fail

    assert only(ev.Shuffled, fight.tick())
    assert fight.puzzle.swaps()


def test_a_board_that_100_shuffles_cannot_mend_is_dealt_anew():
    fight, _ = dead_after_a_removal("B . . . . . . .")  # of three colours, so each has matches

    assert set(fight.board.cells) == set("YRGBNV")
    assert fight.board.swaps()
    assert not fight.board.matches()


def test_a_usable_bonus_keeps_a_board_alive_and_a_locked_one_does_not():
    fight = on("* . . . . . . .")
    assert wait(fight, 5) == []

    fight.puzzle.lock(CORNER)

    assert only(ev.Shuffled, fight.tick())


TWO_SWAPS = "YY.Y . . . ....RR.R . GG.G"


def test_the_latest_input_given_while_stones_fall_runs_at_rest():
    fight = on(TWO_SWAPS)
    for move in ("swap/2/3", "swap/50/51", "swap/38/39"):
        fight.tick([move])

    assert only(ev.Swapped, wait(fight, 18)) == []
    assert fight.tick() == [ev.Swapped(38, 39)]
    assert only(ev.Swapped, wait(fight, 100)) == []


@pytest.mark.parametrize(
    ("first", "second", "reason"),
    [
        ("swap/50/51", "swap/2/3", "Those stones have moved"),
        ("swap/2/3", "remove/0", "Those stones have moved"),
        ("swap/2/3", "swap/30/31", "No three in a line"),
        ("swap/2/3", "swap/38/39", "Held back: it would be a mistake"),
    ],
)
def test_a_buffered_input_is_dropped_if_it_has_gone_wrong(first, second, reason):
    fight = lay(arena(), TWO_SWAPS, "yellow", "green", "red")
    fight.tick([first])

    events = play(fight, second)

    assert [event.reason for event in only(ev.Refused, events)] == [reason]
    assert only(ev.Swapped | ev.Removed | ev.Restarted, events) == []


@pytest.mark.parametrize(
    ("move", "allowed"),
    [
        ("swap/2/3", False),
        ("swap/3/2", False),
        ("blast/17", False),
        ("swap/17/25", False),
        ("remove/17", True),
        ("blast/11", True),
        ("swap/34/35", True),
    ],
)
def test_a_lock_stops_only_the_hand_inside_it(move, allowed):
    fight = on("YY.Y ...* .* . RR.R")
    fight.puzzle.lock(CORNER)

    refused = only(ev.Refused, play(fight, move))

    assert [event.reason for event in refused] == ([] if allowed else ["The boss has locked that"])


def test_matches_and_chained_blasts_reach_into_a_lock():
    fight = on(".YY.Y . ..**")
    fight.puzzle.lock(CORNER)

    assert only(ev.Matched, play(fight, "swap/3/4"))[0].cells == (1, 2, 3)
    assert [event.cell for event in only(ev.Detonated, play(fight, "blast/19"))] == [19, 18]


def test_a_board_is_read_back_from_its_rows():
    board = board_from("Y@R")
    assert Board.from_rows(board.rows()) == Board.from_rows("\n".join(board.rows())) == board


@pytest.mark.parametrize(
    "rows", [[], ["YRGBNVYR"] * 7, ["YRGBNVY"] * 8, ["YRGBNVY."] * 8, [None] * 8]
)
def test_rows_that_are_no_board_are_refused(rows):
    with pytest.raises(BadValue, match=r"a (row is|board has) 8"):
        Board.from_rows(rows)
