"""Sentinel's pictures."""
