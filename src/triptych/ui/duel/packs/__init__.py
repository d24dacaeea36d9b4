"""Question packs: listing them, and importing someone's quiz file."""

from triptych.ui.duel.packs.import_screen import ImportScreen
from triptych.ui.duel.packs.packs_screen import PacksScreen

__all__ = ["ImportScreen", "PacksScreen"]
