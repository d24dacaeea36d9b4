"""Sentinel's screens."""
