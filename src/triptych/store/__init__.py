"""What the player keeps: records, replays, unfinished runs, campaigns, packs and settings."""
