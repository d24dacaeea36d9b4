"""Stack's screens, and the well that they all draw."""
