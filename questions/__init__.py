"""Tools that make and check the built-in questions. They are not part of the installed game."""

from pathlib import Path

BANK = Path(__file__).resolve().parents[1] / "src" / "triptych" / "trivia" / "builtin"
LEDGERS = Path(__file__).resolve().parent / "checked"
