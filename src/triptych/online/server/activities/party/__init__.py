"""Parties: the server's side of the rules in `triptych.party`."""
