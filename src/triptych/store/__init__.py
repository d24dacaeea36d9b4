"""What the player keeps: records, replays, unfinished runs and settings."""
