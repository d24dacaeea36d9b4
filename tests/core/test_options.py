import pytest

from triptych.core.errors import BadValue
from triptych.core.modes import ModeInfo, Ranking
from triptych.core.options import SWITCH, Option, span

GOAL = Option("goal", "Goal", (20, 40, "endless"), 40, "", "lines")
LEVEL = Option("level", "Level", span(1, 20), 1, "")
PRO = Option("pro", "Pro", SWITCH, False, "")
EARLY = Option("early", "Early", ("off", "on", "always"), "on", "")
RACE = ModeInfo("race", "Race", "", (GOAL, LEVEL, PRO), Ranking("score", shared_across=("level",)))


@pytest.mark.parametrize(
    ("option", "given", "value"),
    [
        (GOAL, 20, 20),
        (GOAL, "20", 20),
        (GOAL, 20.0, 20),
        (GOAL, " Endless", "endless"),
        (PRO, "ON", True),
        (PRO, 1, True),
        (PRO, "no", False),
        (EARLY, True, "on"),
        (EARLY, False, "off"),
    ],
)
def test_any_spelling_gives_the_listed_value(option, given, value):
    parsed = option.parse(given)
    assert (parsed, type(parsed)) == (value, type(value))


@pytest.mark.parametrize(
    ("option", "given", "message"),
    [
        (GOAL, 30, "goal cannot be 30; choose from 20, 40, endless"),
        (GOAL, 20.5, "goal cannot be 20.5; choose from 20, 40, endless"),
        (LEVEL, True, "level cannot be True; choose from 1-20"),
        (PRO, None, "pro cannot be None; choose from false, true"),
    ],
)
def test_an_unlisted_value_is_refused_with_the_choices(option, given, message):
    with pytest.raises(BadValue) as refusal:
        option.parse(given)
    assert str(refusal.value) == message


def test_values_are_shown_in_a_players_words():
    assert [GOAL.show(40), GOAL.show("endless"), LEVEL.show(1)] == ["40 lines", "Endless", "1"]
    assert [PRO.show(True), PRO.show(False)] == ["On", "Off"]


def test_options_left_out_take_their_defaults():
    assert RACE.resolve({"level": "7"}) == {"goal": 40, "level": 7, "pro": False}


def test_an_unknown_option_is_refused_with_the_known_ones():
    with pytest.raises(BadValue, match="race has no option 'speed'; choose from goal, level, pro"):
        RACE.resolve({"speed": 1})


def test_a_leaderboard_is_described_without_shared_options_or_switches_that_are_off():
    assert RACE.describe({"goal": 20, "level": 9, "pro": False}) == "20 lines"
    assert RACE.describe({"pro": True}) == "40 lines · Pro"
