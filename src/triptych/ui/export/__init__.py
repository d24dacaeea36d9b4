"""A replay as an animated GIF."""
