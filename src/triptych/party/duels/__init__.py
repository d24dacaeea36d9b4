"""The activities that are played on Duel's boards: Team Duel and Tournament."""
