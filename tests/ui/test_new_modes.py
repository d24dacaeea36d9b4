"""A mode is one row, one recipe and one icon. These modes exist only here, and borrow an icon."""

import json
from dataclasses import replace

import pytest

from tests.support.runs import NOON
from triptych import sentinel, stack
from triptych.cli.commands import app
from triptych.core.modes import Ranking
from triptych.core.options import Option
from triptych.runs import replay as replays
from triptych.runs.figures import ranking_text
from triptych.runs.registry import GAMES
from triptych.runs.simulate import simulate
from triptych.sentinel import modes as sentinel_modes
from triptych.stack import modes as stack_modes
from triptych.stack import recipes
from triptych.stack.modes import Mode
from triptych.stack.rules import Goal
from triptych.ui.stack.mode_notes import notes_for


def a_few_pieces(tuning, chosen):
    goal = Goal("pieces", chosen["pieces"])
    return replace(recipes.zen(tuning, {"pro": True}), goal=goal)


DASH = Mode(
    "play", "Dash", "Place a few pieces.",
    (Option("pieces", "Pieces", (3, 30), 3, "How many."),),
    Ranking("ticks", lowest_wins=True, must_win=True), a_few_pieces,
    progress="pieces", figures=("pieces", "attack", "score"), music="zen",
)  # fmt: skip
SKIRMISH = sentinel_modes.Mode(
    "skirmish", "Skirmish", "The first few levels.",
    (Option("fights", "Fights", (1, 2), 1, "How many."),),
    Ranking("kills"),
    start=lambda seed, chosen: sentinel.new_campaign(seed),
    course=lambda chosen: sentinel_modes.Course(through=chosen["fights"]),
    figures=("credits",), outcomes={"won": "Held"},
)  # fmt: skip


@pytest.fixture(autouse=True)
def rows(monkeypatch):
    monkeypatch.setitem(stack_modes._BY_ID, DASH.id, DASH)
    monkeypatch.setitem(sentinel_modes._BY_ID, SKIRMISH.id, SKIRMISH)


@pytest.fixture
def triptych(capsys):
    def run(*arguments):
        capsys.readouterr()
        app(list(map(str, arguments)), standalone_mode=False)
        return " ".join(capsys.readouterr().out.split())

    return run


@pytest.mark.parametrize(
    ("game", "mode", "option", "figures"),
    [
        ("stack", "play", "pieces=30", {"outcome": "won", "pieces": 30}),
        ("sentinel", "skirmish", "fights=2", {"outcome": "won", "levels_won": 2}),
    ],
)
def test_a_new_mode_is_listed_simulated_and_verified(
    triptych, tmp_path, game, mode, option, figures
):
    file = tmp_path / "run.replay"

    printed = triptych("sim", game, mode, "--set", option, "--record", file, "--json")

    assert figures.items() <= json.loads(printed).items()
    assert replays.read(file).run.mode == mode
    assert triptych("replay", "verify", file, "--json") == printed
    assert f"{game} {mode}: " in triptych("modes")


def test_a_new_stack_mode_is_picked_played_ranked_and_watched(arcade, triptych):
    arcade.tap("return", *["right"] * list(stack.MODES).index(DASH.id))
    assert arcade.screen.tiles.labels[arcade.screen.tiles.index] == "Dash"
    arcade.tap("return")
    for _ in range(3):
        arcade.wait_for_piece()
        arcade.tap("space")
    arcade.frame(200)

    assert arcade.ctx.records.top("stack", DASH.id, {}) == [arcade.screen.entry]
    assert "Stack: Dash, Pieces 3 # Time Pieces Attack Score Outcome" in triptych("scores")
    arcade.press("Watch replay")
    arcade.frame(10)
    assert (arcade.showing, arcade.logged) == ("Viewer", [])


def test_a_new_unranked_mode_is_not_offered_with_trainings_tools(arcade):
    notes = notes_for(arcade.ctx, replace(stack.MODES["sprint"], ranking=None))

    assert notes.rows == [("Runs", "0")]


def test_each_game_says_in_its_own_words_that_a_lost_run_is_ranked():
    assert ranking_text(SKIRMISH) == "Ranked by highest kills. A run that is lost still counts."
    assert ranking_text(stack.MODES["ultra"]).endswith(" A run that tops out still counts.")
    assert ranking_text(DASH) == "Ranked by lowest time. You must reach the goal."


def test_a_new_sentinel_mode_has_a_leaderboard_of_its_own_figures(arcade, triptych):
    played = simulate(GAMES["sentinel"], SKIRMISH.id, 1, {})
    arcade.ctx.records.add(replays.Replay.of(played, NOON))

    assert "Sentinel: Skirmish, Fights 1 # Kills Credits Outcome Played" in triptych("scores")
    assert arcade.ctx.records.history("sentinel", "campaign", {}) == []
