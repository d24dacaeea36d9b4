"""Keyboard, gamepad and mouse, turned into one stream of signals."""
