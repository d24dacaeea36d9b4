"""Triptych: an arcade of grid games with pure, replayable rules."""
