"""What people may be called."""

from triptych.core.errors import BadValue, quoted

LONGEST_NAME = 24


def check_name(name: str) -> str:
    if not (name.strip() and name.isprintable() and len(name) <= LONGEST_NAME):
        raise BadValue(f"a name is 1 to {LONGEST_NAME} characters, not {quoted(name)}")
    return name
