"""Runs of any game: the registry, replay files, simulation, and the processes that bots run in."""
