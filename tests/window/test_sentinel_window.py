"""Sentinel in a real window, played with the real mouse."""

import json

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


def ready_or_over(shown, moves_made):
    return shown.get("over", True) or (shown["settled"] and shown["moves"] == moves_made)


def test_level_1_is_won_by_dragging_and_a_skill_bought_then_survives_a_restart(
    desktop, triptych_home
):
    file = triptych_home / "campaigns" / "slot-1.json"

    def campaign():
        return json.loads(file.read_text())["campaign"] if file.exists() else {}

    def bought():
        window.shows(settled=True)
        window.keys("Return")
        return sum(campaign()["ranks"].values())

    window = desktop.observe("play", "sentinel", "--seed", SEED)
    for made, move in enumerate(winning_moves()):
        desktop.eventually(lambda made=made: ready_or_over(window.now(), made), "the stones")
        window.drag(centre_of(move.cells[0]), centre_of(move.cells[-1]))
    desktop.eventually(lambda: campaign().get("frontier") == 2, "level 1 to be won")
    # The report offers the skills first, and the skills one that can be afforded.
    desktop.eventually(bought, "a skill to be bought")
    window.child.kill()
    window.child.wait(PATIENCE)
    before = campaign()

    window = desktop.observe("play", "sentinel")
    window.keys("Return")  # the base's Fight button
    window.shows(screen="FightScreen", settled=True)
    child = window.child
    child.terminate()

    assert (*child.communicate(timeout=PATIENCE), child.returncode) == ("", "", 0)
    after = campaign()
    assert after["totals"]["fights"] == 2  # so it wrote this from what it had loaded
    assert (after["ranks"], after["frontier"], after["seed"]) == (before["ranks"], 2, SEED)
    assert after["credits"] == after["totals"]["credits"] - after["spent_credits"] > 0
