"""Drawing on a 1280x720 grid at the window's real resolution."""
