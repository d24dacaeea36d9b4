"""A small widget kit. Keyboard, gamepad and mouse all drive it through one focus."""

from triptych.ui.widgets.base import Reply, Widget
from triptych.ui.widgets.button import Button
from triptych.ui.widgets.focus import Focus
from triptych.ui.widgets.list_view import ListView
from triptych.ui.widgets.option_row import OptionRow, option_rows
from triptych.ui.widgets.tabs import Tabs

__all__ = ["Button", "Focus", "ListView", "OptionRow", "Reply", "Tabs", "Widget", "option_rows"]
