"""A small widget kit. Keyboard, gamepad and mouse all drive it through one focus."""

from triptych.ui.widgets.asking import DOUBLE_CLICK, SecondPress
from triptych.ui.widgets.base import Reply, Widget
from triptych.ui.widgets.button import Button, ConfirmButton, Offer, Press, button_row
from triptych.ui.widgets.focus import Focus
from triptych.ui.widgets.list_view import ListView
from triptych.ui.widgets.option_row import OptionRow, option_rows
from triptych.ui.widgets.stepper import Stepper
from triptych.ui.widgets.tabs import Tabs
from triptych.ui.widgets.tiles import Tiles
