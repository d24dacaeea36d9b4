"""The rule for what a player may be called."""

from triptych.core.errors import BadValue, quoted

LONGEST_NAME = 24
_BLANKS = " \u115f\u1160\u2800\u3164\uffa0"  # these count as printable, and print nothing


def check_name(name: str) -> str:
    """Return `name` if it is short, printable and not blank, or raise BadValue."""
    if not (name.strip(_BLANKS) and name.isprintable() and len(name) <= LONGEST_NAME):
        raise BadValue(f"a name is 1 to {LONGEST_NAME} characters, not {quoted(name)}")
    return name
