"""The window, input, widgets, sound and screens. The only package that imports pygame."""

import os

# pygame acts on both as it is imported.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "triptych")
