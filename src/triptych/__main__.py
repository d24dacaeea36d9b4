"""Runs the command line for `python -m triptych`."""

from triptych.cli import main

main()
