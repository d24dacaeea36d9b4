"""The window, input, widgets, sound and screens. The only package that imports pygame."""
