"""Effects and music: synthesised from note data in a second process, cached, and played.

Nothing is imported here, because the render worker loads this package and has no use for pygame.
"""
