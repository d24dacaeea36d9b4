"""Duels: what all have in common, and the free ones. Nothing here imports `chain`."""
