"""Questions: the built-in bank, readers for other people's quiz files, and the dealer."""
