"""Which runs are entered, on which board, and in what order."""

import pytest
from msgspec.structs import replace

from tests.support.runs import claimed, topped_out
from triptych.runs.replay import encode, read, verify

PROS = (False, True)
BOARDS = {  # the options of each of a mode's leaderboards
    "zone": [{"goal": goal, "pro": pro} for goal in (150, 200, 300, "endless") for pro in PROS],
    "attack": [{"goal": goal, "pro": pro} for goal in (20, 40, 100) for pro in PROS],
    "dig": [{"goal": goal, "pro": pro} for goal in (10, 20, 100) for pro in PROS],
    "efficiency": [{"goal": goal, "pro": pro} for goal in (10, 20, 100) for pro in PROS],
    "blitz": [{}],
    "combo": [{"pro": pro} for pro in PROS],
    "survival": [{"difficulty": name} for name in ("easy", "medium", "hard")],
    "classic": [
        *({"type": "a", "goal": goal} for goal in ("endless", 150)),
        *({"type": "b", "height": height} for height in range(6)),
    ],
    "master": [{"rules": "normal"}, {"rules": "classic"}],
    "death": [{"rules": "normal"}, {"rules": "classic"}],
}


def figures(entries, key="score"):
    return [entry.result[key] for entry in entries]


def with_figures(replay, **claims):
    return replace(replay, result=replay.result | claims)


def test_a_new_player_has_no_records_and_is_told_nothing(records, told):
    assert (records.leaderboards(), records.recent(), told) == ([], [], [])


def test_a_finished_run_is_there_at_the_next_start_and_its_replay_verifies(open_records, told):
    replay, first = topped_out(seed=9), open_records()
    entry = first.add(replay)
    first.close()

    records = open_records()

    assert records.top("stack", "marathon", {}) == [entry]
    assert records.replay(entry) == replay
    assert verify(read(records.path(entry))).result() == entry.result
    assert (entry.seed, told) == (9, [])


def test_a_board_shows_the_top_five_and_every_run_is_kept(records):
    for minute, score in enumerate([30, 700, 10, 5000, 200, 60, 40]):
        records.add(claimed(score=score, minute=minute))

    assert figures(records.top("stack", "marathon", {})) == [5000, 700, 200, 60, 40]
    assert figures(records.recent()) == [40, 60, 200, 5000, 10, 700, 30]
    assert figures(records.recent(2)) == [40, 60]


@pytest.mark.parametrize(("mode", "finished"), [("marathon", "won"), ("ultra", "ended")])
def test_marathon_and_ultra_rank_by_highest_score_and_top_outs_count(records, mode, finished):
    records.add(claimed(mode, finished, score=200, ticks=1))
    records.add(claimed(mode, "topped_out", score=300, ticks=2))
    records.add(claimed(mode, finished, score=100, ticks=3))

    assert figures(records.top("stack", mode, {})) == [300, 200, 100]


def test_sprint_ranks_by_lowest_time(records):
    for score, ticks in enumerate([4000, 900, 10_000]):
        records.add(claimed("sprint", score=score, ticks=ticks))

    assert figures(records.top("stack", "sprint", {}), "ticks") == [900, 4000, 10_000]


@pytest.mark.parametrize("mode", ["marathon", "sprint", "ultra"])
def test_on_a_tie_the_older_entry_stays_ahead(records, mode):
    older = [records.add(claimed(mode, score=50, ticks=50, minute=minute)) for minute in range(6)]

    assert records.top("stack", mode, {}) == older[:5]


def test_ties_keep_their_order_when_the_records_are_rebuilt(open_records, home):
    (home / "replays").mkdir()
    for minute, name in enumerate("cab"):
        (home / "replays" / f"{name}.replay").write_bytes(encode(claimed(minute=minute)))

    board = open_records().top("stack", "marathon", {})

    assert [entry.file for entry in board] == ["c.replay", "a.replay", "b.replay"]


def test_every_mode_goal_length_and_pro_has_a_board_of_its_own(records):
    choices = [
        *(("marathon", {"goal": goal}) for goal in (150, 200, 300, "endless")),
        *(("sprint", {"goal": goal}) for goal in (20, 40, 100)),
        *(("ultra", {"minutes": minutes}) for minutes in (3, 5, 10)),
    ]
    boards = [(mode, options | {"pro": pro}) for mode, options in choices for pro in (False, True)]
    entries = [records.add(claimed(mode, **options)) for mode, options in boards]

    assert [records.top("stack", *board) for board in boards] == [[entry] for entry in entries]
    assert len(records.leaderboards()) == 20


def test_the_starting_level_does_not_split_a_board(records):
    records.add(claimed(score=1, level=1))
    records.add(claimed(score=2, level=15))

    assert figures(records.top("stack", "marathon", {"level": 7})) == [2, 1]
    assert [[entry.options["level"] for entry in b] for b in records.leaderboards()] == [[15, 1]]


@pytest.mark.parametrize(
    "replay",
    [
        claimed("sprint", "topped_out"),
        claimed("marathon", "stopped"),
        claimed("ultra", "stopped"),
        claimed("sprint", "won", ranked=False),
        topped_out(board=["#########."]),
        replace(claimed(), played_at=None),
    ],
    ids=["sprint top-out", "abandoned", "abandoned ultra", "practice", "set board", "bot"],
)
def test_some_runs_are_saved_but_not_entered(records, replay):
    entry = records.add(replay)

    assert records.leaderboards() == []
    assert records.recent() == [entry]
    assert read(records.path(entry)) == replay


def test_each_further_mode_sub_mode_and_option_has_a_board_of_its_own(records):
    boards = [(mode, options) for mode, choices in BOARDS.items() for options in choices]
    boards += [("marathon", {}), ("sprint", {})]
    entries = [records.add(claimed(mode, **options)) for mode, options in boards]

    assert [records.top("stack", *board) for board in boards] == [[entry] for entry in entries]
    assert len(records.leaderboards()) == 46


@pytest.mark.parametrize(
    ("mode", "board", "idle"),
    [
        ("zone", {}, {"level": 9}),
        ("classic", {"type": "a"}, {"level": 9, "height": 3}),
        ("classic", {"type": "b"}, {"level": 9, "goal": 150}),
    ],
)
def test_the_level_and_the_other_types_option_do_not_split_a_board(records, mode, board, idle):
    records.add(claimed(mode, score=1, **board))
    records.add(claimed(mode, score=2, **board, **idle))

    assert [figures(entries) for entries in records.leaderboards()] == [[2, 1]]


@pytest.mark.parametrize(
    ("mode", "options", "figure", "order"),
    [  # the run with 20 tops out
        ("zone", {}, "score", [30, 20, 10]),
        ("attack", {}, "ticks", [10, 30]),
        ("dig", {}, "ticks", [10, 30]),
        ("efficiency", {}, "pieces", [10, 30]),
        ("blitz", {}, "score", [30, 20, 10]),
        ("combo", {}, "combo", [30, 20, 10]),
        ("survival", {}, "ticks", [30, 20, 10]),
        ("classic", {"type": "a"}, "score", [30, 20, 10]),
        ("classic", {"type": "b"}, "score", [30, 20, 10]),
        ("master", {}, "grade", [30, 20, 10]),
        ("death", {}, "grade", [30, 20, 10]),
    ],
)
def test_a_board_is_ordered_by_its_figure_and_only_a_race_leaves_out_top_outs(
    records, mode, options, figure, order
):
    finished = "ended" if mode in ("blitz", "combo") else "won"
    for value, outcome in ((20, "topped_out"), (30, finished), (10, finished)):
        others = dict.fromkeys(("score", "ticks", "pieces"), 100 - value)
        replay = claimed(mode, outcome, **options)
        assert figure in replay.result
        records.add(with_figures(replay, **others | {figure: value}))

    assert figures(records.top("stack", mode, options), figure) == order


@pytest.mark.parametrize("mode", ["master", "death"])
def test_of_equal_grades_the_quicker_is_ahead_and_then_the_older(records, mode):
    runs = [(4, 1), (5, 30_000), (5, 20_000), (6, 900_000), (5, 20_000)]
    entries = [
        records.add(with_figures(claimed(mode, "ended", ticks=ticks, minute=minute), grade=grade))
        for minute, (grade, ticks) in enumerate(runs)
    ]

    assert records.top("stack", mode, {}) == [entries[index] for index in (3, 2, 4, 1, 0)]


@pytest.mark.parametrize("mode", ["zen", "training", "battle", "cpu"])
def test_an_unranked_mode_has_no_board_whatever_its_replay_claims(records, mode):
    entry = records.add(claimed(mode, "ended", score=9))

    assert (records.leaderboards(), records.recent()) == ([], [entry])


def test_of_equal_grades_the_further_run_is_ahead_of_a_quick_top_out(records):
    entries = [
        records.add(with_figures(claimed("death", "topped_out", ticks=ticks), level=level))
        for level, ticks in ((12, 240), (99, 2000))
    ]

    assert records.top("stack", "death", {}) == entries[::-1]


def test_a_runs_game_is_not_taken_from_text_in_its_figures(open_records):
    records, replay = open_records(), claimed()
    records.add(replace(replay, result=replay.result | {"game": "duel"}))

    assert (len(records.recent(game="stack")), records.recent(game="duel")) == (1, [])
