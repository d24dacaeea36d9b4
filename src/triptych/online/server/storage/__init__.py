"""The database, and one class for each thing that is stored in it."""
