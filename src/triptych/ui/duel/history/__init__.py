"""Duel's history: the matches, each player's accuracy, and the leaderboard."""
