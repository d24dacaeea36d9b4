"""Duel's history: the matches, each player's accuracy, and the leaderboard."""

from triptych.ui.duel.history.screen import HistoryScreen

__all__ = ["HistoryScreen"]
