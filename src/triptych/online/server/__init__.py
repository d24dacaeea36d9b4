"""The server: rooms, ratings, leaderboards and the house, behind FastAPI."""
