"""Rooms, which know seats and presence, and nothing of what is played in them."""
