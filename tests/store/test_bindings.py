"""Which key or button does what."""

import pytest

DEFAULT_KEYS = {
    "left": "left", "right": "right", "down": "soft_drop", "space": "hard_drop", "up": "cw",
    "x": "cw", "z": "ccw", "a": "flip", "c": "hold", "r": "restart", "escape": "pause", "k": None,
}  # fmt: skip


def keys(settings, action):
    return settings.controls("stack", "keyboard", action)


def test_the_default_keys_are_the_usual_ones(open_settings):
    settings = open_settings()

    assert {key: settings.action("stack", "keyboard", key) for key in DEFAULT_KEYS} == DEFAULT_KEYS


@pytest.mark.parametrize(
    ("device", "controls"),
    [("keyboard", ("k", "\\", '"')), ("gamepad", ("left_trigger",)), ("keyboard", ())],
)
def test_a_new_binding_is_there_at_the_next_start(open_settings, told, device, controls):
    settings = open_settings()
    settings.bind("stack", device, "hold", controls)
    settings.save()

    assert open_settings().controls("stack", device, "hold") == controls
    assert told == []


@pytest.mark.parametrize(
    ("value", "bound"), [('"K"', ("k",)), ("1", ("1",)), ('["k", "K", "j"]', ("k", "j"))]
)
def test_a_binding_may_be_one_name_or_a_list(open_settings, told, value, bound):
    assert keys(open_settings(f"[stack_keyboard]\nhold = {value}\n"), "hold") == bound
    assert told == []


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('hold = ["k", "nonsense"]', "hold cannot be 'nonsense'"),
        ("hold = true", "hold cannot be True"),
        ('hold = [["k"]]', "hold cannot be ['k']"),
        ('hold = ["1", "2", "3", "4", "5"]', "hold can have at most"),
        ('holt = "k"', "no 'holt'; choose from left, right"),
    ],
)
def test_a_wrong_binding_is_named_and_falls_back(open_settings, told, line, cause):
    settings = open_settings(f'[stack_keyboard]\n{line}\nflip = "f"\n')

    assert (keys(settings, "hold"), keys(settings, "flip")) == (("c",), ("f",))
    (message,) = told
    assert cause in message


@pytest.mark.parametrize("default", ["", 'cw = ["up", "x"]'], ids=["left out", "written out"])
def test_a_changed_binding_takes_its_key_from_a_default_one(open_settings, told, default):
    settings = open_settings(f'[stack_keyboard]\n{default}\nhold = "x"\n')

    assert (keys(settings, "hold"), keys(settings, "cw")) == (("x",), ("up",))
    (message,) = told
    assert "'x' is bound to hold, so not to cw" in message


def test_a_key_given_to_two_actions_does_only_one(open_settings, told):
    settings = open_settings('[stack_keyboard]\nflip = "k"\nhold = ["k", "j"]\n')

    assert (keys(settings, "flip"), keys(settings, "hold")) == (("k",), ("j",))
    assert len(told) == 1


def test_two_actions_may_swap_keys(open_settings, told):
    settings = open_settings('[stack_keyboard]\nhold = "z"\nccw = "c"\n')

    assert (keys(settings, "hold"), keys(settings, "ccw"), told) == (("z",), ("c",), [])


def test_a_key_may_do_one_thing_in_play_and_another_in_menus(open_settings, told):
    settings = open_settings('[stack_keyboard]\nhold = "return"\n')

    assert settings.action("stack", "keyboard", "return") == "hold"
    assert (settings.action("menu", "keyboard", "return"), told) == ("confirm", [])
