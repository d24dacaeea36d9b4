"""Setting up a match of Duel."""
