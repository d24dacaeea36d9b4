"""An unexpected error in play."""

import pygame
import pytest

from triptych import stack
from triptych.core.errors import TriptychError
from triptych.runs import replay as replays
from triptych.sentinel import Planner
from triptych.stack.engine import Engine
from triptych.ui.duel.stage import DuelStage
from triptych.ui.recovery import run_safely
from triptych.ui.screens.home import HomeScreen
from triptych.ui.sentinel.stage import FightStage
from triptych.ui.stack.stage import Stage


def fail(*_, **__):
    raise ZeroDivisionError("a planted fault")


def run_until_home(arcade, monkeypatch):
    """Returns what the player was told, and the log."""
    update = HomeScreen.update

    def quit_from_home(screen):
        update(screen)
        arcade.post(pygame.QUIT)

    monkeypatch.setattr(HomeScreen, "update", quit_from_home)
    run_safely(arcade.app)
    (told,), (log,) = arcade.logged, (arcade.ctx.home / "logs").iterdir()
    assert str(log) in told
    assert "a planted fault" in log.read_text()
    return told, log.read_text()


def kept(arcade, folder, told):
    (file,) = (arcade.ctx.home / folder).iterdir()
    assert file.name in told
    return replays.verify(replays.read(file))


def test_a_fault_in_drawing_keeps_the_run(arcade, monkeypatch):
    arcade.play("marathon")
    arcade.tap("space", "left", "space")
    monkeypatch.setattr(Stage, "draw", fail)
    told, _ = run_until_home(arcade, monkeypatch)
    assert kept(arcade, "saves", told).pieces == 2


@pytest.mark.parametrize("mode", ["marathon", "battle"])
def test_a_fault_half_way_through_a_tick_keeps_the_run_up_to_it(arcade, monkeypatch, mode):
    arcade.play(mode)
    drop, lock = "space" if mode == "marathon" else "w", Engine.lock
    arcade.tap(drop)

    def second_lock_fails(game, *arguments):
        lock(game, *arguments)
        if game.pieces == 2:
            fail()

    monkeypatch.setattr(Engine, "lock", second_lock_fails)
    arcade.down(drop)
    told, log = run_until_home(arcade, monkeypatch)
    played = kept(arcade, "saves", told)
    assert (played.games[0] if isinstance(played, stack.Battle) else played).pieces == 1
    assert log.rpartition('"inputs"')[2].count("+hard_drop") == 2


def test_a_duel_can_be_resumed(arcade, monkeypatch):
    arcade.app.flow.duel.play("classic", {}, seed=1)
    arcade.frame(30)
    arcade.tap("return")
    monkeypatch.setattr(DuelStage, "update", fail)
    told, _ = run_until_home(arcade, monkeypatch)
    assert kept(arcade, "saves", told).asking.cell == (1, 1)


def test_a_fight_ends_as_a_retreat(arcade, monkeypatch):
    arcade.app.flow.sentinel.play("campaign", {"level": 3}, 1)
    game = arcade.game
    game.tick([Planner().move(game.fight)])
    monkeypatch.setattr(FightStage, "update", fail)
    told, _ = run_until_home(arcade, monkeypatch)
    assert kept(arcade, "replays", told).result()["outcome"] == "retreated"


def test_a_home_screen_that_keeps_failing_ends_the_arcade_with_the_logs_name(arcade, monkeypatch):
    monkeypatch.setattr(HomeScreen, "draw", fail)
    with pytest.raises(TriptychError, match=r"The log is .*\.log"):
        run_safely(arcade.app)
