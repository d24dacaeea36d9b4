"""The results of a party's activities: what is kept, its figures, and its spreadsheets."""
