"""Gamepads, as virtual devices that SDL itself plugs in and reads."""

import ctypes
import random
from pathlib import Path

import pygame
import pytest

from tests.support.arcade import left_edge
from tests.support.needs import require
from tests.support.runs import topped_out
from triptych.sentinel import Planner
from triptych.sentinel.moves import Move
from triptych.ui.screens.bindings import BindingCell

GAME_CONTROLLER, FLIGHT_STICK = 1, 4  # SDL_JoystickType
A, B, START = pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_B, pygame.CONTROLLER_BUTTON_START
FULL = 32767


class VirtualPad:
    def __init__(self, arcade, kind):
        package = Path(pygame.__file__).parent
        bundled = [*package.parent.glob("pygame_ce.libs/libSDL2-2*"), *package.glob("SDL2.dll")]
        bundled += package.glob(".dylibs/libSDL2-2*")
        require(bool(bundled), "needs the SDL library that pygame-ce's wheel carries")
        self.arcade, self.sdl = arcade, ctypes.CDLL(str(bundled[0]))
        self.sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self.index = self.sdl.SDL_JoystickAttachVirtual(kind, 6, 15, 1)
        self.handle = ctypes.c_void_p(self.sdl.SDL_JoystickOpen(self.index))
        arcade.frame()

    def hold(self, button, down=True):
        self.sdl.SDL_JoystickSetVirtualButton(self.handle, button, down)
        self.arcade.frame()

    def tap(self, *buttons):
        for button in buttons:
            self.hold(button)
            self.hold(button, False)

    def lean(self, axis, *amounts):
        for amount in amounts:
            self.sdl.SDL_JoystickSetVirtualAxis(self.handle, axis, int(amount * FULL))
            self.arcade.frame()

    def unplug(self):
        if self.index is not None:
            self.sdl.SDL_JoystickClose(self.handle)
            self.sdl.SDL_JoystickDetachVirtual(self.index)
            self.index = None
            self.arcade.frame()


@pytest.fixture
def plug(arcade):
    pads = []

    def plugged(kind=GAME_CONTROLLER):
        pads.append(VirtualPad(arcade, kind))
        return pads[-1]

    yield plugged
    for pad in reversed(pads):
        pad.unplug()


def test_a_pad_deletes_a_replay_at_the_second_press(arcade, plug):
    pad, records = plug(), arcade.ctx.records
    entry = records.add(topped_out())
    arcade.app.flow.replays()

    for left in ([entry], []):
        pad.tap(pygame.CONTROLLER_BUTTON_X)
        arcade.frame(30)
        assert records.recent() == left


def test_a_pad_climbs_the_cpu_ladder_and_starts_that_battle(arcade, plug):
    pad, right = plug(), pygame.CONTROLLER_BUTTON_DPAD_RIGHT

    pad.tap(A, pygame.CONTROLLER_BUTTON_LEFTSHOULDER, pygame.CONTROLLER_BUTTON_DPAD_DOWN)
    pad.tap(right, right, right, A)

    options = arcade.game.setup.options
    assert (options["level"], options["speed"]) == (3, "0.5")


def test_a_pad_plugged_in_late_drives_the_menus_and_the_game(arcade, plug):
    arcade.frame(100)
    pad = plug()
    pad.tap(A, *[pygame.CONTROLLER_BUTTON_DPAD_RIGHT] * 2, A)
    arcade.wait_for_piece()
    pad.tap(pygame.CONTROLLER_BUTTON_DPAD_UP, START)

    assert (arcade.game.setup.mode, arcade.game.pieces) == ("sprint", 1)
    assert (arcade.showing, arcade.ctx.devices.last_used) == ("PauseScreen", "gamepad")
    pad.tap(B)
    assert arcade.showing == "PlayScreen"


def test_a_stick_trembling_near_the_threshold_is_one_press(arcade, plug):
    pad = plug()
    arcade.play()
    x = left_edge(arcade.game)
    pad.lean(pygame.CONTROLLER_AXIS_LEFTX, -0.3, -0.6, -0.5, -0.6, -0.45, -0.6, 0)

    assert left_edge(arcade.game) == x - 1


@pytest.mark.parametrize(
    ("axis", "rest", "pushed", "name"),
    [
        (pygame.CONTROLLER_AXIS_TRIGGERRIGHT, -1, 1, "right_trigger"),
        (pygame.CONTROLLER_AXIS_RIGHTY, 0, -1, "right_stick_up"),
    ],
)
def test_fault_10_triggers_and_sticks_can_be_bound(arcade, plug, axis, rest, pushed, name):
    pad = plug()
    pad.lean(axis, rest)
    arcade.press("Settings")
    arcade.tap("e", "e")
    cells = (w for w in arcade.screen.focus.widgets if isinstance(w, BindingCell))
    cell = next(c for c in cells if (c.action.key, c.device) == ("hard_drop", "gamepad"))
    arcade.click(cell.area.center)
    pad.lean(axis, pushed, rest)
    assert arcade.ctx.settings.controls("stack", "gamepad", "hard_drop") == (name,)

    arcade.play()
    pad.lean(axis, pushed, rest, pushed)
    assert arcade.game.pieces == 2


def test_unplugging_pauses_and_lets_go_of_the_direction(arcade, plug):
    pad = plug()
    arcade.play()
    pad.hold(pygame.CONTROLLER_BUTTON_DPAD_LEFT)
    x = left_edge(arcade.game)
    pad.unplug()
    assert arcade.showing == "PauseScreen"

    arcade.tap("escape")
    arcade.wait_for_piece()
    arcade.frame(40)
    assert left_edge(arcade.game) == x


def test_a_stick_that_sdl_has_no_mapping_for_works_too(arcade, plug):
    pad = plug(FLIGHT_STICK)
    pad.tap(0, 0)
    arcade.wait_for_piece()
    x = left_edge(arcade.game)
    pad.lean(0, 0, 1, 0)

    assert left_edge(arcade.game) == x + 1


def test_an_idle_pad_leaving_does_not_pause_a_keyboard_player(arcade, plug):
    pad = plug()
    arcade.play()
    arcade.tap("left")
    pad.unplug()

    assert arcade.showing == "PlayScreen"


@pytest.mark.parametrize(("pads", "pieces"), [(1, [0, 1]), (2, [1, 2])])
def test_pads_take_a_seat_each_in_a_battle_and_a_lone_one_the_second(arcade, plug, pads, pieces):
    plugged = [plug() for _ in range(pads)]
    arcade.play("battle")
    for drops, pad in enumerate(plugged, 1):
        pad.tap(*[pygame.CONTROLLER_BUTTON_DPAD_UP] * drops)

    assert [game.pieces for game in arcade.game.games] == pieces


def test_the_footer_keeps_still_while_a_keyboard_and_a_pad_take_turns(arcade, plug):
    pad, footer = plug(), pygame.FRect(0, 684, 1280, 32)
    arcade.play("battle")
    arcade.tap("a")
    before = arcade.picture(footer)
    pad.tap(pygame.CONTROLLER_BUTTON_DPAD_LEFT)

    assert arcade.picture(footer) == before


def test_a_pad_alone_plays_sentinel_from_the_home_screen_to_a_skill(arcade, plug, monkeypatch):
    monkeypatch.setattr("secrets.randbits", random.Random(1).getrandbits)
    pad, bot = plug(), Planner()
    right, down = pygame.CONTROLLER_BUTTON_DPAD_RIGHT, pygame.CONTROLLER_BUTTON_DPAD_DOWN
    pad.tap(right, A, right)
    screen = arcade.screen
    for _ in range(3):
        first, second = Move.from_code(bot.move(screen.fight)).cells
        at = screen.hand.cursor
        pad.tap(*[right] * ((first - at) % 8), *[down] * ((first // 8 - at // 8) % 8))
        pad.tap(A, right if second == first + 1 else down)
        arcade.frame(150)
        if screen.fight.over:
            break
    arcade.frame(120)
    pad.tap(A)
    arcade.frame(30)
    pad.tap(A)

    campaign = arcade.ctx.campaigns.load(0).campaign
    assert (campaign.frontier, sum(campaign.ranks.values())) == (2, 1)
