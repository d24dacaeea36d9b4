"""The performance budgets, measured. Run with `python3 dev.py bench [NAME]`."""

import triptych.ui  # noqa: F401 - before pygame, so that it prints no banner
