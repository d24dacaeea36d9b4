"""The handling presets turn Pro on and off."""

from triptych.stack import MODES


def use_preset(arcade, name, page_turns=0):
    arcade.press("Settings")
    arcade.tap(*["e"] * page_turns)
    arcade.press(f"{name} preset")
    pause = arcade.screen.test_area.game.speed.clear_ticks
    arcade.tap("escape")
    return pause


def pro_in_the_picker(arcade):
    """What Pro is set to, over all the modes that have it."""
    arcade.app.flow.stack.open()
    found = set()
    for _ in MODES:
        arcade.tap("e")
        found.add(arcade.screen.options.get("pro"))
    arcade.tap("escape")
    return found - {None}


def test_the_competitive_preset_turns_pro_on_for_good_and_the_standard_one_turns_it_off(start):
    arcade = start()
    arcade.play("sprint")
    arcade.top_out()  # so that Sprint is remembered without Pro

    arcade = start()
    assert (use_preset(arcade, "Competitive"), pro_in_the_picker(arcade)) == (0, {True})
    arcade = start()
    assert pro_in_the_picker(arcade) == {True}
    assert (use_preset(arcade, "Standard"), pro_in_the_picker(arcade)) == (20, {False})


def test_pro_is_remembered_from_the_last_run_until_the_standard_preset_turns_it_off(start):
    arcade = start()
    arcade.play("sprint", pro=True)
    arcade.top_out()

    arcade = start()
    assert pro_in_the_picker(arcade) == {True, False}
    use_preset(arcade, "Standard")

    assert pro_in_the_picker(start()) == {False}


def test_the_second_players_presets_leave_pro_alone(arcade):
    use_preset(arcade, "Competitive", page_turns=6)

    assert (arcade.ctx.settings.handling_of(1).arr, pro_in_the_picker(arcade)) == (0, {False})
