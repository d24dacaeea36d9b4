"""Runs of any game: which modes exist, simulating them, and replay files."""
