"""What is played in rooms: one activity for each kind of room."""
