"""The Tetris Bot Protocol, both ways: our bot for other games, and other bots for ours."""
