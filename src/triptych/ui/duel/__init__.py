"""Duel's screens."""
