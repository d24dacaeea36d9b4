"""Sentinel in a real window, played with the real mouse."""

import json
import time

from tests.support.command import PATIENCE
from triptych import sentinel
from triptych.sentinel.moves import Move
from triptych.ui.sentinel.layout import centre_of

SEED = 7


def winning_moves():
    """The board depends only on the moves, not on when they come."""
    game, bot, moves = sentinel.new_game(SEED, level=1), sentinel.Planner(), []
    while not game.over:
        inputs = bot.inputs(game)
        moves += map(Move.from_code, inputs)
        game.tick(inputs)
    assert game.fight.outcome == "won"
    return moves


def test_level_1_is_won_by_dragging_and_a_skill_bought_then_survives_a_restart(
    desktop, triptych_home
):
    file = triptych_home / "campaigns" / "slot-1.json"

    def campaign():
        return json.loads(file.read_text())["campaign"] if file.exists() else {}

    def launch(*arguments):
        child = desktop.launch("play", "sentinel", *arguments)
        desktop.xdotool(
            "windowsize", "--sync", child.window, 1280, 720, "windowmove", child.window, 0, 0
        )
        time.sleep(1)
        return child

    def buy_until(ranks):
        def bought():
            desktop.keys("Return")
            time.sleep(0.5)
            return sum(campaign()["ranks"].values()) >= ranks

        desktop.eventually(bought, "a skill to be bought")

    child = launch("--seed", SEED)
    for move in winning_moves():
        first, last = (map(round, centre_of(move.cells[end])) for end in (0, -1))
        desktop.xdotool(
            "mousemove", *first, "mousedown", 1, "sleep", 0.05, "mousemove", *last, "mouseup", 1
        )
        time.sleep(1.5)  # for the stones to rest
    desktop.eventually(lambda: campaign().get("frontier") == 2, "level 1 to be won")
    buy_until(1)  # the report offers the skills first, and the skills one that can be afforded
    child.kill()
    child.wait(PATIENCE)
    before = campaign()

    child = launch()
    desktop.keys("Return")  # the base's Fight button
    time.sleep(1.5)
    child.terminate()

    assert (*child.communicate(timeout=PATIENCE), child.returncode) == ("", "", 0)
    after = campaign()
    assert after["totals"]["fights"] == 2  # so it wrote this from what it had loaded
    assert (after["ranks"], after["frontier"], after["seed"]) == (before["ranks"], 2, SEED)
    assert after["credits"] == after["totals"]["credits"] - after["spent_credits"] > 0
