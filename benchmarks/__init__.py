"""The performance budgets, measured. Run with `python3 dev.py bench [NAME]`."""
