"""The patterns of the generated questions. Each module lists its own in `TEMPLATES`."""
