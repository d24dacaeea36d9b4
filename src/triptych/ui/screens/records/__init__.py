"""Records: a page for each game."""
