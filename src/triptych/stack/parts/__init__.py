"""What a mode adds to the plain game. Each part hooks into a few moments of a tick or a lock."""
